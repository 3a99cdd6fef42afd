// arithfuzz check: every function of some files, against a reference.
#include "base/file.h"
#include "cli/jury.h"
#include "cli/status_line.h"

enum { TICK_MS = 100, QUIET_SECONDS = 1 };

typedef struct {
  Cli *cli;
  Judge judge;
  Jury *jury;
  double started;
  StatusLine status;
  Map said;
  Tally tally;
  size_t files, functions; // opened so far, and those of their functions that could be counted
  size_t verdicts;
  const Input *input; // the last that was told of
  bool has_spoken;    // it has given a verdict or an error
  bool failed, broken;
} Checking;

static void end_file(Checking *checking) {
  if (checking->input && !checking->has_spoken)
    cli_warn("%s holds no function to check", checking->input->source.name);
  checking->has_spoken = false;
}

static void tell(Checking *checking, const Ruling *ruling) {
  const Judgement *judgement = &ruling->judgement;
  status_line_clear(&checking->status);
  if (ruling->piece.input != checking->input)
    end_file(checking);
  checking->input = ruling->piece.input;
  if (ruling->breakage)
    cli_fail("%s", ruling->breakage);
  checking->broken = ruling->breakage;
  judge_tell(judgement, &checking->said);
  checking->failed |= judgement->failed;
  checking->has_spoken |= judgement->failed || judgement->count > 0;
  checking->verdicts += judgement->count;
  for (size_t i = 0; i < judgement->count; i++) {
    Judged judged = judgement->items[i];
    judged.record = checking->judge.filing ? filing_add(checking->judge.filing, &judged) : NULL;
    output_verdict(checking->cli, &judged, &checking->tally);
  }
  Error error;
  if (checking->cli->options->output && !folder_flush(&checking->judge.filing->folder, &error))
    checking->broken = checking->failed = cli_fail("%s", error.message);
  fflush(stdout);
}

static void show_progress(Checking *checking) {
  double seconds = process_now() - checking->started;
  if (!status_line_is_due(&checking->status, seconds))
    return;
  char line[128];
  snprintf(line, sizeof line, "%zu of %zu functions, %zu of %zu files opened", checking->verdicts,
           MAX(checking->functions, checking->verdicts), checking->files,
           checking->cli->options->operands.count);
  status_line_show(&checking->status, seconds, line);
}

// Tells what is ready, and waits for the rest if `all`, or else until there is room for more.
static void collect(Checking *checking, bool all) {
  while (jury_pending(checking->jury) > 0 && !checking->broken) {
    bool waits = all || !jury_has_room(checking->jury);
    const Ruling *ruling = jury_take(checking->jury, waits ? TICK_MS : 0);
    if (ruling)
      tell(checking, ruling);
    else if (!waits)
      return;
    show_progress(checking);
  }
}

static void give(Checking *checking, Piece piece, bool is_only) {
  jury_give(checking->jury, piece, is_only && checking->cli->options->operands.count == 1);
  collect(checking, false);
}

// Text is parsed once, and goes to the tool in parts. What a tool has to load goes whole.
static void give_file(Checking *checking, Piece piece) {
  Arena *arena = checking->cli->arena;
  const Domain *domain = piece.input->domain;
  Module module = {0};
  if (domain->dialect && !domain->load)
    domain->dialect->parse(arena, domain->dialect, &piece.input->source, &module);
  FilePart *parts = NULL;
  size_t count = ssa_parts(arena, &module, &parts);
  for (size_t i = 0; i < count; i++)
    checking->functions += parts[i].count;
  if (count == 0)
    give(checking, piece, true);
  for (size_t i = 0; i < count && !checking->broken; i++)
    give(checking, (Piece){piece.input, piece.plan, &parts[i]}, count == 1);
}

static ExitCode check_files(Cli *cli, Filing *filing) {
  const Words *files = &cli->options->operands;
  Checking checking = {cli,
                       {cli, .reduce = filing, .filing = filing},
                       .started = process_now(),
                       .status = status_line_new(QUIET_SECONDS),
                       .said = {.arena = cli->arena}};
  checking.jury = jury_open(&checking.judge);
  while (checking.files < files->count && !checking.broken && !cli->session->broken) {
    Piece piece;
    status_line_clear(&checking.status);
    if (judge_open(&checking.judge, files->items[checking.files++], &piece))
      give_file(&checking, piece);
    else
      checking.failed = true;
  }
  collect(&checking, true);
  jury_close(checking.jury);
  status_line_clear(&checking.status);
  end_file(&checking);
  if (checking.failed && !checking.verdicts)
    return EXIT_USAGE;
  ExitCode code = output_tally(cli, &checking.tally);
  return checking.failed ? EXIT_USAGE : code;
}

// A folder stands for the files in it, and in the folders in it.
static bool add_files(Arena *arena, const char *path, unsigned depth, Words *files) {
  enum { MAX_DEPTH = 16 };
  const char **names = NULL;
  size_t count = 0;
  Error error;
  if (!file_is_folder(path)) {
    ARENA_PUSH(arena, files->items, files->count, path);
    return true;
  }
  if (depth == MAX_DEPTH)
    return !cli_fail("%s: folders nest deeper than the limit of %d", path, MAX_DEPTH);
  if (!file_list(arena, path, &names, &count, &error))
    return !cli_fail("%s", error.message);
  for (size_t i = 0; i < count; i++)
    if (!add_files(arena, arena_printf(arena, "%s/%s", path, names[i]), depth + 1, files))
      return false;
  return true;
}

ExitCode command_check(Cli *cli) {
  Options *options = cli->options;
  Words files = {0};
  for (size_t i = 0; i < options->operands.count; i++)
    if (!add_files(cli->arena, options->operands.items[i], 0, &files))
      return EXIT_USAGE;
  if (files.count == 0)
    return cli_fail("%s holds no file", options->operands.items[0]);
  options->operands = files;
  options->settings.ids_only = !options->known && !options->output;
  if (options->settings.ids_only)
    return check_files(cli, NULL);
  Filing *filing = filing_open(cli);
  return filing ? filing_close(cli, filing, check_files(cli, filing)) : EXIT_USAGE;
}
