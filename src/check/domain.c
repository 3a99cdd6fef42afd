#include "check/domain.h"

const Domain *domain_named(Str name) {
  for (size_t i = 0; domains[i]; i++)
    if (str_is(name, domains[i]->name))
      return domains[i];
  return NULL;
}

const Domain *domain_of_tool(const char *program, const char *as) {
  const Domain *found = NULL;
  for (const Domain *const *domain = domains; *domain; domain++)
    if (step_driver(*domain, program, as))
      found = *domain;
  return found;
}

const char *domain_list(Arena *arena) {
  Text text = {.arena = arena};
  for (const Domain *const *domain = domains; *domain; domain++)
    text_printf(&text, "%s%s", text.size ? ", " : "", (*domain)->name);
  return text_string(&text);
}

const Domain *domain_of(const Source *source) {
  for (size_t i = 0; domains[i]; i++)
    if (domains[i]->claims(source))
      return domains[i];
  return NULL;
}

bool domain_read(Session *session, const Domain *domain, const Step *step, Source *source,
                 Module *module, Error *error) {
  if (domain->load && !domain->load(session, step, source, error))
    return false;
  *module = (Module){0};
  domain->dialect->parse(session->arena, domain->dialect, source, module);
  return true;
}

bool domain_print(Session *session, const Domain *domain, const Step *step,
                  const Function *const *functions, size_t count, Text *out, Error *error) {
  Text printed = {.arena = session->arena};
  // The own folder's step has no tool to write for.
  step = step && step->driver->configure ? step : NULL;
  if (step && domain->write)
    domain->write(&printed, step, functions, count);
  else
    domain->dialect->print(&printed, functions, count, NULL);
  Str module = text_str(&printed);
  if (domain->show && !domain->show(session, step, &module, error))
    return false;
  text_add_str(out, module);
  return true;
}

void counters_add(Arena *arena, Counters *counters, const char *name, size_t count,
                  size_t unsupported) {
  size_t i = 0;
  while (i < counters->count && counters->items[i].name != name &&
         strcmp(counters->items[i].name, name) != 0)
    i++;
  if (i == counters->count)
    ARENA_PUSH(arena, counters->items, counters->count, (Counter){.name = name});
  counters->items[i].count += count;
  counters->items[i].unsupported += unsupported;
}
