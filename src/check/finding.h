// A reduced divergence, as text: all that a findings folder needs to know of it.
#pragma once

#include "semantics/verdict.h"

// Raise this when a release spells signatures or patterns in another way. Stored findings of
// another scheme then get theirs anew, from their cases, and keep their IDs.
enum { FINDING_SCHEME = 1 };

// Strings that do not apply are NULL.
typedef struct {
  const char *signature; // one line; the same for one cause on every night, shard and version
  const char *domain;
  const char *tool, *pass, *target;
  Kind kind;
  Verdict verdict;
  Blame blame;
  const char *title;
  const char *const *command; // Step.argv of the pass at fault
  const char *tool_version;
  const char *extension; // of the case, without the dot
  const char *reduced, *original;
  const char *after;  // what the reference made of the reduced case
  const char *output; // what it said; for a crash, with a symbolised stack
  bool hasty;         // its cause was known, so a stack was not symbolised, nor a hang waited out
  const char *reason;
  const Witness *witness;
  const char *const *witness_types; // the element type of each argument: see type_from_name
  const char *result_type;          // likewise, of the result that differs
  const char *expected, *observed;
  const char *repro; // the whole of repro.sh
  // The one step of the pass that brings the fault in, where the tool lets it be isolated: the name
  // of its pattern, machine pass or function, and the code just before and just after it.
  const char *rewrite;
  const char *rewrite_before, *rewrite_after;
  const char *run_line; // the command on "%s", as a lit test would run it
  // One line each, in a form that is the domain's own: what other cases of this cause look like.
  // A campaign hands them back as Known, so that it pays for each cause once.
  const char **patterns;
  size_t pattern_count;
} Finding;

typedef struct {
  const char *signature;
  const char *pattern; // one that the domain cannot read is ignored
} Known;
