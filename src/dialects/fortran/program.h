// Calls as one self-checking program, under a header from which they can be read back:
//
//   ! arithfuzz program 0123456789abcdef        a checksum of the statements
//   ! arithfuzz call: type=real(8) dim=last     one line for each call
#pragma once

#include "dialects/fortran/call.h"

enum { FORTRAN_MAX_CALLS = 10000 };

typedef struct {
  Str text;
  size_t count;
  size_t *first_lines; // of each call's statements, and then of what follows the last
} FortranProgram;

// It prints each call's number before it makes it, and starts at the number on its command line.
FortranProgram fortran_program(Arena *arena, const FortranCall *calls, size_t count);
// One call, for people to read. Variables of a main program are never deallocated or finalised, so
// some faults show only where the call is not `in_main`.
Str fortran_lone_program(Arena *arena, const FortranCall *call, bool in_main);
// The call that a line belongs to, or `count` if there is none.
size_t fortran_call_at(const FortranProgram *program, size_t line);

typedef enum {
  ORIGIN_FOREIGN,
  ORIGIN_EDITED, // more than comments and white space has changed since it was generated
  ORIGIN_GENERATED
} FortranOrigin;

// The calls of a generated program; none if this release does not know their choices.
FortranOrigin fortran_read_header(Arena *arena, Str text, FortranCall **calls, size_t *count);
