// Usage: bench KNOWN_LIST DOMAIN PARTS [SPIRV_TOOLS], where PARTS lists "ratio" and "scale". One
// process measures one domain, so that its peak memory is that domain's.
#include <stdio.h>

#include "bench/bench.h"

static bool measure(Bench *bench, const Domain *domain, const char *parts, Error *error) {
  Session *session = bench->session;
  bench->plan = plan_built_in(session, domain);
  if (bench->plan.count == 0)
    return error_set(error, "no step of the %s domain can run here", domain->name);
  if (!folder_open(&bench->folder, arena_printf(session->arena, "%s/known", session->folder),
                   FOLDER_CREATE, error))
    return false;
  bool ok = folder_read_known(&bench->folder, bench->known_list, error);
  printf("%s, on version %s\n", domain->name, bench->plan.steps[0]->version);
  // The campaigns go first, so that the peak memory is theirs.
  ok = ok && (!str_list_has(parts, "scale") || scale_print(bench, domain, error));
  if (ok && str_list_has(parts, "ratio"))
    ratio_print(bench, domain);
  folder_close(&bench->folder);
  return ok && (!session->broken || error_set(error, "%s", session->error.message));
}

int main(int argc, char **argv) {
  const Domain *domain = argc >= 4 ? domain_named(str_of(argv[2])) : NULL;
  if (!domain) {
    fputs("usage: bench KNOWN_LIST DOMAIN ratio,scale [SPIRV_TOOLS]\n", stderr);
    return 2;
  }
  arena_tune_allocator();
  setvbuf(stdout, NULL, _IOLBF, 0);
  Settings settings = SETTINGS_DEFAULT;
  settings.spirv_tools = argv[4];
  Arena arena = {0};
  Session session;
  Error error = {0};
  bool ok = settings_open(&settings, &error) && session_open(&session, &arena, &settings, &error);
  if (ok) {
    ok = measure(&(Bench){&session, .known_list = argv[1]}, domain, argv[3], &error);
    session_close(&session);
  }
  settings_close(&settings);
  if (!ok)
    fprintf(stderr, "bench: %s\n", error.message);
  return ok ? 0 : 2;
}
