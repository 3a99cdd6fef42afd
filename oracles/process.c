// A tool's input and outputs are files in memory, so nothing has to be pumped while it runs. It is
// looked at a few times a second, for its time, its memory and the size of what it wrote. The limit
// is on resident memory, since a limit on address space would kill a tool built with ASan.
#include "oracles/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/file.h"
#include "oracles/fork_server.h"

enum {
  TICK_MS = 50,
  ABORT_MS = 250,
  BUSY_FACTOR = 30,
  OUTPUT_LIMIT = 128 << 20,
  FLOOD_KEPT = 4096,
  KILL_RETRIES = 3,
};

double process_now(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void tell_guardian(const Settings *settings, pid_t message) {
  if (settings->guardian)
    send(settings->guardian, &message, sizeof message, MSG_NOSIGNAL);
}

static char **environment_for(Session *session, const Command *command) {
  Arena *arena = session->arena;
  const char **variables = NULL;
  size_t count = 0;
  // Of two with one name, getenv gives the first.
  for (size_t i = 0; command->variables && command->variables[i]; i++)
    ARENA_PUSH(arena, variables, count, command->variables[i]);
  ARENA_PUSH(arena, variables, count,
             arena_printf(arena, "TMPDIR=%s", command->folder ? command->folder : session->folder));
  if (!command->symbolise)
    ARENA_PUSH(arena, variables, count, "LLVM_DISABLE_SYMBOLIZATION=1");
  // What a tool leaks at its exit is not our subject.
  if (!getenv("ASAN_OPTIONS"))
    ARENA_PUSH(arena, variables, count, "ASAN_OPTIONS=detect_leaks=0");
  for (char **variable = environ; *variable; variable++)
    if (!str_starts(str_of(*variable), "TMPDIR="))
      ARENA_PUSH(arena, variables, count, *variable);
  ARENA_PUSH(arena, variables, count, NULL);
  return (char **)variables;
}

// Runs in a child that shares our memory until it execs, so it makes system calls only. It tells
// the guardian of itself, which leaves no moment at which a kill -9 of ours could orphan it.
static void become(const Settings *settings, const Command *command, const char *program,
                   const int fds[3], char **environment) {
  setpgid(0, 0);
  tell_guardian(settings, (pid_t)syscall(SYS_getpid));
  setrlimit(RLIMIT_CORE, &(struct rlimit){0});
  signal(SIGPIPE, SIG_DFL);
  for (int i = 0; i < 3; i++)
    dup2(fds[i], i);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, NULL);
  if (!command->folder || chdir(command->folder) == 0)
    execvpe(program, (char *const *)command->argv, environment);
}

static pid_t spawn(const Settings *settings, const Command *command, const char *program,
                   const int fds[3], char **environment) {
  volatile int failure = 0;
  // NOLINTBEGIN(clang-analyzer-*): fork would copy the page tables of every worker, for each run.
  pid_t pid = vfork();
  if (pid == 0) {
    become(settings, command, program, fds, environment);
    failure = errno;
    _exit(127);
  }
  // NOLINTEND(clang-analyzer-*)
  if (!failure)
    return pid;
  tell_guardian(settings, -pid);
  waitpid(pid, NULL, 0);
  errno = failure;
  return -1;
}

pid_t process_start(Session *session, const Command *command, const int fds[3]) {
  if (session_stopped(session))
    return -1;
  const char *program = command->argv[0];
  char here[4096];
  if (command->folder && program[0] != '/' && strchr(program, '/') && getcwd(here, sizeof here))
    program = arena_printf(session->arena, "%s/%s", here, program);
  pid_t pid = spawn(session->settings, command, program, fds, environment_for(session, command));
  if (pid < 0)
    session_break(session, "cannot run %s: %s", command->argv[0], strerror(errno));
  session->tool_runs++;
  return pid;
}

