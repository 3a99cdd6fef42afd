// arithfuzz lower: the own SVE lowering alone.
#include "dialects/sve/lower.h"

#include "cli/input.h"
#include "cli/output.h"
#include "dialects/sve/sve.h"

typedef struct {
  SveCode *items;
  size_t count;
} Codes;

static ExitCode lower_function(Cli *cli, const Input *input, const Function *function,
                               Codes *codes) {
  if (!input_function_ok(cli, input, function))
    return EXIT_USAGE;
  Error error = {0};
  SveCode code;
  if (function->unverified || !sve_lower(cli->arena, function, &code, &error)) {
    cli_warn("%s: %s is left out: %s", input->source.name, function->name,
             function->unverified ? function->unverified : error.message);
    return EXIT_UNCHECKED;
  }
  code.name = llvm_symbol_name(cli->arena, code.name);
  ARENA_PUSH(cli->arena, codes->items, codes->count, code);
  return EXIT_CLEAN;
}

ExitCode command_lower(Cli *cli) {
  Input input;
  if (!input_open_ssa(cli, cli->options->operands.items[0], &input))
    return EXIT_USAGE;
  if (input.domain->dialect->parse != sve_dialect.parse)
    return cli_fail("%s: lower takes LLVM IR, and this is %s", input.source.name,
                    input.domain->name);
  sve_dialect.parse(cli->arena, &sve_dialect, &input.source, &input.module);
  const Chunk *chunk = input.module.chunks;
  if (!input_chunk_ok(cli, &input, chunk))
    return EXIT_USAGE;
  Codes codes = {0};
  ExitCode code = EXIT_CLEAN;
  for (size_t i = 0; i < chunk->count; i++)
    code = exit_worst(code, lower_function(cli, &input, chunk->functions[i], &codes));
  if (code == EXIT_USAGE)
    return code;
  Text text = {.arena = cli->arena};
  Str path = str_of(cli->options->output);
  if (path.size == 0 || str_is(path, "-") || str_ends(path, ".s") || str_ends(path, ".S"))
    sve_print_assembly(&text, codes.items, codes.count);
  else
    sve_write_object(&text, codes.items, codes.count);
  return exit_worst(code, output_module(cli, text_str(&text)));
}
