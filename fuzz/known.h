// What a target knows of the references' faults: the known list, and the shapes that it has learnt
// since it started. It decides which divergences are news.
#pragma once

#include "base/map.h"
#include "check/domain.h"
#include "triage/known.h"

typedef struct {
  Arena arena;
  Map signatures;
  KnownSet *shapes; // for each step
  size_t step_count;
} Lore;

// Reads the list that KNOWN_VARIABLE names. The steps are of one domain.
bool lore_open(Lore *lore, const Step *const *steps, size_t count, Error *error);
// Whether the function looks like one that crashes the step.
bool lore_foresees(const Lore *lore, const Step *step, const Function *function);
// Whether a divergence is a new finding, which is known from then on. It is reduced only where no
// signature or shape explains it.
bool lore_is_news(Lore *lore, Session *session, const Step *step, const Case *subject,
                  Finding *finding);
