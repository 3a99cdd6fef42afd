// From a divergence to a finding: reduce it, name the pass at fault, and see what may change in it.
#pragma once

#include "triage/pattern.h"

typedef struct {
  uint64_t *items; // see Candidates.moves
  size_t count;
} Moves;

// A divergence on its way.
typedef struct {
  const Step *step; // becomes that of the pass at fault
  Case now;
  const Function *original;
  const Generalisation *generalisation; // for each node of `now`, once it is reduced
  const char **patterns;                // of the stages that it has been through
  size_t pattern_count;
  Moves kept, refused;   // the moves that kept the fault last round, and all that lost it
  const char *verbatim;  // the case's text, where it cannot be printed again
  bool doubted;          // a known pattern does not end its triage
  bool settled;          // no move is left at this stage
  bool lost;             // it does not show alone, or a known cause explains it
  const char *explained; // in that case, its signature
} Suspect;

// A Case that has diverged, for the known set.
#define QUERY_OF(subject)                                                                          \
  ((Query){(subject)->function, &(subject)->result, signature_symptom(&(subject)->result)})

// Whether two results tell of the same fault, as far as results can.
bool shrink_same(const Result *a, const Result *b);
// Reduces all suspects that are not lost; they share their runs of the tools. `avoided` has the
// known crashes of their step, and may be NULL.
void shrink_all(Session *session, Suspect *suspects, size_t count, const KnownSet *avoided,
                bool details);
// Checks one function alone, on enough inputs to reduce with, and with full patience for a hang.
Result shrink_try(Session *session, const Step *step, const Function *function);
// The same for a variant of a suspect whose fault is loud, as far as it takes to see that fault.
Result shrink_try_loud(Session *session, const Suspect *suspect, Function *function);
// Checks these functions, which it names, in one batch.
Case *shrink_try_all(Session *session, const Step *step, Function *const *functions, size_t count,
                     const KnownSet *avoided);

// Wrong flags often only follow from a wrong value that the case does not return. If an op gives
// one on the same witness, the suspect becomes that.
void culprit_value(Session *session, Suspect *suspect);

// Moves the suspect to the plainest step, or the single pass, that shows its fault.
void culprit_find(Session *session, Suspect *suspect);
// Sets Suspect.generalisation of all that are not lost.
void generalise_all(Session *session, Suspect *suspects, size_t count, const KnownSet *avoided);

// NULL if it depends on what the reduced case holds.
const char *signature_early(Arena *arena, const Step *step, const Result *result);
const char *signature_of(Arena *arena, const Suspect *suspect);
// The tool's own words for a failure, with which its signature ends; else NULL.
const char *signature_symptom(const Result *result);

// The last op that computes; else the last branch; else the last op; else VALUE_NONE.
Value signature_root(const Function *function);

// What a reduced case cannot lose.
typedef struct {
  const char *root;   // the last op; "" if there is none
  const char *others; // these two are sorted, and joined by commas
  const char *marks;  // flags, classes of type, and the like
} Essence;

// With `general`, an op that others of its family can replace has the family's name.
Essence signature_essence(Arena *arena, const Suspect *suspect, bool general);

// False if the case cannot be shown as text. `original` and `known` may be NULL. For a signature
// that is known, it leaves out the isolation and the symbolised stack.
bool describe_finding(Session *session, const Suspect *suspect, const char *original,
                      const KnownSet *known, Finding *finding);

// All the stages, for suspects of one step. A suspect that `known`, which may be NULL, explains
// half-way is lost.
void triage_all(Session *session, Suspect *suspects, size_t count, KnownSet *known);
