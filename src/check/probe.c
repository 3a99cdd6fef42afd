// Asking a tool what it takes: one plain function for each op, flag and element type, and a splat.
#include "check/attempt.h"
#include "check/domain.h"
#include "generate/generate.h"

enum { MAX_FEATURES = 1024, COMMAND_TRIES = 4 };

// What a verifier refused, by position in features_all.
typedef struct {
  bool asked;
  bool ops[MAX_FEATURES], elements[MAX_FEATURES], splats;
  uint32_t flags[MAX_FEATURES];
} Refusals;

typedef struct {
  Case subject;
  bool *refused;
  uint32_t *flags;
  uint32_t flag;
} Question;

typedef struct {
  Question *items;
  size_t count;
} Questions;

static void add(Arena *arena, Questions *questions, Function *function, Question question) {
  if (!function || function_verify(function, NULL) != VALIDITY_VALID)
    return;
  function->name = arena_printf(arena, "f%zu", questions->count);
  question.subject.function = function;
  ARENA_PUSH(arena, questions->items, questions->count, question);
}

static void ask(Session *session, const Step *verifier, const Questions *questions) {
  Batch batch = {ARENA_NEW(session->arena, Case *, questions->count), questions->count,
                 .effort = EFFORT_CAMPAIGN};
  for (size_t i = 0; i < questions->count; i++)
    batch.cases[i] = &questions->items[i].subject;
  batch_check(session, verifier, &batch, SIZE_MAX);
  const bool *strange =
      verifier->driver->strangers ? verifier->driver->strangers(session, verifier, &batch) : NULL;
  for (size_t i = 0; i < questions->count; i++) {
    const Question *question = &questions->items[i];
    const Result *result = &question->subject.result;
    bool rejected = result->verdict != VERDICT_AGREE && result->output &&
                    result->kind != KIND_CRASH && result->kind != KIND_HANG;
    if (!rejected && !(strange && strange[i]))
      continue;
    if (question->refused)
      *question->refused = true;
    else
      *question->flags |= question->flag;
  }
}

static Function *splat_sample(Arena *arena, const Features *all) {
  for (size_t i = 0; i < all->shape_count; i++) {
    Type type = type_shaped_like(all->elements[0].type, all->shapes[i].type);
    if (type_is_scalar(type))
      continue;
    Function *function = function_new(arena, all->dialect, "f");
    Node splat = {.op = &op_constant, .type = type, .constant = constant_of(arena, type, 1)};
    function_add_result(function, function_add(function, &splat));
    return function;
  }
  return NULL;
}

// A release may have a type, and yet refuse it in arithmetic. NULL if no plain op takes the type.
static Function *arithmetic_sample(Arena *arena, const Features *all, Type type) {
  for (size_t i = 0; i < all->op_count; i++) {
    const Op *op = all->ops[i].op;
    if (!op->form || strcmp(op->form, "T=TT") != 0 || op->needs)
      continue;
    Function *function = function_new(arena, all->dialect, "f");
    Value x = function_add_argument(function, type);
    Node node = {.op = op, .type = type, .operand_count = 2, .operands = {x, x}};
    function_add_result(function, function_add(function, &node));
    if (function_verify(function, NULL) == VALIDITY_VALID)
      return function;
  }
  return NULL;
}

static void ask_all(Session *session, const Step *verifier, const Features *all,
                    Refusals *refusals) {
  Arena *arena = session->arena;
  Questions questions = {0};
  for (size_t i = 0; i < all->element_count; i++) {
    Function *function = function_new(arena, all->dialect, "f");
    function_add_result(function, function_add_argument(function, all->elements[i].type));
    add(arena, &questions, function, (Question){.refused = &refusals->elements[i]});
    add(arena, &questions, arithmetic_sample(arena, all, all->elements[i].type),
        (Question){.refused = &refusals->elements[i]});
  }
  add(arena, &questions, splat_sample(arena, all), (Question){.refused = &refusals->splats});
  for (size_t i = 0; i < all->op_count; i++) {
    const Op *op = all->ops[i].op;
    Function *plain = generate_sample(arena, all, op, 0);
    add(arena, &questions, plain, (Question){.refused = &refusals->ops[i]});
    for (uint32_t rest = plain ? op->flags : 0; rest; rest &= rest - 1)
      add(arena, &questions, generate_sample(arena, all, op, rest & -rest),
          (Question){.flags = &refusals->flags[i], .flag = rest & -rest});
  }
  ask(session, verifier, &questions);
}

// One wrong answer may be a bug to find. A tool that fails on every plain function does not
// understand its command line.
static bool takes_command(Session *session, const Step *step, const Features *features,
                          Error *error) {
  Attempt attempt = {.status = ATTEMPT_FAILED, .output = "it takes no op"};
  for (size_t i = 0, tries = 0; i < features->op_count && tries < COMMAND_TRIES; i++) {
    Case subject = {.function = generate_sample(session->arena, features, features->ops[i].op, 0)};
    if (!subject.function)
      continue;
    tries++;
    Batch batch = {&(Case *){&subject}, 1, .effort = {.inputs = 1}};
    attempt = step->driver->attempt(session, step, &batch);
    if (session->broken)
      return error_set(error, "%s", session->error.message);
    if (attempt.status == ATTEMPT_DONE || attempt.status == ATTEMPT_DECLINED)
      return true;
    if (attempt.status == ATTEMPT_HANG)
      tries += COMMAND_TRIES / 2 - 1;
  }
  const char *said = attempt.output && attempt.output[0] ? attempt.output : attempt.cause;
  return error_set(error, "'%s' fails on the plainest input: %.*s", step->label,
                   said ? (int)strcspn(said, "\n") : 0, said ? said : "");
}

static Features without(Arena *arena, const Features *all, const Refusals *refusals,
                        unsigned provides) {
  Features kept = features_clone(arena, all);
  kept.op_count = kept.element_count = 0;
  kept.lacks_splats = refusals->splats;
  for (size_t i = 0; i < all->op_count; i++) {
    OpFeature feature = all->ops[i];
    feature.flags &= ~refusals->flags[i];
    if (!refusals->ops[i] && !(feature.op->needs & ~provides))
      kept.ops[kept.op_count++] = feature;
  }
  for (size_t i = 0; i < all->element_count; i++)
    if (!refusals->elements[i])
      kept.elements[kept.element_count++] = all->elements[i];
  return kept;
}

bool step_probe(Session *session, Step *step, Error *error) {
  Arena *arena = session->arena;
  if (!step->domain->dialect || step->features)
    return true;
  Features all = features_all(arena, step->domain->dialect);
  Step verifier = step->verifier ? *step->verifier : *step;
  verifier.features = NULL;
  Text key = {.arena = arena};
  text_printf(&key, "probe %s %d ", step->domain->name, session->settings->linked);
  text_add_command(&key, verifier.argv);
  Refusals *refusals = session_resource(session, key.data, sizeof *refusals, NULL);
  ArenaMark mark = arena_mark(arena);
  if (!refusals->asked) {
    if (!takes_command(session, &verifier, &all, error))
      return false;
    ask_all(session, &verifier, &all, refusals);
    refusals->asked = !session->broken;
  }
  arena_rewind(arena, mark);
  Features kept = without(arena, &all, refusals, step->provides);
  if (step->mode != STEP_VERIFY && !takes_command(session, step, &kept, error))
    return false;
  step->features = arena_copy(arena, &kept, sizeof kept);
  return !session->broken || error_set(error, "%s", session->error.message);
}
