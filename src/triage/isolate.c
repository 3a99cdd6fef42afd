#include "triage/isolate.h"

#include "check/attempt.h"
#include "triage/script.h"

enum { GROWTH = 4, MAX_STEPS = 1 << 12 };

// The suspect under a pass that stops after so many steps.
typedef struct {
  Step step;
  size_t steps;
  Result result;
  bool shows; // its fault
} Cut;

static Cut cut_at(Session *session, const Suspect *suspect, const Stepper *stepper, size_t steps) {
  Arena *arena = session->arena;
  const Case *now = &suspect->now;
  Cut cut = {*suspect->step, steps};
  cut.step.argv = argv_join(arena, cut.step.argv, ARGV(stepper->limit(arena, steps)));
  cut.result =
      shrink_try(session, &cut.step, inputs_as_hints(arena, now->function, now->result.input));
  cut.shows = shrink_same(&now->result, &cut.result);
  return cut;
}

// Finds two neighbouring cuts, of which the first is right and the second shows the fault. A pass
// that is cut short may fail in a way of its own, which is neither.
static bool bisect(Session *session, const Suspect *suspect, const Stepper *stepper, Cut *good,
                   Cut *bad) {
  *good = cut_at(session, suspect, stepper, 0);
  // A tool that lacks the option rejects it, and its verifier is then asked about the case.
  if (good->shows || (good->result.output && good->result.kind != KIND_CRASH))
    return false;
  *bad = cut_at(session, suspect, stepper, stepper->usual);
  while (!bad->shows && bad->steps < MAX_STEPS && !session->broken) {
    *good = *bad;
    *bad = cut_at(session, suspect, stepper, GROWTH * good->steps);
  }
  while (bad->shows && bad->steps - good->steps > 1 && !session->broken) {
    Cut middle = cut_at(session, suspect, stepper, (good->steps + bad->steps) / 2);
    *(middle.shows ? bad : good) = middle;
  }
  return bad->shows && good->result.verdict == VERDICT_AGREE;
}

static bool has_op(const Function *function, const Op *op) {
  for (size_t i = 0; i < function->count; i++)
    if (function->nodes[i].op == op)
      return true;
  return false;
}

// The ops that a step brings in. Its casts follow from the types at hand, and are left out.
static const char *change_of(Arena *arena, const Function *before, const Function *after) {
  Text text = {.arena = arena};
  for (const Node *node = after->nodes; node < after->nodes + after->count; node++) {
    bool is_cast =
        node->operand_count == 1 && !type_equal(node->type, function_operand(after, node, 0)->type);
    if (node_is_op(node) && !is_cast && !has_op(before, node->op))
      text_printf(&text, "+%s", node->op->name);
  }
  return text_string(&text);
}

// What tells a rewrite from all others. A name alone joins too much: one pattern serves many ops,
// and one machine pass has many rules. Even one call serves many ops in a code generator, and so
// does one that only puts another analysis's answer in an op's place.
static const char *place_of(Arena *arena, const Suspect *suspect, Rewrite rewrite, const Cut *good,
                            const Cut *bad) {
  Essence essence = signature_essence(arena, suspect, true);
  const char *kind = kind_names[suspect->now.result.kind];
  const Function *before = good->result.after ? good->result.after : suspect->now.function;
  const Function *after = bad->result.after;
  const char *change = after ? change_of(arena, before, after) : essence.marks;
  bool is_shared = suspect->step->mode == STEP_EXECUTE ||
                   (after && !change[0] && function_op_count(after) < function_op_count(before));
  if (rewrite.place)
    return arena_printf(arena, "%s|%s|%s", rewrite.place, is_shared ? essence.root : "", kind);
  return rewrite.name ? arena_printf(arena, "%s|%s|%s", essence.root, kind, change) : NULL;
}

static Rewrite isolate_step(Session *session, const Suspect *suspect, const char *text,
                            Isolation *isolation) {
  const Step *step = suspect->step;
  Rewrite found = {.is_coarse = true};
  for (const Stepper *const *stepper = step->driver->steppers;
       stepper && *stepper && found.is_coarse; stepper++) {
    Cut good;
    Cut bad;
    if (!bisect(session, suspect, *stepper, &good, &bad))
      continue;
    Rewrite rewrite = (*stepper)->name(session, step, str_of(text), bad.steps);
    if (!rewrite.name && found.name)
      break;
    found = rewrite;
    isolation->before = script_listing(session, &good.step, text);
    isolation->after = script_listing(session, &bad.step, text);
    found.place = place_of(session->arena, suspect, rewrite, &good, &bad);
  }
  return found;
}

// Many ops and types end in one fatal error or trap, so there the stack is not enough. A failure to
// select names its op itself.
static Rewrite isolate_crash(Session *session, const Suspect *suspect, const char *dump) {
  const Step *step = suspect->step;
  Rewrite rewrite = step->driver->read_stack(session, step, dump);
  Str cause = str_of(suspect->now.result.cause);
  Essence essence = signature_essence(session->arena, suspect, true);
  bool is_deliberate = str_starts(cause, "LLVM ERROR") || str_starts(cause, "unreachable") ||
                       str_is(cause, "signal TRAP") || str_is(cause, "signal ILL");
  if (rewrite.place && is_deliberate)
    rewrite.place =
        arena_printf(session->arena, "%s|%s|%s", rewrite.place,
                     str_find(cause, "Cannot select ") ? "" : essence.root, essence.marks);
  return rewrite;
}

Isolation isolate_rewrite(Session *session, const Suspect *suspect, const char *text,
                          const char *dump) {
  Arena *arena = session->arena;
  const Step *step = suspect->step;
  const Result *result = &suspect->now.result;
  Isolation isolation = {0};
  Rewrite rewrite = {0};
  bool has_steps = step->mode == STEP_TRANSFORM
                       ? result->kind != KIND_HANG
                       : step->mode == STEP_EXECUTE && result->witness && result->kind != KIND_HANG;
  if (result->routine)
    rewrite = (Rewrite){result->routine->name, ""};
  else if (has_steps && result->blame == BLAME_REFERENCE && !session->settings->linked &&
           !session->settings->in_process)
    rewrite = isolate_step(session, suspect, text, &isolation);
  if (!rewrite.name && dump && step->driver->read_stack)
    rewrite = isolate_crash(session, suspect, dump);
  // One omission makes a pass write invalid output for many ops: it forgets a type, or a flag.
  const char *marks = signature_essence(arena, suspect, true).marks;
  if (!rewrite.place && result->kind == KIND_INVALID_OUTPUT && result->cause && marks[0] &&
      strcmp(marks, "constants") != 0)
    rewrite.place = arena_printf(arena, "%s|%s", step->pass, marks);
  isolation.rewrite = rewrite.name;
  const char *symptom = signature_symptom(result);
  if (rewrite.place && result->verdict == VERDICT_DIVERGE)
    isolation.site = known_site(arena, rewrite.name,
                                arena_printf(arena, "%s|%s|%s|%s|%s", step->driver->name,
                                             step->target, kind_names[kind_class(result->kind)],
                                             rewrite.place, symptom ? symptom : ""));
  return isolation;
}
