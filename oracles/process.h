// Child processes, from an argument vector, each in a process group of its own.
#pragma once

#include <sys/types.h>

#include "oracles/session.h"

typedef struct {
  const char *const *argv; // NULL-terminated; argv[0] is looked up on PATH
  Str input;
  const char *folder;           // its working folder and TMPDIR; NULL: ours, and the session's
  double timeout;               // 0: that of the settings
  bool symbolise;               // let a crashing LLVM tool name its frames, which is slow
  const char *const *variables; // "NAME=value", NULL-terminated; may be NULL
} Command;

typedef enum {
  PROCESS_EXITED,
  PROCESS_SIGNALLED,
  PROCESS_TIMED_OUT,
  PROCESS_OUT_OF_MEMORY,
  PROCESS_FLOODED, // it wrote more than any answer needs
  PROCESS_BROKEN,  // see Session.broken
} ProcessEnd;

typedef struct {
  ProcessEnd end;
  int code;           // the exit code, or the signal
  Str output, errors; // each followed by a NUL
} Reply;

static inline bool reply_ok(const Reply *reply) {
  return reply->end == PROCESS_EXITED && reply->code == 0;
}

// Runs it to its end, under the time-out and the memory limit. A run that someone else kills is
// tried again a few times.
Reply process_run(Session *session, const Command *command);

// For a process that stays: starts it with these as its standard input, output and error. Returns
// -1, with the session broken, if it cannot.
pid_t process_start(Session *session, const Command *command, const int fds[3]);
// Kills its group, reaps it, counts its CPU time, and returns its wait status.
int process_end(Session *session, pid_t pid);
// Seconds on a monotonic clock.
double process_now(void);
