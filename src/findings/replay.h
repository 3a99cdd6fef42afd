// Trying a stored finding again, on the same tool or another.
#pragma once

#include "check/domain.h"
#include "findings/folder.h"
#include "findings/trust.h"

typedef enum { REPLAY_UNKNOWN, REPLAY_FAILS, REPLAY_PASSES } ReplayOutcome;

typedef struct {
  ReplayOutcome outcome;
  const char *why; // it is unknown
  bool tool_missing, refused;
  Origin origin;          // its strings are NULL if there is no such tool
  const Finding *finding; // made anew, if it fails and the record is of another FINDING_SCHEME
  Makeup makeup;          // of its case, if it fails
} Replay;

// The steps made so far, so that each command is probed once. Start one as `{session, trust}`.
typedef struct {
  Session *session;
  Trust *trust;
  const char **refusals; // of replay_for_steps: one message for each command that it did not run
  size_t refusal_count;
  Step **steps;
  size_t count;
} Replayer;

extern const char *const replay_outcome_names[REPLAY_PASSES + 1];

json_t *replay_to_json(const Replay *replay);
Origin origin_of(const Step *step);
// NULL if this release has no such domain or tool.
const Driver *replay_driver(const Record *record);
// Runs the record's command on its case, with `program` as the tool. Look at Session.broken
// afterwards.
Replay replay_record(Replayer *replayer, const Record *record, const char *program);
// Adds the trial to the record's history. If `decide`, it may also become fixed or regressed,
// unless it has been tried on a newer version.
void replay_apply(FindingsFolder *folder, Record *record, const Replay *replay, bool decide);
// Whether the step does the work at fault in the record, on a tool that may be taken for the
// record's own: a plan's tool is no stand-in for a user's fork.
bool replay_covers(const Step *step, const Record *record);
// Replays the records that a run of these steps could meet, unless their tool is the very build
// that they were last tried on. So a run tells what is fixed, and stops avoiding a crash that has
// gone.
void replay_for_steps(Replayer *replayer, FindingsFolder *folder, Step *const *steps, size_t count);
// Tries a finding on each older release of LLVM that is installed, for its first bad version.
void replay_on_older_releases(Replayer *replayer, FindingsFolder *folder, Record *record);
