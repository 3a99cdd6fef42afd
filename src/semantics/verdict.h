// What a check concludes about one function.
#pragma once

#include "semantics/eval.h"

typedef enum {
  VERDICT_AGREE,
  VERDICT_DIVERGE,
  VERDICT_DISPUTED,
  VERDICT_UNSUPPORTED,
  VERDICT_COUNT
} Verdict;

typedef enum {
  KIND_NONE,
  KIND_WRONG_VALUE,
  KIND_MORE_UNDEFINED,
  KIND_WRONG_EXCEPTIONS,
  KIND_INVALID_OUTPUT,
  KIND_CRASH,
  KIND_HANG,
  KIND_ACCEPTS_INVALID,
  KIND_REJECTS_VALID,
  KIND_LINK_FAILURE,
  KIND_WRONG_SIGNATURE,
  KIND_COUNT
} Kind;

typedef enum { BLAME_REFERENCE, BLAME_OWN, BLAME_LIBRARY, BLAME_EMULATOR, BLAME_COUNT } Blame;

// What an `agree` rests on, weakest first.
typedef enum {
  EVIDENCE_NONE,       // no values were at stake
  EVIDENCE_SAMPLED,    // some of the inputs, or some of the choices
  EVIDENCE_EXHAUSTIVE, // all of both
  EVIDENCE_PROVED,     // the solver finds no difference
  EVIDENCE_UNCHANGED,  // the output is the same function
  EVIDENCE_COUNT
} Evidence;

// As JSON spells them. KIND_NONE and EVIDENCE_NONE have NULL.
extern const char *const verdict_names[VERDICT_COUNT];
extern const char *const kind_names[KIND_COUNT];
extern const char *const blame_names[BLAME_COUNT];
extern const char *const evidence_names[EVIDENCE_COUNT];

// An input on which a divergence shows.
typedef struct {
  size_t count;
  const char **arguments; // as `arithfuzz eval` takes them
  const char *rounding;   // NULL where it does not matter
  unsigned vl;            // in bits; 0 where it does not matter
  const char **choices;   // that the output makes: "op 1 (add) reads undef as 5"
  size_t choice_count;
} Witness;

typedef struct RoutineCall RoutineCall;

typedef struct {
  Verdict verdict;
  Kind kind;
  Blame blame;
  const char *reason; // the rule broken, why it is disputed, or why it is unsupported
  // What tells this fault from others, where the ops do not: a verifier's rule, or a crash's
  // assertion or top frames. Free of constants, paths and versions.
  const char *cause;
  const Witness *witness;
  const char *expected, *observed;
  const char *output;         // what the reference said, if it failed
  const RoutineCall *routine; // with BLAME_LIBRARY
  Evidence evidence;
  bool unanswered; // it ended well, and left the function out of its output
  // For the reducer and the campaign.
  const Inputs *input;   // the witness, as one input
  size_t result, lane;   // which differs
  const Function *after; // what the reference made of the function, if it could be read
  bool changed;          // whether that differs from the function
  size_t inputs;         // how many were compared
  size_t vacuous;        // of those, how many allow anything
  size_t blind;          // on how many others nothing could be compared
  size_t endless;        // of those, how many met the limit of steps
  size_t doubts;         // how many of either kind might still hide a difference
} Result;

// A library's routine that is wrong when it is called alone.
struct RoutineCall {
  const char *name;
  const Function *function; // what it should compute
  Result result;
};

static inline bool result_diverges(const Result *result) {
  return result->verdict == VERDICT_DIVERGE || result->verdict == VERDICT_DISPUTED;
}
static inline Result result_unsupported(const char *reason) {
  return (Result){.verdict = VERDICT_UNSUPPORTED, .reason = reason};
}
static inline Result result_unanswered(void) {
  return (Result){.verdict = VERDICT_UNSUPPORTED,
                  .reason = "the function is not in the output",
                  .unanswered = true};
}
static inline bool kind_is_wrong_code(Kind kind) {
  return kind >= KIND_WRONG_VALUE && kind <= KIND_WRONG_EXCEPTIONS;
}
