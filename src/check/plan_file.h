// A plan as text: a step on each line. docs/plans.md has the format.
#pragma once

#include "base/source.h"
#include "ir/dialect.h"

typedef struct Domain Domain;
typedef struct Driver Driver;
typedef struct PlanRow PlanRow;

struct PlanRow {
  const Domain *domain;
  const Driver *driver;
  const char *program;          // NULL: the driver finds it
  const char *const *arguments; // NULL-terminated
  size_t index;                 // among the rows that were read with it
  size_t line;
  bool built_in;
  unsigned weight; // its share of a campaign, at the start
  // Later rows of the same tool and target include this row's work, so what shows here too is
  // this row's finding.
  bool basic;
  bool verifies; // its step will be a STEP_VERIFY; an engine's input is decoded before there is one
  const char *ops, *types; // lists to favour: see features_favour
  bool insists;            // every case holds one of each list, as the step changes no other
  bool confined;           // cases are drawn from the lists alone, as the step declines the rest
  Idiom opening;           // see Features.opening
  // Whether the step may decline a case, which fails its batch. Such cases are sent apart.
  bool (*may_decline)(const PlanRow *row, const Function *function);
  const char *host; // the list of flags that the processor must have, or NULL
};

// What a domain lets a line name. A list of them ends in one with no name.
typedef struct {
  const char *name;
  Idiom opening;
  bool (*may_decline)(const PlanRow *row, const Function *function);
} PlanHook;

typedef struct {
  PlanRow *items;
  size_t count;
} PlanRows;

// The rows for `domain`; every line is checked, whichever domain it is for. A line under no heading
// is for `domain` if that has its tool and is `chosen`, and else for domain_of_tool.
bool plan_file_read(Arena *arena, const Source *source, const Domain *domain, bool chosen,
                    PlanRows *rows, Error *error);
// Domain.plan.
PlanRows plan_file_built_in(Arena *arena, const Domain *domain);
// "opt -passes=gvn".
const char *plan_row_label(Arena *arena, const PlanRow *row);
