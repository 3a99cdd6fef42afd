#include "check/solver_share.h"

#include "check/attempt.h"
#include "check/prove.h"
#include "check/tally.h"
#include "oracles/solver.h"

enum { AIMS = 2, PROOFS = 6 }; // for a whole batch

// A smaller job gets its part of a question by chance.
static size_t share_of(const Job *job, size_t questions) {
  size_t batch = MAX(job->step->batch, (size_t)1);
  return job->solved ? (questions * job->cases + job->seed % batch) / batch : 0;
}

void solver_share_aim(Session *session, const Job *job, const Batch *batch) {
  enum { LOOKS = 64 }; // cases for each question
  size_t share = step_compares_values(job->step) ? share_of(job, AIMS) : 0;
  for (size_t i = 0, asked = 0; i < MIN(batch->count, LOOKS * share) && asked < share; i++)
    asked += prove_aim(session, batch->cases[i]);
}

static bool was_solved(const Job *job, const JobResult *job_result, uint64_t rewrite, bool ever) {
  for (size_t i = 0; i < job_result->solved_count; i++)
    if (job_result->solved[i] == rewrite)
      return true;
  return ever && history_had(job->solved, rewrite, job->time);
}

void solver_share_prove(Session *session, const Job *job, const Batch *batch,
                        JobResult *job_result) {
  size_t share = share_of(job, PROOFS);
  for (int only_new = 1; only_new >= 0; only_new--) {
    for (size_t i = 0; i < batch->count && job_result->solved_count < share; i++) {
      Case *subject = batch->cases[i];
      Result *result = &subject->result;
      bool wanted = result->verdict == VERDICT_AGREE && prove_is_open(result);
      uint64_t rewrite = wanted ? tally_rewrite(subject) : 0;
      if (!rewrite || was_solved(job, job_result, rewrite, only_new) ||
          !solver_takes(subject->function, PROVE_CAMPAIGN))
        continue;
      ARENA_PUSH(session->arena, job_result->solved, job_result->solved_count, rewrite);
      prove_case(session, subject, PROVE_CAMPAIGN);
      attempt_confirm(session, subject->function, result);
      batch_review(session->arena, job->step, subject);
    }
  }
}
