// Small edits to generated functions on tiny types, judged as `compare` does and by brute force.
#include "check/domain.h"
#include "check/prove.h"
#include "dialects/llvm/llvm.h"
#include "generate/generate.h"
#include "ir/boundary.h"
#include "ir/edit.h"
#include "tests/unit/brute_force.h"
#include "tests/unit/test.h"

#ifndef WRONG_EDITS
#define WRONG_EDITS ROUNDS_OF(1000)
#endif

static const ShapeChoice scalars[] = {{{0}, 1}};

static Dialect plain(Dialect dialect, const ElementChoice *elements, size_t count) {
  dialect.elements = elements;
  dialect.element_count = count;
  dialect.shapes = scalars;
  dialect.shape_count = 1;
  dialect.idiom_count = 0;
  dialect.max_results = 1;
  dialect.begin = NULL;
  dialect.pick_type = NULL;
  return dialect;
}

static Value any_op(Choice *choice, const Function *function) {
  Value value = (Value)choice_below(choice, function->count);
  while (!node_is_op(&function->nodes[value]))
    value = (Value)((value + 1) % function->count);
  return value;
}

static void give_constant(Function *function, Value user, size_t k, const Constant *constant) {
  Type type = function_operand(function, &function->nodes[user], k)->type;
  edit_insert(function, user, &(Node){.op = &op_constant, .type = type, .constant = constant});
  function->nodes[user + 1].operands[k] = user;
}

// An undef, or a freeze, before one operand.
static void add_choice(Choice *choice, Function *function) {
  Value user = any_op(choice, function);
  size_t k = choice_below(choice, function->nodes[user].operand_count);
  Node operand = *function_operand(function, &function->nodes[user], k);
  if (operand.flags & FLAG_IMMEDIATE)
    return;
  if (choice_percent(choice, 50)) {
    give_constant(function, user, k, constant_of_state(function->arena, operand.type, LANE_UNDEF));
    return;
  }
  edit_insert(function, user,
              &(Node){.op = llvm_op("freeze"),
                      .type = operand.type,
                      .operand_count = 1,
                      .operands = {function->nodes[user].operands[k]}});
  function->nodes[user + 1].operands[k] = user;
}

// Another op, operand, constant or flag, or one op less.
static void edit(Choice *choice, const Features *features, Function *function) {
  Value value = any_op(choice, function);
  Node *node = &function->nodes[value];
  size_t k = choice_below(choice, node->operand_count);
  Type type = function_operand(function, node, k)->type;
  const OpFeature *other = &features->ops[choice_below(choice, features->op_count)];
  Constant *constant = constant_new(function->arena, type, 1);
  switch (choice_below(choice, 6)) {
  case 0:
    if (op_predicate_names(node->op))
      node->predicate = (uint8_t)(node->predicate ^ 1U << choice_below(choice, 3));
    else if (other->weight && op_can_replace(other->op, node->op))
      node->op = other->op;
    node->flags &= node->op->flags;
    break;
  case 1:
    node->operands[k] = (Value)choice_below(choice, value);
    break;
  case 2:
    boundary_any(choice, function, type, constant->bits);
    give_constant(function, value, k, constant);
    break;
  case 3:
    node->flags ^= node->op->flags & ~(uint32_t)FLAGS_LOOSE & (uint32_t)choice_bits(choice, 16) &
                   (uint32_t)choice_bits(choice, 16);
    break;
  case 4:
    if (type_equal(type, node->type))
      edit_replace_uses(function, value, node->operands[k]);
    break;
  default:
    if (function->dialect->has_undef)
      add_choice(choice, function);
  }
  function_prune(function, false);
}

static bool is_small(const Function *function) {
  size_t inputs = 1;
  for (const Node *node = function->nodes; node < function->nodes + function->count; node++) {
    if (!type_is_scalar(node->type) || node->type.width > 8 || (node->flags & FLAG_NOUNDEF) ||
        (op_predicate_names(node->op) && !op_predicate_names(node->op)[node->predicate]))
      return false;
    inputs *= node->op == &op_argument ? (1U << node->type.width) + 1 : 1;
  }
  return inputs <= 300 && function->result_count == 1 && function_op_count(function) > 0 &&
         function_verify(function, NULL) == VALIDITY_VALID;
}

