#include "cli/filters.h"

// A filter that misspells a name would keep nothing out, and say nothing.
static bool is_known(Cli *cli, const char *name, bool is_op) {
  static const char *const of_the_core = "branch,switch,loop,call";
  Type type;
  if (is_op ? str_list_has(of_the_core, name)
            : type_from_name(str_of(name), &type) || type_is_shape_name(str_of(name)))
    return true;
  GenRequest request = {.count = 1, .ops = is_op ? name : NULL, .types = is_op ? NULL : name};
  bool known = false;
  for (size_t i = 0; domains[i] && !known; i++) {
    const Domain *domain = domains[i];
    Features all = domain->dialect ? features_all(cli->arena, domain->dialect) : (Features){0};
    known = domain->dialect ? features_want(cli->arena, &all, request.ops, request.types, NULL)
                            : domain->generate(cli->session, domain, &request,
                                               &(Text){.arena = cli->arena}, NULL);
  }
  return known;
}

static bool are_known(Cli *cli, const char *option, const char *list, bool is_op) {
  Str name;
  for (Str rest = str_of(list); list && str_next(&rest, ',', &name);) {
    if (!is_known(cli, str_dup(cli->arena, str_trim(name)), is_op)) {
      cli_fail("--%s: no domain has the %s '%.*s'", option, is_op ? "op" : "type", STR_ARG(name));
      return false;
    }
  }
  return true;
}

bool filters_are_known(Cli *cli) {
  const CaseFilter *filter = &cli->options->filter;
  return are_known(cli, "only-types", filter->only_types, false) &&
         are_known(cli, "exclude-types", filter->exclude_types, false) &&
         are_known(cli, "exclude-ops", filter->exclude_ops, true);
}
