// Which other ops, predicates and element types keep the fault of a reduced case.
#include "ir/edit.h"
#include "triage/reduce.h"
#include "triage/triage.h"

// A variant that keeps a loud fault costs a run, so only a sample is tried.
enum { MAX_OPS = 6, LOUD_OPS = 2 };

typedef struct {
  size_t suspect;
  Value value;
  const Op *op; // if neither this nor the predicate is set, the element was changed
  uint32_t predicate;
} Change;

typedef struct {
  Arena *arena;
  Function **functions;
  Change *changes;
  size_t count;
} Variants;

static bool add(Variants *variants, Function *function, Change change) {
  if (function_verify(function, NULL) != VALIDITY_VALID)
    return false;
  size_t count = variants->count;
  ARENA_PUSH(variants->arena, variants->functions, count, function);
  ARENA_PUSH(variants->arena, variants->changes, variants->count, change);
  return true;
}

static void vary_op(Variants *variants, const Features *features, const Function *base,
                    Change change, size_t limit) {
  const Node *node = &base->nodes[change.value];
  for (size_t i = 0; i < features->op_count && limit > 0; i++) {
    change.op = features->ops[i].op;
    if (!op_can_replace(change.op, node->op) || (node->flags & ~features->ops[i].flags))
      continue;
    Function *function = function_clone(variants->arena, base);
    function->nodes[change.value].op = change.op;
    limit -= add(variants, function, change);
  }
}

static void vary_predicate(Variants *variants, const Function *base, Change change, size_t limit) {
  const Node *node = &base->nodes[change.value];
  const char *const *names = op_predicate_names(node->op);
  for (uint8_t predicate = 1; names && predicate < PREDICATE_COUNT && limit > 0; predicate++) {
    if (!names[predicate] || predicate == node->predicate)
      continue;
    Function *function = function_clone(variants->arena, base);
    function->nodes[change.value].predicate = predicate;
    change.predicate = 1U << predicate;
    limit -= add(variants, function, change);
  }
}

static void vary_element(Variants *variants, const Features *features, const Function *base,
                         Change change) {
  Type from = base->nodes[change.value].type;
  for (Value earlier = 0; earlier < change.value; earlier++)
    if (edit_applies(&base->nodes[earlier]) && type_same_element(base->nodes[earlier].type, from))
      return;
  for (size_t i = reduce_element_rank(features, from) + 1; i < features->element_count; i++) {
    Type to = features->elements[i].type;
    if (to.element != from.element || strcmp(type_element_class(to), type_element_class(from)) != 0)
      continue;
    Function *function = function_clone(variants->arena, base);
    edit_retype(function, from, to, true);
    if (add(variants, function, change))
      return;
  }
}

static void vary(Variants *variants, const Suspect *suspect, size_t index) {
  const Result *result = &suspect->now.result;
  const Function *base = inputs_as_hints(variants->arena, suspect->now.function, result->input);
  bool loud = kind_fails_batch(result->kind);
  if ((!loud && result->verdict != VERDICT_DIVERGE) || result->kind == KIND_HANG ||
      function_op_count(base) > MAX_OPS)
    return;
  for (Value value = 0; value < base->count; value++) {
    Change change = {index, value, NULL, 0};
    if (node_is_op(&base->nodes[value])) {
      vary_op(variants, suspect->step->features, base, change, loud ? LOUD_OPS : SIZE_MAX);
      vary_predicate(variants, base, change, loud ? LOUD_OPS : SIZE_MAX);
    }
    if (loud && edit_applies(&base->nodes[value]))
      vary_element(variants, suspect->step->features, base, change);
  }
}

static void record(Arena *arena, const Function *function, Generalisation *generalisation,
                   Change change) {
  Generalisation *own = &generalisation[change.value];
  own->predicates |= change.predicate;
  if (change.op)
    ARENA_PUSH(arena, own->ops, own->op_count, change.op);
  for (size_t i = 0; !change.op && !change.predicate && i < function->count; i++)
    generalisation[i].any_element |=
        type_same_element(function->nodes[i].type, function->nodes[change.value].type);
}

// Where the whole sample keeps the fault, the rest is taken to keep it too.
static void extrapolate(Arena *arena, const Suspect *suspect, Generalisation *generalisation) {
  const Features *features = suspect->step->features;
  for (size_t i = 0; i < suspect->now.function->count; i++) {
    if (__builtin_popcount(generalisation[i].predicates) == LOUD_OPS)
      generalisation[i].predicates = UINT32_MAX;
    if (generalisation[i].op_count < LOUD_OPS)
      continue;
    generalisation[i].ops = NULL;
    generalisation[i].op_count = 0;
    for (size_t k = 0; k < features->op_count; k++)
      if (op_can_replace(features->ops[k].op, suspect->now.function->nodes[i].op))
        ARENA_PUSH(arena, generalisation[i].ops, generalisation[i].op_count, features->ops[k].op);
  }
}

// Where another family shows a wrong value too, that may well be a second fault, and has a
// signature of its own. So it must not pass for a hit on this one. Only an op that feeds the root,
// and that many families can replace, is taken not to matter.
static void drop_other_families(const Op *own, bool is_root, Generalisation *generalisation) {
  const char *other = NULL;
  for (size_t i = 0; !is_root && i < generalisation->op_count; i++) {
    const char *family = op_family(generalisation->ops[i]);
    if (strcmp(family, op_family(own)) == 0)
      continue;
    if (other && strcmp(family, other) != 0)
      return;
    other = family;
  }
  size_t kept = 0;
  for (size_t i = 0; i < generalisation->op_count; i++)
    if (strcmp(op_family(generalisation->ops[i]), op_family(own)) == 0)
      generalisation->ops[kept++] = generalisation->ops[i];
  generalisation->op_count = kept;
}

void generalise_all(Session *session, Suspect *suspects, size_t count, const KnownSet *avoided) {
  Arena *arena = session->arena;
  Generalisation **generalisations = ARENA_NEW(arena, Generalisation *, count);
  for (size_t first = 0; first < count; first++) {
    if (suspects[first].lost || generalisations[first])
      continue;
    const Step *step = suspects[first].step;
    bool loud = kind_fails_batch(suspects[first].now.result.kind);
    Variants variants = {.arena = arena};
    for (size_t i = first; i < (loud ? first + 1 : count); i++) {
      if (suspects[i].lost || suspects[i].step != step ||
          kind_fails_batch(suspects[i].now.result.kind) != loud)
        continue;
      suspects[i].generalisation = generalisations[i] =
          ARENA_NEW(arena, Generalisation, suspects[i].now.function->count);
      vary(&variants, &suspects[i], i);
    }
    const Case *cases =
        loud ? NULL : shrink_try_all(session, step, variants.functions, variants.count, avoided);
    for (size_t i = 0; i < variants.count; i++) {
      const Suspect *suspect = &suspects[variants.changes[i].suspect];
      Result result =
          loud ? shrink_try_loud(session, suspect, variants.functions[i]) : cases[i].result;
      if (shrink_same(&suspect->now.result, &result))
        record(arena, suspect->now.function, generalisations[variants.changes[i].suspect],
               variants.changes[i]);
    }
    if (loud)
      extrapolate(arena, &suspects[first], generalisations[first]);
  }
  for (size_t i = 0; i < count; i++) {
    const Case *now = &suspects[i].now;
    for (size_t k = 0;
         generalisations[i] && !kind_fails_batch(now->result.kind) && k < now->function->count; k++)
      drop_other_families(now->function->nodes[k].op, k == signature_root(now->function),
                          &generalisations[i][k]);
  }
}
