// arithfuzz compare: whether the functions of one file refine those of another.
#include "check/attempt.h"
#include "cli/input.h"
#include "cli/output.h"

typedef struct {
  Input input;
  const Function **functions; // NULL in the place of an invalid one
  Str *keys;
  size_t count;
  bool faulty;
} Side;

static bool read_side(Cli *cli, const char *path, Side *side) {
  if (!input_load(cli, path, &side->input))
    return false;
  const Module *module = &side->input.module;
  Map seen = {.arena = cli->arena};
  size_t key_count = 0;
  for (const Chunk *chunk = module->chunks; chunk < module->chunks + module->count; chunk++) {
    // Without this chunk's functions, those after it could be paired wrongly.
    if (!input_chunk_ok(cli, &side->input, chunk))
      return false;
    for (size_t i = 0; i < chunk->count; i++) {
      const Function *function = chunk->functions[i];
      bool valid = input_function_ok(cli, &side->input, function);
      side->faulty |= !valid;
      ARENA_PUSH(cli->arena, side->keys, key_count, input_pairing_key(&seen, function->name));
      ARENA_PUSH(cli->arena, side->functions, side->count, valid ? function : NULL);
    }
  }
  return true;
}

static Result compare_pair(Cli *cli, const Function *before, const Function *after) {
  Case subject = {.function = before};
  Batch batch = {.cases = &(Case *){&subject}, .count = 1, .effort = EFFORT_CHECK};
  attempt_judge_pair(cli->session, &batch, &subject, after);
  return subject.result;
}

ExitCode command_compare(Cli *cli) {
  const char *const *paths = cli->options->operands.items;
  Side before = {0};
  Side after = {0};
  if (strcmp(paths[0], "-") == 0 && strcmp(paths[1], "-") == 0)
    return cli_fail("only one of the two files can be standard input");
  if (!read_side(cli, paths[0], &before) || !read_side(cli, paths[1], &after))
    return EXIT_USAGE;
  // Domains that share a syntax can be compared: a pass may remove all that marks the narrower one.
  const Dialect *dialect = before.input.domain->dialect;
  if (dialect->print != after.input.domain->dialect->print && !dialect->aligns_others)
    return cli_fail("%s is of the %s domain, but %s of the %s domain", paths[0],
                    before.input.domain->name, paths[1], after.input.domain->name);
  if (!before.count)
    cli_warn("%s holds no function to compare", paths[0]);
  Map places = {.arena = cli->arena};
  for (size_t i = 0; i < after.count; i++)
    *map_slot(&places, before.count == 1 && after.count == 1 ? before.keys[0] : after.keys[i]) = i;
  Tally tally = {0};
  for (size_t i = 0; i < before.count; i++) {
    const size_t *place = map_find(&places, before.keys[i]);
    if (!before.functions[i] || (place && !after.functions[*place]))
      continue;
    Judged judged = {before.input.source.name,
                     {.function = before.functions[i]->name, .code = before.functions[i]},
                     NULL};
    judged.checked.result =
        place ? compare_pair(cli, before.functions[i], after.functions[*place])
              : result_unsupported(arena_printf(cli->arena, "%s has no such function", paths[1]));
    output_verdict(cli, &judged, &tally);
  }
  ExitCode code = output_tally(cli, &tally);
  return before.faulty || after.faulty ? EXIT_USAGE : code;
}
