// arithfuzz gen: one module of generated cases.
#include "base/file.h"
#include "check/supply.h"
#include "cli/input.h"
#include "cli/output.h"

enum { MAX_CASES = 100000 };

// An engine's input is raw bytes: nothing in it is a byte-order mark.
static bool read_bytes(Arena *arena, const char *path, Str *bytes, Error *error) {
  return strcmp(path, "-") == 0 ? file_read_fd(arena, 0, "<stdin>", SOURCE_MAX_SIZE, bytes, error)
                                : file_read(arena, path, SOURCE_MAX_SIZE, bytes, error);
}

ExitCode command_gen(Cli *cli) {
  const Options *options = cli->options;
  if (!options->domain)
    return cli_fail("gen needs --domain; see 'arithfuzz gen --help'");
  if (options->from && (options->has_seed || options->count || options->invalid || options->ops ||
                        options->types || filter_is_set(&options->filter)))
    return cli_fail("--from stands for one case, and takes no --seed, --count, --invalid, --ops, "
                    "--types or filter");
  if (options->count > MAX_CASES)
    return cli_fail("--count is past the limit of %d cases in a module", MAX_CASES);
  const Domain *domain = input_domain_named(cli, str_of(options->domain));
  if (!domain)
    return EXIT_USAGE;
  GenRequest request = {.seed = options->seed,
                        .count = MAX(options->count, 1),
                        .invalid = options->invalid,
                        .ops = options->ops,
                        .types = options->types,
                        .filter = &options->filter};
  Error error = {0};
  if (options->from && !read_bytes(cli->arena, options->from, &request.bytes, &error))
    return cli_fail("%s", error.message);
  if (options->from && domain->dialect) {
    const PlanRow *row = supply_decode(cli->arena, domain, request.bytes).row;
    fprintf(stderr, "for %s\n", plan_row_label(cli->arena, row));
  }
  Text text = {.arena = cli->arena};
  bool made = domain->generate(cli->session, domain, &request, &text, &error);
  if (output_broken(cli))
    return EXIT_USAGE;
  return made ? output_module(cli, text_str(&text)) : cli_fail("%s", error.message);
}
