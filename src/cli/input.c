#include "cli/input.h"

#include "check/bytecode.h"
#include "cli/output.h"

ExitCode exit_worst(ExitCode a, ExitCode b) {
  static const int rank[] = {[EXIT_UNCHECKED] = 1, [EXIT_DIVERGED] = 2, [EXIT_USAGE] = 3};
  return rank[a] >= rank[b] ? a : b;
}

const Domain *input_domain_named(Cli *cli, Str name) {
  const Domain *domain = domain_named(name);
  if (!domain)
    cli_fail("unknown domain '%.*s'; the domains are %s", STR_ARG(name), domain_list(cli->arena));
  return domain;
}

bool input_open(Cli *cli, const char *path, Input *input) {
  Error error;
  *input = (Input){0};
  const char *reference = cli->options->tool ? cli->options->tool[0] : NULL;
  if (!bytecode_read(cli->session, path, reference, cli->options->as, &input->source, &error)) {
    cli_fail("%s", error.message);
    return false;
  }
  if (cli->options->domain) {
    input->domain = input_domain_named(cli, str_of(cli->options->domain));
    return input->domain;
  }
  input->domain = domain_of(&input->source);
  if (!input->domain && reference)
    input->domain = domain_of_tool(reference, cli->options->as);
  if (!input->domain)
    cli_fail("cannot tell what %s holds; give --domain with one of %s", input->source.name,
             domain_list(cli->arena));
  return input->domain;
}

bool input_open_ssa(Cli *cli, const char *path, Input *input) {
  if (!input_open(cli, path, input))
    return false;
  if (!input->domain->dialect)
    cli_fail("%s: only check and reduce read files of the %s domain", input->source.name,
             input->domain->name);
  return input->domain->dialect;
}

bool input_load(Cli *cli, const char *path, Input *input) {
  Error error = {0};
  if (!input_open_ssa(cli, path, input))
    return false;
  if (domain_read(cli->session, input->domain, NULL, &input->source, &input->module, &error))
    return true;
  if (!output_broken(cli))
    output_diagnostic(source_show(cli->arena, &input->source, &error));
  return false;
}

bool input_chunk_ok(Cli *cli, const Input *input, const Chunk *chunk) {
  if (chunk->error)
    output_diagnostic(source_show(cli->arena, &input->source, chunk->error));
  return !chunk->error;
}

bool input_function_ok(Cli *cli, const Input *input, const Function *function) {
  Error error = {0};
  if (function_verify(function, &error) != VALIDITY_INVALID)
    return true;
  output_diagnostic(source_show(cli->arena, &input->source, &error));
  return false;
}

static const char *without_sigil(const char *name) { return name + strspn(name, "@%"); }

bool input_selects(const Cli *cli, const char *name) {
  const char *wanted = cli->options->function;
  return !wanted || (name && strcmp(without_sigil(wanted), without_sigil(name)) == 0);
}

Str input_pairing_key(Map *seen, const char *name) {
  const char *key = name ? name : "";
  size_t earlier = (*map_slot(seen, str_of(key)))++;
  return str_of(arena_printf(seen->arena, "%zu %s", earlier, key));
}
