// A shape is a reduced case with all that its fault does not need left out, as one line of text.
// A campaign does not reduce a divergence that holds a known shape, and does not send a case that
// holds the shape of a known crash.
#pragma once

#include "check/finding.h"
#include "check/step.h"

// What may change in one node of a reduced case, while its fault stays.
typedef struct {
  const Op **ops; // besides its own
  size_t op_count;
  uint32_t predicates; // likewise, as bits
  bool any_element;    // of the same class
} Generalisation;

// `generalisation` has an entry for each node, or is NULL.
const char *pattern_of(Arena *arena, const Step *step, const Function *function,
                       const Result *result, const Generalisation *generalisation);

typedef struct Pattern Pattern;

// The known set that can show under one step.
typedef struct {
  const Step *step;
  Pattern *patterns;
  size_t count;
  const char **crash_prone; // classes of type that few cases have, and that fail under many ops
  size_t crash_prone_count;
} KnownSet;

typedef enum {
  RISK_NONE,
  RISK_OPS,     // it has the ops of a known loud fault, however they are connected
  RISK_TYPE,    // see KnownSet.crash_prone
  RISK_DECLINE, // see PlanRow.may_decline
  RISK_COUNT,
} Risk;

void known_add(Arena *arena, KnownSet *set, const Known *known);
// Sets KnownSet.crash_prone, from the set added so far.
void known_find_crash_prone(Arena *arena, KnownSet *set);
// Whether the function has a value of such a class.
bool known_is_crash_prone(const KnownSet *set, const Function *function);
bool known_has(const KnownSet *set, const char *signature);
// The signature of a known crash, hang or invalid output that the function would run into, or NULL.
const char *known_predicts_failure(const KnownSet *set, const Function *function);
// That a function which holds no such shape fails its batch all the same.
Risk known_risk(const KnownSet *set, const Function *function);
// The signature of a known cause of this divergence, or NULL. `loosely` asks only for a shape's
// ops, however they are connected.
const char *known_explain(const KnownSet *set, const Function *function, const Result *result,
                          bool loosely);
// The class of a type's shape, as signatures name it; "" for a scalar.
const char *shape_class(const Dialect *dialect, Type type);
// Whether such a fault costs its whole batch.
static inline bool kind_fails_batch(Kind kind) {
  return kind == KIND_CRASH || kind == KIND_HANG || kind == KIND_INVALID_OUTPUT ||
         kind == KIND_LINK_FAILURE || kind == KIND_REJECTS_VALID;
}
// Divergences of one class may turn into each other while they are reduced.
static inline Kind kind_class(Kind kind) {
  return kind == KIND_MORE_UNDEFINED ? KIND_WRONG_VALUE : kind;
}