typedef struct {
  size_t wrong, missed, undecided, right;
} Score;

static void try_one(Session *session, const Features *features, Choice *choice, Score *score) {
  Arena *arena = session->arena;
  Function *before = generate_function(arena, features, choice);
  for (size_t i = 0; i < before->count; i++)
    before->nodes[i].flags &= ~(uint32_t)FLAGS_LOOSE;
  while (before->dialect->has_undef && is_small(before) && choice_percent(choice, 45))
    add_choice(choice, before);
  function_prune(before, false);
  if (!is_small(before))
    return;
  Function *after = function_clone(arena, before);
  edit(choice, features, after);
  if (!is_small(after) || function_hash(before) == function_hash(after))
    return;
  Truth truth = brute_force(before, after);
  if (truth == TRUTH_TOO_MANY_CHOICES)
    return;
  Case subject = {before, refine_function(arena, before, after, EFFORT_CHECK)};
  prove_case(session, &subject, PROVE_CHECK);
  const Result *result = &subject.result;
  bool claims_all = result->verdict == VERDICT_AGREE && result->evidence != EVIDENCE_SAMPLED;
  if (result->blame == BLAME_OWN ||
      (truth == TRUTH_REFINES ? result->verdict == VERDICT_DIVERGE : claims_all))
    fail_msg("%s (%s), wrongly:\n%s%s", verdict_names[result->verdict],
             claims_all ? evidence_names[result->evidence] : result->reason,
             dialect_print_one(arena, before).data, dialect_print_one(arena, after).data);
  score->right += truth == TRUTH_REFINES;
  score->wrong += truth == TRUTH_WRONG;
  score->missed += truth == TRUTH_WRONG && result->verdict == VERDICT_AGREE;
  score->undecided += truth == TRUTH_WRONG && result->verdict == VERDICT_UNSUPPORTED;
}

static void mutate(const Dialect *dialect, const char *ops) {
  Arena arena = {0};
  Settings settings = SETTINGS_DEFAULT;
  Session session;
  assert_true(settings_open(&settings, NULL) && session_open(&session, &arena, &settings, NULL));
  Features features = features_all(&arena, dialect);
  for (size_t i = 0; ops && i < features.op_count; i++)
    features.ops[i].weight = features_lists_op(ops, features.ops[i].op);
  Score score = {0};
  for (uint64_t seed = 0; score.wrong < WRONG_EDITS; seed++) {
    ArenaMark mark = arena_mark(&arena);
    Choice choice = choice_from_seed(seed);
    try_one(&session, &features, &choice, &score);
    arena_rewind(&arena, mark);
  }
  print_message("%zu wrong edits: %zu agree, %zu unsupported; %zu harmless ones\n", score.wrong,
                score.missed, score.undecided, score.right);
  assert_true(100 * (score.missed + score.undecided) <= score.wrong);
  assert_true(score.right >= score.wrong / 10);
  session_close(&session);
  settings_close(&settings);
  arena_free(&arena);
}

TEST(integers_with_undef_poison_and_freeze) {
  static const ElementChoice elements[] = {{"i3", 4}, {"i2", 4}, {"i4", 2}, {"i1", 1}};
  static const OpTable tables[] = {LLVM_TABLE(llvm_basic_ops), LLVM_TABLE(llvm_int_ops)};
  Dialect dialect = plain(strictfp_dialect, elements, COUNT_OF(elements));
  dialect.tables = tables;
  dialect.table_count = COUNT_OF(tables);
  mutate(&dialect, NULL);
}

TEST(floats_with_nans_and_signed_zeros) {
  static const ElementChoice elements[] = {{"f8E5M2", 1}};
  Dialect dialect = plain(*domain_named(str_of("arith"))->dialect, elements, COUNT_OF(elements));
  mutate(&dialect, "addf,subf,mulf,divf,remf,negf,minimumf,maximumf,minnumf,maxnumf,cmpf,select");
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(integers_with_undef_poison_and_freeze),
                                     cmocka_unit_test(floats_with_nans_and_signed_zeros)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
