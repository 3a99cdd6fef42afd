// arithfuzz eval: one function on one input.
#include "cli/input.h"
#include "cli/output.h"
#include "semantics/path.h"

enum { NAMES_SHOWN = 8 };

// The function that --function names, or the file's only one.
static const Function *choose_function(Cli *cli, const Input *input) {
  const Module *module = &input->module;
  const Function *chosen = NULL;
  const Chunk *broken = NULL;
  size_t count = 0;
  Text names = {.arena = cli->arena};
  for (const Chunk *chunk = module->chunks; chunk < module->chunks + module->count; chunk++) {
    if (chunk->error && !broken)
      broken = chunk;
    for (size_t i = 0; i < chunk->count && !chunk->error; i++) {
      const Function *function = chunk->functions[i];
      if (!chosen && input_selects(cli, function->name))
        chosen = function;
      if (count++ <= NAMES_SHOWN)
        text_printf(&names, " %s", count > NAMES_SHOWN ? ".." : function->name);
    }
  }
  const char *wanted = cli->options->function;
  if (chosen && (wanted || (count == 1 && !broken)))
    return chosen;
  if (broken)
    input_chunk_ok(cli, input, broken);
  else if (!count)
    cli_fail("%s holds no function", input->source.name);
  else if (wanted)
    cli_fail("%s has no function '%s'; it has:%s", input->source.name, wanted, names.data);
  else
    cli_fail("%s holds %zu functions; pick one with --function:%s", input->source.name, count,
             names.data);
  return NULL;
}

static Environment choose_environment(const Options *options, const Function *function) {
  Environment environments[MAX_ENVIRONMENTS];
  inputs_environments(function, EFFORT_CAMPAIGN, environments);
  Environment environment = environments[0];
  if (options->rounding)
    environment.rounding =
        (Rounding)str_index(str_of(options->rounding), rounding_names, ROUND_COUNT);
  if (options->vl)
    environment.vscale = options->vl / 128;
  return environment;
}

static ExitCode evaluate(Cli *cli, const Function *function, Words words) {
  Arena *arena = cli->arena;
  Environment environment = choose_environment(cli->options, function);
  Value *arguments = NULL;
  size_t count = function_arguments(arena, function, &arguments);
  size_t written = 0;
  for (size_t i = 0; i < count; i++)
    written += !node_is_replies(&function->nodes[arguments[i]]);
  if (words.count != count && words.count != written)
    return cli_fail("%s takes %zu value%s, not %zu", function->name, written,
                    written == 1 ? "" : "s", words.count);
  const Constant **values = ARENA_NEW(arena, const Constant *, count);
  for (size_t i = 0, taken = 0; i < count; i++) {
    Type type = function_type(function, arguments[i]);
    Error error = {0};
    // Unless their replies are given, declared functions return zero.
    bool given = words.count == count || !node_is_replies(&function->nodes[arguments[i]]);
    if (!constant_parse(arena, str_of(given ? words.items[taken++] : "0"), type, environment.vscale,
                        &values[i], &error))
      return cli_fail("value %zu, of type %s: %s", taken,
                      dialect_type_name(arena, function->dialect, type), error.message);
  }
  Inputs inputs = inputs_of(arena, function, environment, values);
  Text path = {.arena = arena};
  if (cli->options->trace)
    path_print(&path, function, &inputs, "");
  fputs(text_plain(arena, text_str(&path)), stdout);
  inputs.patience = PATIENT_STEPS;
  Outcome outcome = eval_function(arena, function, &inputs, &arithmetic_own);
  puts(witness_describe(arena, function, &outcome, 0));
  return EXIT_CLEAN;
}

ExitCode command_eval(Cli *cli) {
  const Words *operands = &cli->options->operands;
  Input input;
  if (!input_load(cli, operands->items[0], &input))
    return EXIT_USAGE;
  const Function *function = choose_function(cli, &input);
  if (!function || !input_function_ok(cli, &input, function))
    return EXIT_USAGE;
  const char *obstacle = function_obstacle(cli->arena, function);
  if (!obstacle)
    return evaluate(cli, function, (Words){operands->items + 1, operands->count - 1});
  cli_fail("%s cannot be evaluated: %s", function->name, obstacle);
  return EXIT_UNCHECKED;
}
