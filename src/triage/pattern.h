// The patterns of functions. A pattern is a reduced case without all that its fault does not need,
// as one line of text.
#pragma once

#include "triage/known.h"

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
// Its Query has a Function for its subject, and a Result for its fault.
extern const PatternSyntax function_patterns;

typedef enum {
  RISK_NONE,
  RISK_OPS,     // it has the ops of a known failure, however they are connected
  RISK_TYPE,    // see KnownSet.crash_prone
  RISK_DECLINE, // see PlanRow.may_decline
  RISK_COUNT,
} Risk;

// That a function fails its batch, though no pattern predicts it.
Risk known_risk(const KnownSet *set, const Function *function);
// The same set, with only those patterns whose failure spoils a batch. Every case of a job is held
// against these, and under a robust tool they are few.
KnownSet known_costly(const KnownSet *set);
// Sets KnownSet.crash_prone, from the patterns added so far.
void known_find_crash_prone(KnownSet *set);
// Whether the function has a value of such a class.
bool known_is_crash_prone(const KnownSet *set, const Function *function);

// The class of a type's shape, as signatures name it; "" for a scalar.
const char *shape_class(const Dialect *dialect, Type type);

// A set of ops that may hold too many. It rules out most patterns before any matching.
typedef unsigned __int128 OpMask;

typedef struct {
  OpMask mask;
  const char **ops; // their names; none for a leaf
  size_t op_count;
  char constant; // its class, or 0
  uint32_t predicates, flags, callee;
  unsigned modes;
  Type element;
  bool any_element;
  const char *shape;
  size_t operand_count;
  uint8_t operands[NODE_MAX_OPERANDS];
} PatternNode;

typedef struct {
  Kind kind;
  Blame blame;
  bool predicts_failure; // it was seen under this very command, or one that it includes
  bool costly;           // and it spoils the batch that it is in
  // Of its last ops. Every case meets every pattern, and the nodes are too large to be read for
  // that.
  uint8_t mask_count;
  OpMask masks[4];
  PatternNode *nodes;
  size_t count;
} Pattern;
