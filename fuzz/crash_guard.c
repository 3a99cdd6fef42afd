#include "fuzz/crash_guard.h"

#include <assert.h>
#include <dlfcn.h>
#include <execinfo.h>
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>

#include "base/file.h"

enum { MAX_FRAMES = 32, SIGNAL_STACK = 1 << 18, EXIT_SIGNALLED = 128 };

// From the C++ runtime, which every reference needs.
char *__cxa_demangle(const char *name, char *buffer, size_t *size, int *status);

static const int signals[] = {SIGSEGV, SIGBUS, SIGILL, SIGTRAP, SIGFPE, SIGABRT, SIGVTALRM};

static struct {
  bool installed;
  volatile bool armed;
  sigjmp_buf back;
  struct sigaction earlier[NSIG];
  volatile int signal; // 0 until the library fails
  char message[512];
  void *frames[MAX_FRAMES];
} crash_guard;

// After a wild jump the unwinder faults too, and comes here again. Its frames so far are kept.
static _Noreturn void leave(int number) {
  if (!crash_guard.signal) {
    crash_guard.signal = number;
    memset((void *)crash_guard.frames, 0, sizeof crash_guard.frames);
    backtrace(crash_guard.frames, MAX_FRAMES);
  }
  crash_guard.armed = false;
  siglongjmp(crash_guard.back, 1);
}

// Not from the allocator or the C library, which may hold a lock, nor from our own code.
static bool can_leave(void) {
  Dl_info handler;
  Dl_info trampoline;
  Dl_info place;
  void *frames[MAX_FRAMES];
  int count = backtrace(frames, MAX_FRAMES);
  int i = 0;
  dladdr(&crash_guard, &handler);
  while (i < count && dladdr(frames[i], &trampoline) && trampoline.dli_fbase == handler.dli_fbase)
    i++;
  return i + 1 < count && dladdr(frames[i + 1], &place) && place.dli_fbase != handler.dli_fbase &&
         place.dli_fbase != trampoline.dli_fbase;
}

// A crash outside a library is our own, and goes to the sanitizer or the engine: a fault comes
// again when this returns.
static void on_signal(int number) {
  if (crash_guard.armed && (number != SIGVTALRM || (!crash_guard.signal && can_leave())))
    leave(number);
  if (number == SIGVTALRM)
    return;
  sigaction(number, &crash_guard.earlier[number], NULL);
  if (number == SIGABRT || number == SIGTRAP)
    raise(number);
}

static _Noreturn void die(void) {
  if (crash_guard.armed)
    leave(SIGABRT);
  fputs(crash_guard.message, stderr);
  abort();
}

void crash_guard_fatal_error(const char *message) {
  snprintf(crash_guard.message, sizeof crash_guard.message, "LLVM ERROR: %s\n", message);
  die();
}

// Takes the place of the C library's, since the text tells one assertion from another.
void __assert_fail(const char *assertion, const char *file, unsigned line, const char *function) {
  (void)function;
  snprintf(crash_guard.message, sizeof crash_guard.message, "%s:%u: Assertion `%s' failed.\n", file,
           line, assertion);
  die();
}

static void install(void) {
  static char stack[SIGNAL_STACK];
  stack_t present;
  if (sigaltstack(NULL, &present) == 0 && (present.ss_flags & SS_DISABLE))
    sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
  backtrace(crash_guard.frames, 1); // the first call loads a library, which a handler must not
  struct sigaction action = {.sa_handler = on_signal,
                             .sa_flags = SA_ONSTACK | SA_NODEFER | SA_RESTART};
  for (size_t i = 0; i < COUNT_OF(signals); i++)
    sigaction(signals[i], &action, &crash_guard.earlier[signals[i]]);
  crash_guard.installed = true;
}

void crash_guard_stand_down(void) {
  for (size_t i = 0; crash_guard.installed && i < COUNT_OF(signals); i++)
    sigaction(signals[i], &crash_guard.earlier[signals[i]], NULL);
  crash_guard.installed = false;
}

// As LLVM prints a stack that it does not symbolise, so that the signature is the tool's.
static void print_frames(Text *out) {
  Dl_info own;
  dladdr(&crash_guard, &own);
  for (int i = 0; i < MAX_FRAMES && crash_guard.frames[i]; i++) {
    Dl_info place;
    if (!dladdr(crash_guard.frames[i], &place) || !place.dli_sname ||
        place.dli_fbase == own.dli_fbase)
      continue;
    char *name = __cxa_demangle(place.dli_sname, NULL, NULL, NULL);
    text_printf(out, "%-2d %s %p %s\n", i, file_base_name(place.dli_fname), crash_guard.frames[i],
                name ? name : place.dli_sname);
    free(name);
  }
}

int crash_guard_call(LinkedTool run, double seconds, const char *tool, const char *const *arguments,
                     Str input, Text *output, Text *errors) {
  if (!crash_guard.installed)
    install();
  crash_guard.message[0] = 0;
  crash_guard.signal = 0;
  // Once the time is up, look often for a place to leave from.
  long micros = (long)(seconds * 1e6);
  struct itimerval patience = {{.tv_usec = 1000}, {micros / 1000000, micros % 1000000}};
  volatile int code = 0;
  if (sigsetjmp(crash_guard.back, 0) == 0) {
    setitimer(ITIMER_VIRTUAL, &patience, NULL);
    crash_guard.armed = true;
    code = run(tool, arguments, input, output, errors);
    crash_guard.armed = false;
  } else {
    text_add(errors, crash_guard.message);
    print_frames(errors);
    code = crash_guard.signal == SIGVTALRM ? LINKED_TIMED_OUT : EXIT_SIGNALLED + crash_guard.signal;
  }
  setitimer(ITIMER_VIRTUAL, &(struct itimerval){0}, NULL);
  return code;
}
