// A reduced divergence, as text: all that a findings folder needs to know of it.
#pragma once

#include "ir/makeup.h"
#include "semantics/verdict.h"

// Raise this when a release spells signatures or patterns in another way. Stored findings of
// another scheme then get theirs anew, from their cases, and keep their IDs.
enum { FINDING_SCHEME = 2 };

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
  Makeup makeup;            // of the reduced case
  const char *after;        // what the reference made of the reduced case
  const char *after_syntax; // "asm", where that is not in the syntax of the case
  const char *output;       // what it said; for a crash, with a symbolised stack
  bool hasty; // its cause was known, so a stack was not symbolised, nor a hang waited out
  const char *reason;
  const Witness *witness;
  const char *const *witness_types; // the element type of each argument: see type_from_name
  const char *result_type;          // likewise, of the result that differs
  const char *expected, *observed;
  const char *rule;         // for wrong code, why the specification forbids it
  const char *trace;        // the value of each op on the witness
  const char *repro;        // the whole of repro.sh
  const char *test;         // the whole of test.EXT
  const char *library_test; // for a library's fault, a C program that calls the routine alone
  // The one step of the pass that brings the fault in, where the tool lets it be isolated: the name
  // of its pattern, machine pass or function, and the code just before and just after it.
  const char *rewrite;
  const char *rewrite_before, *rewrite_after;
  const char *run_line; // the command on "%s", as a lit test would run it
  // One line each, in a form that is the domain's own: what other cases of this cause look like.
  // One may be its site: see known_site. A campaign hands them back as Known, so that it pays for
  // each cause once.
  const char **patterns;
  size_t pattern_count;
  bool was_known;         // by its signature
  const char *variant_of; // the signature of a known finding that probably has the same cause
} Finding;

// What to read first.
typedef enum {
  PRIORITY_WRONG_CODE = 1, // silent, on ordinary types
  PRIORITY_FAILURE,        // a crash, a hang or invalid output on those
  PRIORITY_EXOTIC,         // anything that needs more, and gaps in verifiers
  PRIORITY_DISPUTED,
} Priority;

static inline Priority finding_priority(const Finding *finding) {
  if (finding->verdict == VERDICT_DISPUTED)
    return PRIORITY_DISPUTED;
  if (finding->makeup.exotic || finding->kind == KIND_ACCEPTS_INVALID ||
      finding->kind == KIND_REJECTS_VALID)
    return PRIORITY_EXOTIC;
  return kind_is_wrong_code(finding->kind) ? PRIORITY_WRONG_CODE : PRIORITY_FAILURE;
}

// What a pattern starts with, if it is a site ("@REWRITE|PLACE"), or a glob that a person has
// written for the signatures of a cause's variants.
enum { KNOWN_SITE = '@', KNOWN_GLOB = '~' };

typedef struct {
  const char *signature;
  const char *pattern; // one that the domain cannot read is ignored
} Known;
