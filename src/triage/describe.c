// A reduced divergence as a Finding: its texts, its witness's types and its repro.sh.
#include "check/attempt.h"
#include "check/control.h"
#include "check/domain.h"
#include "triage/triage.h"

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

static void add_run(Text *out, Session *session, const Step *step, const char *file, Kind kind) {
  if (step->driver->print_run) {
    step->driver->print_run(out, session, step, file, kind);
    return;
  }
  text_add_command(out, step->argv);
  text_add_char(out, ' ');
  if (step->driver->print_operands)
    step->driver->print_operands(out, step, file);
  else
    text_add(out, file);
}

static void add_say(Text *out, const char *line) {
  text_add(out, "printf '%s\\n' ");
  text_add_shell_word(out, line);
  text_add_char(out, '\n');
}

static void add_witness(Text *out, const Result *result) {
  const Witness *witness = result->witness;
  Text line = {.arena = out->arena};
  text_add(&line, "== For f(");
  for (size_t i = 0; i < witness->count; i++)
    text_printf(&line, "%s%s", i ? ", " : "", witness->arguments[i]);
  text_add_char(&line, ')');
  if (witness->rounding)
    text_printf(&line, ", rounding %s", witness->rounding);
  if (witness->vl)
    text_printf(&line, ", %u-bit vectors", witness->vl);
  add_say(out, text_string(&line));
  add_say(out, arena_printf(out->arena, "the case gives:   %s", result->expected));
  for (size_t i = 0; i < witness->choice_count; i++)
    add_say(out, arena_printf(out->arena, "where, in the output, %s", witness->choices[i]));
  add_say(out, arena_printf(out->arena, "the output gives: %s", result->observed));
}

static const char *repro_of(Session *session, const Step *step, const Case *reduced) {
  Arena *arena = session->arena;
  const Result *result = &reduced->result;
  const char *file = arena_printf(arena, "case.%s", step->domain->extension);
  Text out = {.arena = arena};
  text_add(&out, "#!/bin/sh\n# Shows the fault with the reference's tools alone.\n"
                 "cd \"$(dirname \"$0\")\" || exit 2\n");
  Text body = {.arena = arena};
  if (step->driver->print_repro && step->driver->print_repro(&body, session, step, reduced)) {
    text_add_str(&out, text_str(&body));
    return text_string(&out);
  }
  text_printf(&out, "echo '== The case'\ncat %s\n", file);
  add_say(&out, arena_printf(arena, "== %s", step->label));
  Text run = {.arena = arena};
  add_run(&run, session, step, file, result->kind);
  bool hangs = result->kind == KIND_HANG;
  bool reads_back =
      result->kind == KIND_INVALID_OUTPUT && step->verifier && !step->driver->print_run;
  text_add(&out, reads_back ? "output=$(" : "");
  if (hangs)
    text_printf(&out, "timeout %g ", session->settings->timeout);
  if (hangs && step->driver->print_run)
    text_add_command(&out, ARGV("sh", "-c", text_string(&run)));
  else
    text_add_str(&out, text_str(&run));
  if (reads_back) {
    text_add(&out, ") && printf '%s\\n' \"$output\" &&\n  printf '%s\\n' \"$output\" | ");
    add_run(&out, session, step->verifier, "-", result->kind);
  }
  text_add(&out, "\necho \"== Exit status $?\"\n");
  if (result->witness)
    add_witness(&out, result);
  else if (result->reason)
    add_say(&out, arena_printf(arena, "== The rule: %s", result->reason));
  if (step->driver->print_proof)
    step->driver->print_proof(&out, session, step, reduced);
  return text_string(&out);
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

bool describe_finding(Session *session, const Suspect *suspect, const char *original, bool quick,
                      Finding *finding) {
  Arena *arena = session->arena;
  const Step *step = suspect->step;
  const Result *result = &suspect->now.result;
  Function *function = function_clone(arena, suspect->now.function);
  function->name = "f";
  Text run_line = {.arena = arena};
  add_run(&run_line, session, step, "%s", result->kind);
  bool replays = result->kind == KIND_CRASH && !quick && !suspect->verbatim;
  *finding = (Finding){
      .signature = signature_of(arena, suspect),
      .domain = step->domain->name,
      .tool = step->driver->name,
      .pass = step->pass,
      .target = step->target[0] ? step->target : NULL,
      .kind = result->kind,
      .verdict = result->verdict,
      .blame = result->blame,
      .title = signature_title(arena, suspect),
      .command = step->argv,
      .tool_version = step->version,
      .extension = step->domain->extension,
      .reduced = suspect->verbatim ? suspect->verbatim : as_text(session, step, function),
      .original =
          original || !suspect->original ? original : as_text(session, step, suspect->original),
      .output = replays ? symbolised(session, suspect) : result->output,
      .hasty = quick && (result->kind == KIND_CRASH || result->kind == KIND_HANG),
      .reason = result->reason,
      .witness = result->witness,
      .expected = result->expected,
      .observed = result->observed,
      .repro = repro_of(session, step, &(Case){function, *result}),
      .run_line = text_string(&run_line),
      .patterns = suspect->patterns,
      .pattern_count = suspect->pattern_count,
  };
  if (result->after && function_verify(result->after, NULL) == VALIDITY_VALID)
    finding->after = as_text(session, step, result->after);
  if (result->witness)
    describe_witness(arena, &suspect->now, finding);
  finding->original = finding->original ? finding->original : finding->reduced;
  return finding->reduced && (!replays || finding->output) && control_tool(session, step);
}
