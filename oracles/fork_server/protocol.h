// What arithfuzz and a fork server say to each other, over a packet socket that is the server's
// standard input. The server greets with an answer. Each request is then a packet of strings, each
// ending in a NUL (the working folder or "", TMPDIR, a coverage board or "", the arguments), with
// three descriptors.
#pragma once

enum { FORK_REQUEST_BYTES = 1 << 16, FORK_REQUEST_WORDS = 1 << 10, FORK_FIRST_ARGUMENT = 3 };

// Both are set for the server alone. Binding every symbol once saves each run from doing it.
#define FORK_PRELOAD "LD_PRELOAD"
#define FORK_BIND "LD_BIND_NOW"

typedef struct {
  int status;     // as wait gives it
  double seconds; // CPU time of the server and all its runs so far
} ForkAnswer;
