#include "triage/sift.h"

#include <stdlib.h>

static void add_hit(Sifter *sifter, const char *signature) {
  if (signature && signature[0])
    counters_add(sifter->session->arena, &sifter->job_result->hits, signature, 1, 0);
}

const char *sift_known_at_once(const Sifter *sifter, const Result *result) {
  const Step *step = sifter->known->step;
  for (size_t i = 0; i <= step->basic_count + (step->verifier != NULL); i++) {
    const Step *scope = i < step->basic_count    ? step->basics[i]
                        : i == step->basic_count ? step
                                                 : step->verifier;
    const char *signature = signature_early(sifter->session->arena, scope, result);
    if (known_has(sifter->known, signature))
      return signature;
  }
  return NULL;
}

// Whether a suspect so far probably has the same cause.
static bool is_covered(const Sifter *sifter, const Case *subject) {
  for (size_t i = 0; i < sifter->count; i++) {
    const Case *other = &sifter->suspects[i].now;
    if (!shrink_same(&other->result, &subject->result))
      continue;
    if (!kind_fails_batch(result_class(&other->result)) &&
        signature_early(sifter->session->arena, sifter->known->step, &other->result))
      return true;
    size_t missing = 0;
    for (size_t a = 0; a < other->function->count; a++) {
      const Node *node = &other->function->nodes[a];
      size_t b = 0;
      while (b < subject->function->count && subject->function->nodes[b].op != node->op)
        b++;
      missing += node_is_op(node) && b == subject->function->count;
    }
    if (missing == 0)
      return true;
  }
  return false;
}

// Invalid output that the tool places itself is cheap, and so is a known failure among the few
// cases that are kept out of the main batch.
static FaultCost cost_of(const Sifter *sifter, const Case *subject) {
  const Driver *driver = sifter->known->step->driver;
  Kind kind = result_class(&subject->result);
  if (kind_is_wrong_code(kind))
    return COST_NONE;
  bool cheap = (kind == KIND_INVALID_OUTPUT && driver->many_invalid) ||
               (kind == KIND_REJECTS_VALID && driver->robust) ||
               known_risk(sifter->known, subject->function) >= sifter->seldom;
  return cheap ? COST_SMALL : COST_BATCH;
}

static void sift(Sifter *sifter, const Case *subject) {
  const Result *result = &subject->result;
  Explanation known = {sift_known_at_once(sifter, result), FIT_WHOLE};
  // Such a case has no pattern to add, and can hide nothing.
  bool is_settled = known.signature && !kind_fails_batch(result_class(result));
  if (!known.signature)
    known = known_explain(sifter->known, &QUERY_OF(subject));
  // It was sent in spite of a pattern, and failed as that foretold.
  is_settled |= known.fit == FIT_WHOLE && kind_fails_batch(result_class(result)) &&
                known_predicts_failure(sifter->known, &(Query){subject->function});
  if (is_settled || is_covered(sifter, subject) ||
      !budget_takes(&sifter->budget, known.fit, cost_of(sifter, subject))) {
    add_hit(sifter, known.signature);
    return;
  }
  ARENA_PUSH(sifter->session->arena, sifter->suspects, sifter->count,
             (Suspect){.step = sifter->known->step,
                       .now = *subject,
                       .original = subject->function,
                       .doubted = known.fit == FIT_WHOLE});
}

static int compare_sizes(const void *left, const void *right) {
  const Case *a = *(const Case *const *)left;
  const Case *b = *(const Case *const *)right;
  if (a->function->count != b->function->count)
    return a->function->count < b->function->count ? -1 : 1;
  return strcmp(a->function->name, b->function->name);
}

static void report(Sifter *sifter, Suspect *suspect) {
  Finding finding;
  if (suspect->explained) {
    add_hit(sifter, suspect->explained);
    suspect->lost = false;
  } else if (!suspect->lost &&
             describe_finding(sifter->session, suspect, NULL, sifter->known, &finding)) {
    JobResult *job_result = sifter->job_result;
    ARENA_PUSH(sifter->session->arena, job_result->findings, job_result->finding_count, finding);
    known_learn(sifter->known, &finding);
  }
}

void sift_cases(Sifter *sifter, Case *const *cases, size_t count) {
  Case **diverging = NULL;
  size_t found = 0;
  for (size_t i = 0; i < count; i++)
    if (result_diverges(&cases[i]->result))
      ARENA_PUSH(sifter->session->arena, diverging, found, cases[i]);
  if (found == 0)
    return;
  qsort((void *)diverging, found, sizeof *diverging, compare_sizes);
  // The smallest go first, but doubt falls on the largest: it has most room for a second cause.
  bool doubts = sifter->budget.doubts;
  for (size_t i = 0; i < found; i++) {
    sifter->budget.doubts = doubts && i + 1 == found;
    sift(sifter, diverging[i]);
  }
  triage_all(sifter->session, sifter->suspects, sifter->count, sifter->known);
  for (size_t i = 0; i < sifter->count; i++)
    report(sifter, &sifter->suspects[i]);
}
