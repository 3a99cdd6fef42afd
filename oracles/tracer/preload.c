// Preloaded into a tool that is told to trap at one of its steps. From that trap on, it waits for
// the first call of one of some functions, prints the stack as a crashing LLVM tool would, and ends
// the tool. It is for x86-64 alone.
#include <dlfcn.h>
#include <execinfo.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <ucontext.h>
#include <unistd.h>

#include "oracles/tracer/protocol.h"

enum { BREAKPOINT = 0xCC, MAX_FRAMES = 16 };

typedef int (*SetAction)(int signal, const struct sigaction *action, struct sigaction *old);

// A signal handler has no context.
static bool is_armed;

static void set_breakpoints(void) {
  char *rest = getenv(TRACER_FUNCTIONS);
  size_t page = (size_t)sysconf(_SC_PAGESIZE);
  for (const char *name; (name = strsep(&rest, ","));) {
    unsigned char *code = dlsym(RTLD_DEFAULT, name);
    if (code &&
        mprotect(code - (uintptr_t)code % page, page, PROT_READ | PROT_WRITE | PROT_EXEC) == 0)
      *code = BREAKPOINT;
  }
}

// The traps are the tool's own doing, at points where it holds no lock of the C library.
static void on_trap(int signal, siginfo_t *info, void *context) {
  (void)signal;
  (void)info;
  if (!is_armed) {
    is_armed = true;
    set_breakpoints();
    return;
  }
  // The unwinder must see the function as it is before its first instruction.
  ((ucontext_t *)context)->uc_mcontext.gregs[REG_RIP]--;
  void *frames[MAX_FRAMES];
  int count = backtrace(frames, MAX_FRAMES);
  Dl_info place;
  for (int i = 0; i < count; i++)
    if (dladdr(frames[i], &place))
      dprintf(STDERR_FILENO, "#%d (%s+0x%tx)\n", i, place.dli_fname,
              (char *)frames[i] - (char *)place.dli_fbase);
  _exit(0);
}

int set_action(int signal, const struct sigaction *action,
               struct sigaction *old) __asm__("sigaction");

// LLVM would take the trap for a crash.
int set_action(int signal, const struct sigaction *action, struct sigaction *old) {
  struct sigaction ours = {.sa_sigaction = on_trap, .sa_flags = SA_SIGINFO};
  return ((SetAction)dlsym(RTLD_NEXT, "sigaction"))(signal, signal == SIGTRAP ? &ours : action,
                                                    old);
}
