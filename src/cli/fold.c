// arithfuzz fold: the own folder alone.
#include "semantics/fold.h"

#include "cli/input.h"
#include "cli/output.h"

static ExitCode fold_chunk(Cli *cli, const Input *input, const Chunk *chunk, Text *out) {
  if (!input_chunk_ok(cli, input, chunk))
    return EXIT_USAGE;
  ExitCode code = EXIT_CLEAN;
  const Function **folded = NULL;
  size_t count = 0;
  for (size_t i = 0; i < chunk->count; i++) {
    const Function *function = chunk->functions[i];
    const char *unknown = function->unverified ? function->unverified : function->unevaluated;
    if (!input_function_ok(cli, input, function)) {
      code = EXIT_USAGE;
    } else if (unknown) {
      cli_warn("%s: %s is left out: %s", input->source.name, function->name, unknown);
      code = exit_worst(code, EXIT_UNCHECKED);
    } else {
      ARENA_PUSH(cli->arena, folded, count, fold_function(cli->arena, function));
    }
  }
  if (!count)
    return code;
  if (out->size)
    text_add(out, "\n// -----\n\n");
  Error error = {0};
  if (domain_print(cli->session, input->domain, NULL, folded, count, out, &error))
    return code;
  return output_broken(cli) ? EXIT_USAGE : cli_fail("%s", error.message);
}

ExitCode command_fold(Cli *cli) {
  Input input;
  if (!input_load(cli, cli->options->operands.items[0], &input))
    return EXIT_USAGE;
  Text text = {.arena = cli->arena};
  ExitCode code = EXIT_CLEAN;
  for (size_t i = 0; i < input.module.count; i++)
    code = exit_worst(code, fold_chunk(cli, &input, &input.module.chunks[i], &text));
  return text.size || code != EXIT_USAGE ? exit_worst(code, output_module(cli, text_str(&text)))
                                         : code;
}
