// Asking a tool what it takes: one plain function for each op, flag, mode, spelling and type.
#include "check/attempt.h"
#include "check/control.h"
#include "check/domain.h"
#include "generate/generate.h"

enum { MAX_FEATURES = 1024, PLAIN_OPS = 12, TOLERATED_REFUSALS = 2 };

// What a tool refused, by position in the features that it was asked about.
typedef struct {
  bool asked;
  bool ops[MAX_FEATURES], roundings[MAX_FEATURES], spellings[MAX_FEATURES];
  bool elements[MAX_FEATURES], shapes[MAX_FEATURES], splats, poison;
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
                 .effort = EFFORT_CAMPAIGN, .failure_only = true};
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

static Function *constant_sample(Arena *arena, const Features *all, Type type,
                                 const Constant *constant) {
  Function *function = function_new(arena, all->dialect, "f");
  function_add_result(function, function_add_constant(function, type, constant));
  return function;
}

static Function *splat_sample(Arena *arena, const Features *all) {
  for (size_t i = 0; i < all->shape_count; i++) {
    Type type = type_shaped_like(all->elements[0].type, all->shapes[i].type);
    if (!type_is_scalar(type))
      return constant_sample(arena, all, type, constant_of(arena, type, 1));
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

// The op's sample with these too. NULL if that adds nothing.
static Function *variant(Arena *arena, const Function *plain, const Op *op, uint8_t rounding,
                         uint32_t spelling) {
  Function *function = plain && (rounding || spelling) ? function_clone(arena, plain) : NULL;
  for (size_t i = 0; function && i < function->count; i++) {
    Node *node = &function->nodes[i];
    if (node->op == op) {
      node->rounding = rounding ? rounding : node->rounding;
      node->spelling = spelling;
    }
  }
  return function;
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
  for (size_t i = 1; i < all->shape_count; i++)
    add(arena, &questions,
        arithmetic_sample(arena, all, type_shaped_like(all->elements[0].type, all->shapes[i].type)),
        (Question){.refused = &refusals->shapes[i]});
  Type plainest = all->elements[0].type;
  if (all->dialect->has_poison)
    add(arena, &questions,
        constant_sample(arena, all, plainest, constant_of_state(arena, plainest, LANE_POISON)),
        (Question){.refused = &refusals->poison});
  add(arena, &questions, splat_sample(arena, all), (Question){.refused = &refusals->splats});
  for (size_t i = 0; i < all->op_count; i++) {
    const Op *op = all->ops[i].op;
    Function *plain = generate_sample(arena, all, op, 0);
    // A flag is spelt otherwise too.
    Function *flagged = op->flags && all->dialect->other_spelling
                            ? generate_sample(arena, all, op, op->flags & -op->flags)
                            : NULL;
    add(arena, &questions, plain, (Question){.refused = &refusals->ops[i]});
    add(arena, &questions,
        variant(arena, plain, op, op->traits & OP_ROUNDING ? ROUNDING_STATIC : 0, 0),
        (Question){.refused = &refusals->roundings[i]});
    add(arena, &questions,
        variant(arena, flagged ? flagged : plain, op, 0, all->dialect->other_spelling),
        (Question){.refused = &refusals->spellings[i]});
    for (uint32_t rest = plain ? op->flags : 0; rest; rest &= rest - 1)
      add(arena, &questions, generate_sample(arena, all, op, rest & -rest),
          (Question){.flags = &refusals->flags[i], .flag = rest & -rest});
  }
  ask(session, verifier, &questions);
}

static Features without(Arena *arena, const Features *all, const Refusals *refusals,
                        unsigned provides) {
  Features kept = features_clone(arena, all);
  kept.op_count = kept.element_count = kept.shape_count = 0;
  kept.lacks_splats |= refusals->splats;
  kept.lacks_poison |= refusals->poison;
  for (size_t i = 0; i < all->op_count; i++) {
    OpFeature feature = all->ops[i];
    feature.flags &= ~refusals->flags[i];
    feature.lacks_rounding |= refusals->roundings[i];
    feature.lacks_spelling |= refusals->spellings[i];
    if (!refusals->ops[i] && !(feature.op->needs & ~provides))
      kept.ops[kept.op_count++] = feature;
  }
  for (size_t i = 0; i < all->element_count; i++)
    if (!refusals->elements[i])
      kept.elements[kept.element_count++] = all->elements[i];
  for (size_t i = 0; i < all->shape_count; i++)
    if (!refusals->shapes[i])
      kept.shapes[kept.shape_count++] = all->shapes[i];
  return kept;
}

// Asks about the plainest ops that take the type. Each has a bit of `refused`.
static void add_plain_ops(Arena *arena, Questions *questions, const Features *features, Type type,
                          uint32_t *refused) {
  for (size_t i = 0, asked = 0; i < features->op_count && asked < PLAIN_OPS; i++) {
    const Op *op = features->ops[i].op;
    if (!op->form || !strchr("TB", op->form[0]) || !(op->leads >> type.element & 1))
      continue;
    Choice choice = choice_from_bytes((Str){0});
    Generator generator = generate_begin(arena, features, &choice);
    generator.argument_percent = 100;
    if (generate_op(&generator, op, generate_argument(&generator, type)) == VALUE_NONE)
      continue;
    generate_end(&generator);
    add(arena, questions, generator.function, (Question){.flags = refused, .flag = 1U << asked++});
  }
}

// A type that is covered for a few ops only would spoil most of its cases.
static void ask_about_types(Session *session, const Step *step, const Features *features,
                            Refusals *refusals) {
  Arena *arena = session->arena;
  size_t elements = features->element_count;
  uint32_t *refused = ARENA_NEW(arena, uint32_t, elements + features->shape_count);
  Questions questions = {0};
  for (size_t i = 0; i < elements; i++)
    add_plain_ops(arena, &questions, features, features->elements[i].type, &refused[i]);
  for (size_t i = 1; i < features->shape_count; i++)
    add_plain_ops(arena, &questions, features,
                  type_shaped_like(features->elements[0].type, features->shapes[i].type),
                  &refused[elements + i]);
  ask(session, step, &questions);
  for (size_t i = 0; i < elements + features->shape_count; i++)
    *(i < elements ? &refusals->elements[i] : &refusals->shapes[i - elements]) |=
        __builtin_popcount(refused[i]) > TOLERATED_REFUSALS;
}

// What is left of the features that its verifier takes.
static Features covered_by(Session *session, const Step *step, const Features *valid) {
  Arena *arena = session->arena;
  Text key = {.arena = arena};
  text_printf(&key, "covers %s ", step->domain->name);
  text_add_command(&key, step->argv);
  Refusals *refusals = session_resource(session, key.data, sizeof *refusals, NULL);
  ArenaMark mark = arena_mark(arena);
  if (!refusals->asked) {
    ask_all(session, step, valid, refusals);
    Features taken = *valid;
    taken.ops = NULL;
    taken.op_count = 0;
    for (size_t i = 0; i < valid->op_count; i++)
      if (!refusals->ops[i])
        ARENA_PUSH(arena, taken.ops, taken.op_count, valid->ops[i]);
    ask_about_types(session, step, &taken, refusals);
  }
  refusals->asked = !session->broken;
  arena_rewind(arena, mark);
  return without(arena, valid, refusals, step->provides);
}

bool step_probe(Session *session, Step *step, Error *error) {
  Arena *arena = session->arena;
  if (!step->domain->dialect || step->features)
    return true;
  Features all = features_all(arena, step->domain->dialect);
  all.probed = true;
  Step verifier = step->verifier ? *step->verifier : *step;
  verifier.features = NULL;
  Text key = {.arena = arena};
  text_printf(&key, "probe %s %d ", step->domain->name, session->settings->linked);
  text_add_command(&key, verifier.argv);
  Refusals *refusals = session_resource(session, key.data, sizeof *refusals, NULL);
  ArenaMark mark = arena_mark(arena);
  if (!refusals->asked) {
    if (!control_passes(session, &verifier, &all, error))
      return false;
    ask_all(session, &verifier, &all, refusals);
    refusals->asked = !session->broken;
  }
  arena_rewind(arena, mark);
  Features kept = without(arena, &all, refusals, step->provides);
  if (step->mode != STEP_VERIFY && !control_passes(session, step, &kept, error))
    return false;
  if (step->partial && !session->settings->in_process)
    kept = covered_by(session, step, &kept);
  step->features = arena_copy(arena, &kept, sizeof kept);
  if (step->fallback)
    step->fallback->features = step->features;
  return !session->broken || error_set(error, "%s", session->error.message);
}
