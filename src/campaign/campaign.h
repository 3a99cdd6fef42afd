// A campaign: worker threads that take jobs from the schedule and put their yields in the folder.
#pragma once

#include "campaign/steering.h"
#include "findings/folder.h"

typedef struct {
  FindingsFolder *folder;
  const Settings *settings;
  DomainPlan *plans;
  size_t plan_count;
  const SkippedStep *skipped;
  size_t skipped_count;
  uint64_t seed;
  unsigned shard, shard_count;
  uint64_t cases; // 0: no limit
  double time;    // in seconds; 0: no limit
  unsigned workers;
  const char *engine; // see engine.h; NULL: the cases come from the seed
  Steering *steering; // NULL: no coverage
  // Called one at a time, from any thread. `on_tick` comes several times a second.
  void (*on_change)(void *context, const Record *record);
  void (*on_tick)(void *context, const json_t *summary, double seconds);
  // A fuzz target failed on the input in this file, and the tools show no divergence.
  void (*on_stray)(void *context, const char *path);
  // The step diverged on the cases in this file together, and on none of them alone.
  void (*on_joint)(void *context, const Step *step, Kind kind, const char *path);
  void *context;
} Campaign;

// Runs until a limit is reached or Settings.stop is set, and leaves the findings and the summary in
// the folder. It fails if a tool or the disk does; what was found until then is kept.
bool campaign_run(const Campaign *campaign, Error *error);
