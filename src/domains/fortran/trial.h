// Many calls in few programs, so that a call that stops the build or the run loses no other.
#pragma once

#include "domains/fortran/flang.h"

typedef struct {
  const Flang *flang;
  const FortranCall *calls;
  size_t count;
  FlangFault *faults;
  bool *done;        // set one to leave its call out
  size_t size;       // calls in the next program; it doubles after each that builds
  size_t suspects;   // the next so many calls hold one that stops the build
  bool compile_only; // stop at LLVM IR
} Trial;

Trial trial_of(const Flang *flang, const FortranCall *calls, size_t count);
// Goes on until a call stops the build, and returns it; `count` once all are done.
size_t trial_advance(Trial *trial);

// The first declaration that differs from the table's, of the entry `name` or, for NULL, of any.
FlangFault trial_declarations(Arena *arena, const FortranUses *uses, const char *name);
// A whole generated program: built in one command, run, and its IR compared with the table.
// `call` is its only call, or NULL.
FlangFault trial_program(const Flang *flang, FlangInput input, const FortranCall *call);
