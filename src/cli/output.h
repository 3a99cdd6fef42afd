// What the commands on files print: verdicts, as text or JSON lines, and modules.
#pragma once

#include <stdio.h>

#include "cli/cli.h"
#include "findings/record.h"

// The verdict on one function.
typedef struct {
  const char *file;
  Checked checked;
  const Step *step;     // NULL for `compare`
  const Record *record; // under --known or --out
} Judged;

typedef struct {
  size_t counts[VERDICT_COUNT];
  size_t evidence[EVIDENCE_COUNT]; // of the agreements
} Tally;

// A message that starts with its own place, on standard error.
void output_diagnostic(const char *message);
// True, having said why, if the session is broken.
bool output_broken(Cli *cli);
// To the file of -o, or else to standard output.
ExitCode output_module(Cli *cli, Str text);
// For people. An agreement prints nothing.
void output_explain(Cli *cli, FILE *out, const Judged *judged);
// Prints it as --json asks, and counts it.
void output_verdict(Cli *cli, const Judged *judged, Tally *tally);
// The closing lines, unless --json was given; returns the exit code that the verdicts call for.
ExitCode output_tally(Cli *cli, const Tally *tally);
// A line of `verify --json`. `function` and `reason` may be NULL.
void output_validity_json(const char *file, const char *function, const char *verdict,
                          const char *reason);
