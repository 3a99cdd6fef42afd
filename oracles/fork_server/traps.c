// Until traps_take is called, the functions that stand in for the C library's only pass the call
// on.
#include "oracles/fork_server/traps.h"

#ifdef __x86_64__

#include <dlfcn.h>
#include <signal.h>
#include <stddef.h>

typedef int (*SetAction)(int number, const struct sigaction *action, struct sigaction *old);
typedef int (*SetMask)(int how, const sigset_t *set, sigset_t *old);

// A signal's handler has no context.
static bool (*first_handler)(greg_t *registers);
static struct sigaction tool_action;

// dlsym is not safe in a signal's handler, so it is asked once.
static void *next(void **known, const char *name) {
  return *known ? *known : (*known = dlsym(RTLD_NEXT, name));
}

static int really_set_action(int number, const struct sigaction *action, struct sigaction *old) {
  static void *known;
  return ((SetAction)next(&known, "sigaction"))(number, action, old);
}

static void on_trap(int number, siginfo_t *info, void *context) {
  if (info->si_code == SI_KERNEL && first_handler(((ucontext_t *)context)->uc_mcontext.gregs))
    return;
  struct sigaction action = tool_action;
  if (action.sa_flags & SA_RESETHAND)
    tool_action.sa_handler = SIG_DFL;
  if (action.sa_handler == SIG_DFL) {
    really_set_action(number, &action, NULL);
    raise(number);
  } else if (action.sa_handler != SIG_IGN) {
    action.sa_sigaction(number, info, context);
  }
}

int set_action(int number, const struct sigaction *action,
               struct sigaction *old) __asm__("sigaction");

int set_action(int number, const struct sigaction *action, struct sigaction *old) {
  if (!first_handler)
    return really_set_action(number, action, old);
  struct sigaction wanted = action ? *action : tool_action;
  sigdelset(&wanted.sa_mask, SIGTRAP);
  if (number != SIGTRAP)
    return really_set_action(number, action ? &wanted : NULL, old);
  if (old)
    *old = tool_action;
  tool_action = wanted;
  return 0;
}

static int set_mask(SetMask really, int how, const sigset_t *set, sigset_t *old) {
  if (!first_handler || !set)
    return really(how, set, old);
  sigset_t wanted = *set;
  sigdelset(&wanted, SIGTRAP);
  return really(how, &wanted, old);
}

int set_process_mask(int how, const sigset_t *set, sigset_t *old) __asm__("sigprocmask");
int set_thread_mask(int how, const sigset_t *set, sigset_t *old) __asm__("pthread_sigmask");

int set_process_mask(int how, const sigset_t *set, sigset_t *old) {
  static void *known;
  return set_mask((SetMask)next(&known, "sigprocmask"), how, set, old);
}

int set_thread_mask(int how, const sigset_t *set, sigset_t *old) {
  static void *known;
  return set_mask((SetMask)next(&known, "pthread_sigmask"), how, set, old);
}

void traps_take(bool (*handler)(greg_t *registers)) {
  // Handlers run the tool's code, which has breakpoints too.
  struct sigaction action = {.sa_sigaction = on_trap,
                             .sa_flags = SA_SIGINFO | SA_NODEFER | SA_RESTART};
  really_set_action(SIGTRAP, &action, &tool_action);
  first_handler = handler;
}

#endif
