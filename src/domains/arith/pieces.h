// A tool's output as MLIR prints it, cut into its functions, so that those which the next tool
// refuses can be left out.
#pragma once

#include "base/map.h"
#include "check/attempt.h"

typedef struct {
  Str name;
  Span span; // whole lines
} Piece;

typedef struct {
  Str text;
  Piece *items;
  size_t count;
} Pieces;

Pieces pieces_of(Arena *arena, Str text);
// The name of its first op that does not begin with this prefix; empty if there is none.
Str piece_other_op(const Pieces *pieces, Piece piece, const char *prefix);

// A tool that takes one module.
typedef struct {
  Session *session;
  const char *tool;
  const char *const *argv;
  // What stands around the functions, in the place of the text's own; NULL to keep that.
  const char *head, *tail;
  Map *reasons; // for each function that is left out, why: a `const char *`
  Str *outputs;
  size_t output_count;
  size_t failures;
} Conveyor;

// Runs the tool on these of the pieces, in as few modules as it allows, and adds to the outputs.
void conveyor_run(Conveyor *conveyor, const Pieces *pieces, const Piece *chosen, size_t count);
void conveyor_leave_out(const Conveyor *conveyor, Str name, const char *reason);
// NULL if the function was not left out.
const char *conveyor_reason(const Conveyor *conveyor, Str name);
