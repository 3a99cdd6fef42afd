// Usage: bench-guided guided|unguided|plain KNOWN_LIST DOMAIN CPU_SECONDS SEED FROM,TO TOOL ARG..
//
// One campaign of one worker. `unguided` counts blocks and does not steer, and `plain` has no
// coverage. It also counts the blocks that lie between two functions, the first whose names start
// with FROM and with TO; "-" asks for none.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "campaign/campaign.h"

enum { MODE = 1, KNOWN_LIST, DOMAIN, CPU_SECONDS, SEED, RANGE, TOOL };

typedef struct {
  double seconds;
  atomic_bool stop;
} Limit;

static double get_real(const json_t *summary, const char *key) {
  return json_number_value(json_object_get(summary, key));
}

static void on_tick(void *context, const json_t *summary, double seconds) {
  (void)seconds;
  Limit *limit = context;
  limit->stop = get_real(summary, "cpu_seconds") >= limit->seconds;
}

static void on_refusal(void *context, const char *program, const char *reason) {
  (void)context;
  fprintf(stderr, "no coverage of %s: %s\n", program, reason);
}

static uint64_t address_of(CodeRanges functions, const char *prefix) {
  uint64_t first = UINT64_MAX;
  for (size_t i = 0; i < functions.count; i++)
    if (str_starts(str_of(functions.items[i].name), prefix))
      first = MIN(first, functions.items[i].begin);
  return first;
}

static void print_range(Session *session, const Coverage *coverage, Str range) {
  Str from;
  str_next(&range, ',', &from);
  for (size_t i = 0; range.size && i < coverage_binary_count(coverage); i++) {
    const CoveredBinary *binary = coverage_binary(coverage, i);
    CodeRanges functions = coverage_functions(session, binary);
    uint64_t end = address_of(functions, str_dup(session->arena, range));
    size_t blocks = 0;
    size_t reached = 0;
    for (uint64_t at = address_of(functions, str_dup(session->arena, from));
         at < end && end != UINT64_MAX; at++) {
      uint32_t place = binary->first + (uint32_t)(at - binary->segment.address);
      blocks += coverage_is_block(coverage, place);
      reached += coverage_is_reached(coverage, place);
    }
    if (blocks)
      printf("; in the range, %zu of %zu", reached, blocks);
  }
}

static bool hunt(Session *session, FindingsFolder *folder, DomainPlan *plan, char **argv,
                 Error *error) {
  Limit limit = {strtod(argv[CPU_SECONDS], NULL)};
  Settings settings = *session->settings;
  settings.stop = &limit.stop;
  Steering *steering = steering_new(&(SteeringOptions){
      folder->path, plan, 1, .only_counts = strcmp(argv[MODE], "unguided") == 0, on_refusal});
  Campaign campaign = {folder,
                       &settings,
                       plan,
                       1,
                       .seed = strtoull(argv[SEED], NULL, 10),
                       .shard_count = 1,
                       .workers = 1,
                       .steering = strcmp(argv[MODE], "plain") == 0 ? NULL : steering,
                       .on_tick = on_tick,
                       .context = &limit};
  bool ok = campaign_run(&campaign, error);
  if (ok) {
    const json_t *summary = folder->summary;
    const json_t *coverage = json_object_get(summary, "coverage");
    printf("%s, seed %s: %.0f cases per CPU-second, %.0f%% triage, %" PRIu64
           " kept, %zu causes, %" PRIu64 " blocks",
           argv[MODE], argv[SEED], get_real(summary, "sent") / get_real(summary, "cpu_seconds"),
           100 * get_real(summary, "triage_seconds") / get_real(summary, "cpu_seconds"),
           json_get_count(coverage, "kept"), json_object_size(json_object_get(summary, "hits")),
           json_get_count(coverage, "reached"));
    print_range(session, steering_coverage(steering), str_of(argv[RANGE]));
    putchar('\n');
  }
  steering_free(steering);
  return ok;
}

static bool measure(Session *session, char **argv, Error *error) {
  const Domain *domain = domain_named(str_of(argv[DOMAIN]));
  const Driver *driver = domain ? step_driver(domain, argv[TOOL], NULL) : NULL;
  if (!driver)
    return error_set(error, "%s is no tool of a domain '%s'", argv[TOOL], argv[DOMAIN]);
  Step *step = step_make(session, domain, driver, (const char *const *)argv + TOOL, error);
  FindingsFolder folder;
  if (!step || !step_probe(session, step, error) ||
      !folder_open(&folder, arena_printf(session->arena, "%s/out", session->folder), FOLDER_CREATE,
                   error))
    return false;
  bool ok = folder_read_known(&folder, argv[KNOWN_LIST], error) &&
            hunt(session, &folder, &(DomainPlan){domain, &step, 1}, argv, error);
  folder_close(&folder);
  return ok;
}

int main(int argc, char **argv) {
  Settings settings = SETTINGS_DEFAULT;
  Arena arena = {0};
  Session session;
  Error error = {
      "usage: guided|unguided|plain KNOWN_LIST DOMAIN CPU_SECONDS SEED FROM,TO TOOL ARG.."};
  bool ok = argc > TOOL && settings_open(&settings, &error);
  if (ok) {
    ok = session_open(&session, &arena, &settings, &error) && measure(&session, argv, &error);
    session_close(&session);
    settings_close(&settings);
  }
  if (!ok)
    fprintf(stderr, "bench-guided: %s\n", error.message);
  return ok ? 0 : 2;
}
