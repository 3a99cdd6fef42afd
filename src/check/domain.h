// A domain, as commands and campaigns see it. Those with a dialect share the ssa_ functions.
#pragma once

#include "check/finding.h"
#include "check/history.h"
#include "check/plan.h"

typedef struct Bytecode Bytecode;

// One batch of a campaign. The same job on the same tools always gives the same result.
typedef struct {
  const Step *step; // probed
  uint64_t seed;
  size_t cases;
  Str bytes; // if `data` is set: the one case that a fuzzing engine's input stands for
  const char *ops, *types; // see Features.wanted_ops
  const Known *known;      // of this domain
  size_t known_count;
  const Function *const *corpus; // valid functions to mutate
  size_t corpus_count;
  bool saturated; // the step has long found nothing new, so less is spent near its known faults
  const History *solved; // see JobResult.solved; NULL: the solver is not asked
  uint32_t time;         // at which to look there
  // Under coverage: see campaign/steering.h.
  const Covering *covering; // for the batch alone: triage runs the plain tool
  const Function **given;   // the first cases, as they are
  size_t given_count;
  const Function **parents; // of this share of the others
  size_t parent_count;
  unsigned parent_percent;
} Job;

typedef struct {
  const char *name;
  size_t count;
  size_t unsupported; // of those
} Counter;

typedef struct {
  Counter *items;
  size_t count;
} Counters;

// A tool's input on which it diverged, though no case of it does so alone.
typedef struct {
  const char *text;
  Kind kind;
} JointCase;

typedef struct {
  size_t cases; // generated; the next four are among them
  size_t unsupported;
  size_t avoided; // not sent, as they look like a known crash
  size_t changed; // by the reference
  size_t checked; // their values were compared
  size_t inputs;
  double triage_seconds; // CPU time of bisecting and reducing, tools included
  Counters ops, types;   // cases that hold each
  Counters notes;        // cases for each reason to be unsupported, or to be checked only in part
  Counters avoided_for;  // avoided cases, by the signature or the risk that kept them back
  Counters hits;         // divergences that match a Known, by signature
  uint64_t *rewrites;    // a hash for each kind of change that the reference made
  size_t rewrite_count;
  uint64_t *solved; // the same for those that the solver was given
  size_t solved_count;
  Finding *findings; // each is one more hit; its signature may be known, with other shapes
  size_t finding_count;
  JointCase joint;   // `text` is NULL if there was none
  Case *const *sent; // the Nth that was generated is named "fN"
  size_t sent_count;
  bool off_focus; // the run has a focus, and no case reached it
} JobResult;

// A function of a user's file, or the whole of a Fortran one.
typedef struct {
  const char *function; // may be NULL
  Result result;
  const Finding *finding; // for a divergence, if that was asked for
  const Function *code;   // NULL where the domain has no dialect
  const char *unreduced;  // why the finding holds the function as it was, or NULL
} Checked;

typedef struct {
  Checked *items;
  size_t count;
  // Input that is bad for this step (a syntax error, or a function that both sides reject where a
  // pass was asked for), each with its place and a caret.
  const char **errors;
  size_t error_count;
} Report;

// Some functions of a parsed file, which a tool can be given without the others.
typedef struct {
  const Chunk *chunk;
  size_t first, count;
} FilePart;

typedef struct {
  uint64_t seed;
  size_t count;
  bool invalid;
  const char *ops, *types;
  Str bytes;                // as in Job
  const CaseFilter *filter; // may be NULL
} GenRequest;

struct Domain {
  const char *name;
  const char *extension;     // of a case as text
  const char *comment;       // what starts one there
  const char *specification; // as a report names it: "LangRef"
  // Whether a file is this domain's, by its name or else its content.
  bool (*claims)(const Source *source);
  const Bytecode *bytecode;     // the toolchain's binary form of such a file, or NULL
  const Dialect *dialect;       // NULL for Fortran
  const Driver *const *drivers; // NULL-terminated
  // The oldest major version whose rules of validity are the own verifier's; 0 if a standard has
  // them.
  unsigned rules_since;
  const char *plan;           // the text of its file in corpus/plans/
  const PlanHook *plan_hooks; // may be NULL

  // Results are in the session's arena. Look at Session.broken afterwards.
  void (*explore)(Session *session, const Job *job, JobResult *job_result);
  // `reduce` asks for a Finding with every divergence.
  void (*check)(Session *session, const Step *step, const Source *source, bool reduce,
                Report *report);
  // One module, as text.
  bool (*generate)(Session *session, const Domain *domain, const GenRequest *request, Text *out,
                   Error *error);

  // Optional, for a dialect that is binary. `step` may be NULL. `load` turns a user's file into
  // what Dialect.parse reads; `show` turns what Dialect.print writes into text.
  bool (*load)(Session *session, const Step *step, Source *source, Error *error);
  bool (*show)(Session *session, const Step *step, Str *module, Error *error);
  // Optional, where a module has properties of its own. `write` stands for Dialect.print under a
  // step. A tool gets only functions of one `module_kind` together. `can_print` tells whether a
  // function can follow `first`, which may be itself, in a module that is for no step.
  void (*write)(Text *out, const Step *step, const Function *const *functions, size_t count);
  uint64_t (*module_kind)(const Function *function);
  bool (*can_print)(Session *session, const Function *first, const Function *function);
  // Optional: sees every divergence, and may make it disputed or unsupported, with a reason.
  void (*review)(Arena *arena, const Step *step, const Function *function, Result *result);
  // Optional: whether a campaign draws another case in this one's place, as the step is sure to
  // teach nothing by it. Not asked where the user chose ops or types.
  bool (*should_skip)(const Step *step, const Function *function);
};

// NULL-terminated.
extern const Domain *const domains[];

const Domain *domain_named(Str name);
// Of the domains that share a tool, the last takes the widest range of files. NULL if none has it.
const Domain *domain_of_tool(const char *program, const char *as);
// Their names, with commas.
const char *domain_list(Arena *arena);
// The first that claims the file, or NULL.
const Domain *domain_of(const Source *source);
// Loads and parses a user's file, for a domain with a dialect. `step` may be NULL.
bool domain_read(Session *session, const Domain *domain, const Step *step, Source *source,
                 Module *module, Error *error);
// Functions as one module of text.
bool domain_print(Session *session, const Domain *domain, const Step *step,
                  const Function *const *functions, size_t count, Text *out, Error *error);
// `name` is borrowed.
void counters_add(Arena *arena, Counters *counters, const char *name, size_t count,
                  size_t unsupported);

void ssa_explore(Session *session, const Job *job, JobResult *job_result);
void ssa_check(Session *session, const Step *step, const Source *source, bool reduce,
               Report *report);
// Cuts a file of text, so that a long one can be checked bit by bit, and by many threads.
size_t ssa_parts(Arena *arena, const Module *module, FilePart **parts);
void ssa_check_part(Session *session, const Step *step, const Source *source, FilePart part,
                    bool reduce, Report *report);
bool ssa_generate(Session *session, const Domain *domain, const GenRequest *request, Text *out,
                  Error *error);
