// One file against the user's tool, or against its domain's plan: what `check` and `reduce` share.
#pragma once

#include "cli/filing.h"
#include "cli/input.h"
#include "cli/output.h"

typedef struct Lineup Lineup;

// Start one as `Judge judge = {.cli = cli}`. It keeps the steps from one file to the next.
typedef struct {
  Cli *cli;
  bool reduce;    // every divergence comes with a Finding
  Filing *filing; // may be NULL
  Lineup *lineups;
} Judge;

// A file, or a part of one, with the steps that it is for.
typedef struct {
  const Input *input;
  const Plan *plan;
  const FilePart *part; // NULL: all of it
} Piece;

// One verdict for each function: the worst that any step gave it.
typedef struct {
  Judged *items;
  size_t count;
  Words errors, warnings; // for judge_tell
  bool failed;            // bad input or a missing tool
} Judgement;

// Reads a file and makes its steps. If it fails, it has said why.
bool judge_open(Judge *judge, const char *path, Piece *whole);
// It prints nothing and changes nothing but the session, so threads may share the rest.
Judgement judge_piece(const Judge *judge, Session *session, const Piece *piece);
// Prints the warnings, and those errors that are not yet in `said`.
void judge_tell(const Judgement *judgement, Map *said);
