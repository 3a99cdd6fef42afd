#include "domains/fortran/fortran.h"

#include <strings.h>

#include "base/embed.h"
#include "base/file.h"
#include "check/control.h"
#include "dialects/fortran/program.h"
#include "domains/fortran/describe.h"
#include "domains/fortran/survey.h"
#include "domains/fortran/trial.h"

// Reducing one takes longer than checking a hundred calls, and the next job finds the others again.
// A build that fails has no such limit: it is paid for again and again until its pattern is known.
enum { FINDINGS_PER_JOB = 3 };

static bool claims(const Source *source) {
  static const char *const extensions[] = {".f90", ".f95", ".f03", ".f08", ".f18", ".f", ".for"};
  const char *extension = strrchr(file_base_name(source->name), '.');
  for (size_t i = 0; extension && i < COUNT_OF(extensions); i++)
    if (strcasecmp(extension, extensions[i]) == 0)
      return true;
  return str_starts(source->text, "! arithfuzz program ");
}

// A fuzzing engine's input stands for one call.
static FortranCall *draw_calls(Arena *arena, const FortranMenu *menu, uint64_t seed, Str bytes,
                               size_t *count) {
  Choice choice = bytes.data ? choice_from_bytes(bytes) : choice_from_seed(seed);
  *count = bytes.data ? 1 : *count;
  FortranCall *calls = ARENA_NEW(arena, FortranCall, *count);
  for (size_t i = 0; i < *count; i++)
    calls[i] = fortran_draw_call(&choice, menu);
  return calls;
}

static FortranTypeSet admitted(Arena *arena, const CaseFilter *filter, FortranTypeSet types) {
  for (size_t i = 0; filter && i < FORTRAN_TYPE_COUNT; i++)
    if (!filter_admits(arena, filter, NULL, describe_makeup(&fortran_types[i])))
      types &= ~((FortranTypeSet)1 << i);
  return types;
}

static void explore(Session *session, const Job *job, JobResult *job_result) {
  Arena *arena = session->arena;
  *job_result = (JobResult){0};
  FortranMenu menu;
  if (!fortran_menu(admitted(arena, job->step->filter, flang_types(job->step)), job->ops,
                    job->types, &menu, NULL))
    return;
  size_t count = job->cases;
  const FortranCall *calls = draw_calls(arena, &menu, job->seed, job->bytes, &count);
  survey_calls(&(Flang){session, job->step, .argv = job->step->argv}, job, calls, count,
               budget_of(job, FINDINGS_PER_JOB, SIZE_MAX), job_result);
  if (job_result->checked == 0)
    control_tool(session, job->step);
}

static Checked checked_from(Arena *arena, Finding finding) {
  return (Checked){.result = describe_result(&finding),
                   .finding = arena_copy(arena, &finding, sizeof finding)};
}

// The file's own text decides the verdict. Its choices serve to find and reduce the call at fault.
static Checked check_generated(const Flang *flang, FlangInput input, const FortranCall *calls,
                               size_t count, bool reduce) {
  Arena *arena = flang->session->arena;
  const FortranCall *only = count == 1 ? calls : NULL;
  FlangFault fault = trial_program(flang, input, only);
  if (!fault.stage)
    return (Checked){.result = {.verdict = VERDICT_AGREE, .inputs = MAX(count, 1)}};
  JobResult job_result = {0};
  if (count > 1 || (only && reduce && !fault_declines(&fault)))
    survey_calls(flang, &(Job){0}, calls, count, (TriageBudget){1, 1}, &job_result);
  for (size_t i = 0; i < job_result.finding_count; i++)
    if (job_result.findings[i].verdict == VERDICT_DIVERGE || i + 1 == job_result.finding_count)
      return checked_from(arena, job_result.findings[i]);
  if (fault_declines(&fault))
    return (Checked){.result = result_unsupported(fault.cause)};
  return checked_from(arena, describe_program(flang, input.text, only, &fault));
}

