// summary.json: the counts of a run, in all, for each domain and for each step.
#pragma once

#include "check/domain.h"
#include "findings/folder.h"

// A summary with no counts yet.
json_t *summary_new(const Ledger *ledger, uint64_t seed, unsigned shard, unsigned shard_count);
// Adds a job's counts. Its size stays bounded however many are added.
void summary_add(json_t *summary, const Step *step, const JobResult *job_result,
                 double cpu_seconds);
void summary_skip(json_t *summary, const SkippedStep *step);
// Its counts, or NULL.
const json_t *summary_of_step(const json_t *summary, const Step *step);
// Sets the shares, the time since the start, and what the run saw of the folder's records.
void summary_update(json_t *summary, const Ledger *ledger);
// The sum over the latest runs that stand behind two summaries: those with the last one's seed, and
// those that started within half a day of it. Either may be NULL, and then so may the result.
json_t *summary_merge(json_t *a, json_t *b);

// Whether a run that ends now has to tell of this record: it is new or regressed, and no run has
// ended since it became so.
static inline bool record_is_news(const Record *record) {
  return !record->listed_only && !record->reported &&
         (record->status == STATUS_NEW || record->status == STATUS_REGRESSED);
}
