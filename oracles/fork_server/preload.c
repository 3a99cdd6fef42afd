// Preloaded into a tool, this takes the place of its main: once the tool is loaded and its
// constructors have run, it forks for each request, and the child calls the real main.
#include <dlfcn.h>
#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/single_threaded.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "oracles/fork_server/breakpoints.h"
#include "oracles/fork_server/protocol.h"
#include "oracles/fork_server/symbols.h"

typedef int (*Main)(int argc, char **argv, char **environment);
typedef void (*Hook)(void);
typedef int (*Start)(Main main, int argc, char **argv, Hook init, Hook fini, Hook loader_fini,
                     void *stack_end);

typedef struct {
  char bytes[FORK_REQUEST_BYTES];
  char *words[FORK_REQUEST_WORDS + 1];
  int count;
  int fds[3];
} Request;

// The C library's start-up code passes no context.
static Main tool_main;

static double seconds_of(int who) {
  struct rusage usage;
  getrusage(who, &usage);
  return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
         (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

static bool answer(int status) {
  ForkAnswer message = {status, seconds_of(RUSAGE_SELF) + seconds_of(RUSAGE_CHILDREN)};
  return send(0, &message, sizeof message, MSG_NOSIGNAL) == sizeof message;
}

static bool receive(Request *request) {
  _Alignas(struct cmsghdr) char control[CMSG_SPACE(sizeof request->fds)];
  struct msghdr message = {.msg_iov = &(struct iovec){request->bytes, sizeof request->bytes},
                           .msg_iovlen = 1,
                           .msg_control = control,
                           .msg_controllen = sizeof control};
  ssize_t size = recvmsg(0, &message, 0);
  if (size <= 0 || !CMSG_FIRSTHDR(&message))
    return false;
  memcpy(request->fds, CMSG_DATA(CMSG_FIRSTHDR(&message)), sizeof request->fds);
  request->count = 0;
  for (char *word = request->bytes; word < request->bytes + size; word += strlen(word) + 1)
    request->words[request->count++] = word;
  request->words[request->count] = NULL;
  return true;
}

// A run that hangs is aborted with its whole process group, which the server must survive.
static void mask_abort(int how) {
  sigset_t set;
  sigemptyset(&set);
  sigaddset(&set, SIGABRT);
  sigprocmask(how, &set, NULL);
}

static int run(Request *request) {
  mask_abort(SIG_UNBLOCK);
  for (int i = 0; i < 3; i++) {
    dup2(request->fds[i], i);
    close(request->fds[i]);
  }
  if (request->words[0][0] && chdir(request->words[0]) != 0)
    _exit(127);
  setenv("TMPDIR", request->words[1], 1);
  if (request->words[2][0])
    breakpoints_begin(request->words[2]);
  return tool_main(request->count - FORK_FIRST_ARGUMENT, request->words + FORK_FIRST_ARGUMENT,
                   environ);
}

// A socket that is shut while the child runs asks for its end.
static int await(pid_t child) {
  struct pollfd events[] = {{(int)syscall(SYS_pidfd_open, child, 0), POLLIN}, {0, POLLIN}};
  while (poll(events, 2, -1) < 0) {
  }
  if (!events[0].revents)
    kill(child, SIGKILL);
  int status = 0;
  waitpid(child, &status, 0);
  close(events[0].fd);
  return status;
}

static int serve(int argc, char **argv, char **environment) {
  (void)argv;
  (void)environment;
  static Request request;
  // More arguments than we gave mean that this is a script's interpreter. Threads do not survive a
  // fork.
  if (argc != 2 || !__libc_single_threaded)
    _exit(1);
  unsetenv(FORK_PRELOAD);
  unsetenv(FORK_BIND);
  symbols_share();
  breakpoints_prepare();
  mask_abort(SIG_BLOCK);
  for (int status = 0; answer(status) && receive(&request);) {
    pid_t child = fork();
    if (child == 0)
      return run(&request);
    if (child < 0)
      break;
    for (int i = 0; i < 3; i++)
      close(request.fds[i]);
    status = await(child);
  }
  _exit(0);
}

int start_serving(Main main, int argc, char **argv, Hook init, Hook fini, Hook loader_fini,
                  void *stack_end) __asm__("__libc_start_main");

int start_serving(Main main, int argc, char **argv, Hook init, Hook fini, Hook loader_fini,
                  void *stack_end) {
  tool_main = main;
  Start start = (Start)dlsym(RTLD_NEXT, "__libc_start_main");
  return start(serve, argc, argv, init, fini, loader_fini, stack_end);
}