static double seconds(struct timeval time) {
  return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

int process_end(Session *session, pid_t pid) {
  kill(-pid, SIGKILL);
  tell_guardian(session->settings, -pid);
  int status = 0;
  struct rusage usage = {0};
  while (wait4(pid, &status, 0, &usage) < 0 && errno == EINTR) {
  }
  session->tool_seconds += seconds(usage.ru_utime) + seconds(usage.ru_stime);
  return status;
}

static Str read_proc(Arena *arena, const char *path) {
  Str text = str_of("");
  file_read(arena, path, 1 << 20, &text, NULL);
  return text;
}

typedef struct {
  size_t bytes; // resident
  double seconds;
  bool runnable;
} Usage;

// With its descendants, since a tool may be a wrapper or a driver. A fork server's own is left out.
static Usage usage_of(Arena *arena, uint64_t pid, bool own) {
  enum { STATE = 3, FIRST_TIME = 14, LAST_TIME = 17, RESIDENT = 24 }; // fields of /proc/PID/stat
  unsigned long id = pid;
  Usage usage = {0};
  Str field;
  // The second field is the program's name in brackets, and may hold anything.
  const char *name_end =
      strrchr(read_proc(arena, arena_printf(arena, "/proc/%lu/stat", id)).data, ')');
  Str fields = str_of(own ? name_end : NULL);
  for (int number = 2; str_next(&fields, ' ', &field); number++) {
    uint64_t value = 0;
    str_to_u64(field, &value);
    usage.runnable |= number == STATE && str_is(field, "R");
    if (number >= FIRST_TIME && number <= LAST_TIME)
      usage.seconds += (double)value / (double)sysconf(_SC_CLK_TCK);
    if (number == RESIDENT)
      usage.bytes = value * (size_t)sysconf(_SC_PAGESIZE);
  }
  fields = read_proc(arena, arena_printf(arena, "/proc/%lu/task/%lu/children", id, id));
  for (uint64_t child = 0; str_next(&fields, ' ', &field);) {
    Usage more = str_to_u64(field, &child) ? usage_of(arena, child, true) : (Usage){0};
    usage = (Usage){usage.bytes + more.bytes, usage.seconds + more.seconds,
                    usage.runnable || more.runnable};
  }
  return usage;
}

static size_t size_of(int fd) {
  struct stat status;
  return fstat(fd, &status) == 0 ? (size_t)status.st_size : 0;
}

// `ended` becomes readable when the run is over.
static ProcessEnd watch(Session *session, const Command *command, pid_t pid, bool is_server,
                        int ended, const int fds[3]) {
  const Settings *settings = session->settings;
  double timeout = command->timeout > 0 ? command->timeout : settings->timeout;
  double start = process_now();
  double asleep = 0;
  struct pollfd exited = {.fd = ended, .events = POLLIN};
  ProcessEnd end = PROCESS_EXITED;
  for (bool done = false; !done && end == PROCESS_EXITED;) {
    done = poll(&exited, 1, TICK_MS) > 0;
    ArenaMark mark = arena_mark(session->arena);
    Usage usage = done ? (Usage){0} : usage_of(session->arena, (uint64_t)pid, !is_server);
    // Waiting for a core does not count, so a busy machine makes no tool hang.
    asleep += usage.runnable ? 0 : TICK_MS / 1e3;
    double elapsed = process_now() - start;
    if (session_stopped(session))
      end = PROCESS_BROKEN;
    else if (size_of(fds[1]) + size_of(fds[2]) > OUTPUT_LIMIT)
      end = PROCESS_FLOODED;
    else if (usage.bytes > settings->memory_limit)
      end = PROCESS_OUT_OF_MEMORY;
    else if (!done &&
             (MIN(elapsed, usage.seconds + asleep) > timeout || elapsed > BUSY_FACTOR * timeout ||
              (settings->cpu_limit > 0 && usage.seconds > settings->cpu_limit)))
      end = PROCESS_TIMED_OUT;
    arena_rewind(session->arena, mark);
  }
  // A compiler that is aborted says which function it was working on.
  if (end == PROCESS_TIMED_OUT && kill(-pid, SIGABRT) == 0)
    poll(&exited, 1, ABORT_MS);
  return end;
}

static Str contents(Arena *arena, int fd, size_t limit) {
  size_t size = MIN(size_of(fd), limit);
  char *data = arena_alloc_dirty(arena, size + 1);
  ssize_t got = pread(fd, data, size, 0);
  size = got > 0 ? (size_t)got : 0;
  data[size] = 0;
  return (Str){data, size};
}

static bool run_forked(Session *session, const Command *command, const int fds[3], Reply *reply,
                       int *status) {
  ForkServer *server = fork_server_begin(session, command, fds);
  if (!server)
    return false;
  reply->end =
      watch(session, command, fork_server_pid(server), true, fork_server_socket(server), fds);
  if (fork_server_finish(session, server, reply->end != PROCESS_EXITED, status))
    return true;
  for (int i = 0; i < 3; i++)
    if (lseek(fds[i], 0, SEEK_SET) != 0 || (i > 0 && ftruncate(fds[i], 0) != 0))
      session_break(session, "cannot prepare a tool's input: %s", strerror(errno));
  return false;
}

static int run_plainly(Session *session, const Command *command, const int fds[3], Reply *reply) {
  pid_t pid = process_start(session, command, fds);
  if (pid < 0)
    return 0;
  int ended = (int)syscall(SYS_pidfd_open, pid, 0);
  if (ended < 0) {
    session_break(session, "cannot watch a process: %s", strerror(errno));
  } else {
    reply->end = watch(session, command, pid, false, ended, fds);
    close(ended);
  }
  return process_end(session, pid);
}

static void finish(Session *session, const Command *command, const int fds[3], Reply *reply) {
  int status = 0;
  if (!run_forked(session, command, fds, reply, &status))
    status = run_plainly(session, command, fds, reply);
  if (reply->end == PROCESS_EXITED && WIFSIGNALED(status))
    reply->end = PROCESS_SIGNALLED;
  reply->code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
  size_t limit = reply->end <= PROCESS_SIGNALLED ? OUTPUT_LIMIT : FLOOD_KEPT;
  reply->output = contents(session->arena, fds[1], limit);
  reply->errors = contents(session->arena, fds[2], limit);
  if (!reply_ok(reply) && str_find(reply->errors, strerror(ENOSPC)))
    session_break(session, "%s: %s", command->argv[0], strerror(ENOSPC));
  // The shell's codes for a wrapper whose tool is gone, which the loader uses too.
  if (reply->end == PROCESS_EXITED && (reply->code == 126 || reply->code == 127))
    session_break(session, "cannot run %s: %.*s", command->argv[0],
                  STR_ARG(str_trim(reply->errors)));
  if (session->broken)
    reply->end = PROCESS_BROKEN;
}

static Reply run_once(Session *session, const Command *command) {
  Reply reply = {.end = PROCESS_BROKEN, .output = str_of(""), .errors = str_of("")};
  int fds[3];
  bool ready = true;
  for (int i = 0; i < 3; i++) {
    fds[i] = memfd_create("arithfuzz", MFD_CLOEXEC);
    ready &= fds[i] >= 0;
  }
  if (ready && file_write_fd(fds[0], command->input) && lseek(fds[0], 0, SEEK_SET) == 0)
    finish(session, command, fds, &reply);
  else
    session_break(session, "cannot prepare a tool's input: %s", strerror(errno));
  for (int i = 0; i < 3; i++)
    if (fds[i] >= 0)
      close(fds[i]);
  return reply;
}

// By someone else, such as a kernel that is short of memory. A wrapper script or a compiler's
// driver outlives its tool, and tells of it.
static bool was_killed(const Reply *reply) {
  if (reply->end == PROCESS_SIGNALLED)
    return reply->code == SIGKILL;
  return reply->end == PROCESS_EXITED && reply->code != 0 &&
         (reply->code == 128 + SIGKILL || str_find(reply->errors, "execute command: Killed"));
}

Reply process_run(Session *session, const Command *command) {
  Reply reply = run_once(session, command);
  for (int retry = 0; retry < KILL_RETRIES && was_killed(&reply); retry++) {
    poll(NULL, 0, retry * TICK_MS);
    reply = run_once(session, command);
  }
  return reply;
}
