// A reduced divergence as a Finding: its texts, its rewrite and its scripts.
#include "check/control.h"
#include "check/domain.h"
#include "triage/explain.h"
#include "triage/isolate.h"
#include "triage/script.h"

static const char *as_text(Session *session, const Step *step, const Function *function) {
  Function *named = function_clone(session->arena, function);
  named->name = "f";
  Text text = {.arena = session->arena};
  const Function *shown = named;
  return domain_print(session, step->domain, step, &shown, 1, &text, NULL) ? text_string(&text)
                                                                           : NULL;
}

static const char *element_name(Arena *arena, Type type) {
  Text text = {.arena = arena};
  type_print_element(&text, type);
  return text_string(&text);
}

static void describe_witness(Arena *arena, const Case *reduced, Finding *finding) {
  const Function *function = reduced->function;
  Value *arguments = NULL;
  size_t count = function_arguments(arena, function, &arguments);
  const char **types = ARENA_NEW(arena, const char *, count + 1);
  for (size_t i = 0; i < count; i++)
    types[i] = element_name(arena, function_type(function, arguments[i]));
  finding->witness_types = types;
  if (reduced->result.kind != KIND_WRONG_EXCEPTIONS &&
      reduced->result.result < function->result_count)
    finding->result_type =
        element_name(arena, function_type(function, function->results[reduced->result.result]));
}

// NULL unless it crashes again. This run starts the tool anew, as repro.sh does, and a read of
// memory that was never written may crash only a fork of a loaded copy.
static const char *symbolised(Session *session, const Suspect *suspect) {
  Step step = *suspect->step;
  step.symbolise = true;
  Result result = shrink_try(session, &step, suspect->now.function);
  if (result.kind != KIND_CRASH)
    return NULL;
  return result.output ? result.output : "";
}

// The site goes first, where no limit on patterns can drop it.
static void describe_rewrite(Session *session, const Suspect *suspect, const KnownSet *known,
                             Finding *finding) {
  Arena *arena = session->arena;
  Isolation isolation = isolate_rewrite(session, suspect, finding->reduced,
                                        finding->kind == KIND_CRASH ? finding->output : NULL);
  finding->rewrite = isolation.rewrite;
  finding->rewrite_before = isolation.before;
  finding->rewrite_after = isolation.after;
  if (known)
    finding->variant_of =
        known_relative(known, &QUERY_OF(&suspect->now), finding->signature, isolation.site);
  if (!isolation.site)
    return;
  finding->patterns = NULL;
  finding->pattern_count = 0;
  ARENA_PUSH(arena, finding->patterns, finding->pattern_count, isolation.site);
  for (size_t i = 0; i < suspect->pattern_count; i++)
    ARENA_PUSH(arena, finding->patterns, finding->pattern_count, suspect->patterns[i]);
}

bool describe_finding(Session *session, const Suspect *suspect, const char *original,
                      const KnownSet *known, Finding *finding) {
  Arena *arena = session->arena;
  const Step *step = suspect->step;
  const Result *result = &suspect->now.result;
  Function *function = function_clone(arena, suspect->now.function);
  function->name = suspect->verbatim ? function->name : "f";
  const char *signature = signature_of(arena, suspect);
  bool was_known = known && known_has(known, signature);
  bool quick = was_known || session->settings->in_process;
  bool replays = result->kind == KIND_CRASH && !quick && !suspect->verbatim;
  *finding = (Finding){
      .signature = signature,
      .domain = step->domain->name,
      .tool = step->driver->name,
      .pass = step->pass,
      .target = step->target[0] ? step->target : NULL,
      .kind = result->kind,
      .verdict = result->verdict,
      .blame = result->blame,
      .command = step->argv,
      .tool_version = step->version,
      .extension = step->domain->extension,
      .reduced = suspect->verbatim ? suspect->verbatim : as_text(session, step, function),
      .original =
          original || !suspect->original ? original : as_text(session, step, suspect->original),
      .makeup = makeup_of(arena, function),
      .output = replays ? symbolised(session, suspect) : result->output,
      .hasty = quick && (result->kind == KIND_CRASH || result->kind == KIND_HANG),
      .reason = result->reason,
      .witness = result->witness,
      .expected = result->expected,
      .observed = result->observed,
      .was_known = was_known,
      .patterns = suspect->patterns,
      .pattern_count = suspect->pattern_count,
  };
  if (result->after && result->after->dialect->print == function->dialect->print &&
      function_verify(result->after, NULL) == VALIDITY_VALID)
    finding->after = as_text(session, step, result->after);
  if (result->witness)
    describe_witness(arena, &suspect->now, finding);
  finding->original = finding->original ? finding->original : finding->reduced;
  if (!finding->reduced || (replays && !finding->output))
    return false;
  explain_finding(arena, suspect, finding);
  if (session->settings->ids_only)
    return control_tool(session, step);
  script_write(session, step, &(Case){function, *result}, finding);
  if (result->routine && step->driver->library_test)
    finding->library_test = step->driver->library_test(arena, step, result->routine);
  if (!suspect->verbatim && !was_known)
    describe_rewrite(session, suspect, known, finding);
  return control_tool(session, step);
}