// It is never run. Of what the linker misses, only the runtime's entries count: the rest of the
// program may be in other files.
static bool check_foreign(const Flang *flang, FlangInput input, bool edited, Checked *checked,
                          Report *report) {
  Arena *arena = flang->session->arena;
  FortranUses uses;
  FlangFault fault = flang_compile(flang, input, &uses);
  if (fault.kind == KIND_REJECTS_VALID) {
    ARENA_PUSH(arena, report->errors, report->error_count,
               arena_printf(arena, "%s: %s rejects it:\n%.*s", input.name, flang->argv[0],
                            STR_ARG(str_trim(str_of(fault.output)))));
    return false;
  }
  if (!fault.stage) {
    fault = flang_link(flang);
    if (fault.kind == KIND_NONE || fault.kind == KIND_REJECTS_VALID)
      fault = trial_declarations(arena, &uses, NULL);
  }
  if (fault.kind) {
    *checked = checked_from(arena, describe_program(flang, input.text, NULL, &fault));
    return true;
  }
  const char *reason = arena_printf(
      arena,
      "values were not checked, as %s; it compiles, and %zu of %zu REDUCE signatures are known "
      "and right",
      edited ? "it was edited after arithfuzz generated it" : "arithfuzz did not generate it",
      uses.declaration_count, uses.declaration_count + uses.unknown_count);
  *checked = (Checked){.result = result_unsupported(fault.stage ? fault.cause : reason)};
  return true;
}

static const FortranCall *call_of_lacking_type(const Step *step, const FortranCall *calls,
                                               size_t count) {
  for (size_t i = 0; i < count; i++)
    if (!(flang_types(step) >> calls[i].traits[TRAIT_TYPE] & 1))
      return &calls[i];
  return NULL;
}

static void check(Session *session, const Step *step, const Source *source, bool reduce,
                  Report *report) {
  Arena *arena = session->arena;
  Flang flang = {session, step, .argv = step->argv};
  FlangInput input = {source->text, source->name};
  FortranCall *calls = NULL;
  size_t count = 0;
  FortranOrigin origin = fortran_read_header(arena, source->text, &calls, &count);
  const FortranCall *lacking = call_of_lacking_type(step, calls, count);
  Checked checked = {0};
  *report = (Report){0};
  if (lacking)
    checked.result = result_unsupported(
        arena_printf(arena, "%s has no %s", step->argv[0], fortran_call_type(lacking)->name));
  else if (origin == ORIGIN_GENERATED)
    checked = check_generated(&flang, (FlangInput){.text = source->text}, calls, count, reduce);
  else if (!check_foreign(&flang, input, origin == ORIGIN_EDITED, &checked, report))
    return;
  if (result_diverges(&checked.result))
    control_tool(session, step);
  ARENA_PUSH(arena, report->items, report->count, checked);
}

// With no compiler to ask, what can stop a whole program from building comes only by name: the
// types that are not on every target, and the ways to give OPERATION that Flang does not implement.
static bool generate(Session *session, const Domain *domain, const GenRequest *request, Text *out,
                     Error *error) {
  (void)domain;
  if (request->invalid)
    return error_set(error, "the fortran domain generates only conforming programs");
  if (request->count > FORTRAN_MAX_CALLS)
    return error_set(error, "a Fortran program holds at most %d calls", FORTRAN_MAX_CALLS);
  FortranTypeSet types = ((FortranTypeSet)1 << FORTRAN_TYPE_COUNT) - 1;
  if (!request->types && !(request->filter && request->filter->only_types))
    types &= ~fortran_types_named("unsigned,real(2),real(3),real(10),real(16),"
                                  "complex(2),complex(3),complex(10),complex(16)");
  types = admitted(session->arena, request->filter, types);
  if (!types)
    return error_set(error, "the filters leave no Fortran case");
  FortranMenu menu;
  if (!fortran_menu(types, request->ops, request->types, &menu, error))
    return false;
  menu.omitted[TRAIT_PROCEDURE] =
      1U << PROCEDURE_DUMMY | 1U << PROCEDURE_DUMMY_POINTER | 1U << PROCEDURE_BIND_C;
  size_t count = request->count;
  const FortranCall *calls =
      draw_calls(session->arena, &menu, request->seed, request->bytes, &count);
  text_add_str(out, count == 1 ? fortran_lone_program(session->arena, calls, true)
                               : fortran_program(session->arena, calls, count).text);
  return true;
}

EMBED(fortran_plan, "corpus/plans/fortran.plan");

const Domain domain_fortran = {
    .name = "fortran",
    .extension = "f90",
    .claims = claims,
    .drivers = (const Driver *const[]){&flang_driver, NULL},
    .plan = fortran_plan,
    .explore = explore,
    .check = check,
    .generate = generate,
};
