// The command line: its options, and one function for each command.
#pragma once

#include "check/domain.h"

#define ARITHFUZZ_VERSION "0.1.0"

typedef enum { EXIT_CLEAN, EXIT_DIVERGED, EXIT_USAGE, EXIT_UNCHECKED } ExitCode;

typedef struct {
  const char **items;
  size_t count;
} Words;

// An option that was not given is NULL, 0 or false.
typedef struct {
  Words operands;
  const char *const *tool; // what follows "--", NULL-terminated
  const char *as;
  const char *plan;
  const char *domain;      // a comma-separated list for `run`
  Words llvm, spirv_tools; // every one given: `recheck` takes several; `settings` has the last
  Settings settings;
  bool json, help, trust, trace;
  const char *output; // -o, --out
  const char *ops, *types;
  CaseFilter filter;
  uint64_t seed;
  bool has_seed;
  // run
  double time;
  uint64_t cases;
  unsigned jobs;    // always set; for `check` too
  unsigned fail_on; // a Priority; always set
  bool fail_on_unmarked;
  double min_checked;
  bool has_min_checked;
  unsigned shard, shard_count;
  const char *corpus, *known, *engine;
  const char *focus, *diff;
  bool no_coverage;
  // gen
  uint64_t count;
  bool invalid;
  const char *from;
  // eval
  const char *function, *rounding;
  unsigned vl;
  // check
  const char *expect, *exit_style;
  // triage
  const char *status, *kind, *note, *format, *cause, *diagnosis, *variants;
} Options;

// What main hands to a command. The settings are open; see also CliCommand.stops_cleanly.
typedef struct {
  Arena *arena;
  Options *options;
  Session *session;
  const Source *plan; // the file of --plan, once it has been read
} Cli;

// Prints "arithfuzz: message" on standard error, and returns EXIT_USAGE.
ExitCode cli_fail(const char *format, ...) __attribute__((format(printf, 1, 2)));
void cli_warn(const char *format, ...) __attribute__((format(printf, 1, 2)));

ExitCode command_run(Cli *cli);
ExitCode command_check(Cli *cli);
ExitCode command_compare(Cli *cli);
ExitCode command_reduce(Cli *cli);
ExitCode command_gen(Cli *cli);
ExitCode command_verify(Cli *cli);
ExitCode command_fold(Cli *cli);
ExitCode command_eval(Cli *cli);
ExitCode command_lower(Cli *cli);
ExitCode command_doctor(Cli *cli);
ExitCode command_list(Cli *cli);
ExitCode command_show(Cli *cli);
ExitCode command_mark(Cli *cli);
ExitCode command_recheck(Cli *cli);
ExitCode command_bisect(Cli *cli);
ExitCode command_merge(Cli *cli);
ExitCode command_report(Cli *cli);
