// Which case of a batch reached a block, where the tool does not tell: the batch is run again, by
// halves.
#pragma once

#include "check/step.h"
#include "oracles/coverage.h"

typedef struct {
  Session *session;
  Coverage *coverage;
  const Covering *covering;
  const Step *step;
  int64_t budget; // in cases that may be run; what is left when it is done
  Hits found;
} Attribution;

// The N of a campaign's case, which is named "fN".
static inline uint32_t case_number(const Case *subject) {
  return board_case_number(subject->function->name, strlen(subject->function->name)) - 1;
}

// Adds a hit for each place that the budget lets it settle: of the first case that reaches it
// alone, or of HIT_NO_CASE if it takes several together. The places must have their breakpoints.
void attribute_places(Attribution *attribution, Case *const *cases, size_t case_count,
                      uint32_t *places, size_t place_count);
