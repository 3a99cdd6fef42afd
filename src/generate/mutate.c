// Neighbours of a function: the tests of a patch, and the cases that reach a rare fold, lie next to
// its bugs.
#include "generate/mutate.h"

#include "ir/boundary.h"
#include "ir/edit.h"
#include "ir/flow.h"

enum { TRIES = 12, MAX_TEXT = 1 << 14 };

static Node *any_node(Generator *generator) {
  return &generator->function->nodes[choice_below(generator->choice, generator->function->count)];
}

// NULL if a few draws give none that passes the test.
static Node *draw_node(Generator *generator, bool (*test)(const Node *node)) {
  for (int tries = 0; tries < TRIES; tries++) {
    Node *node = any_node(generator);
    if (test(node))
      return node;
  }
  return NULL;
}

static bool is_leaf(const Node *node) {
  return !node_is_op(node) && edit_applies(node) && !node_is_replies(node);
}
static bool is_number(const Node *node) {
  return node->op == &op_constant && node->constant && type_is_plain(node->type);
}
static bool is_drawn_op(const Node *node) {
  return node_is_op(node) && !node_is_flow(node) && !(node->op->traits & OP_TWO_RESULTS);
}
static bool takes_flags(const Node *node) { return is_drawn_op(node) && node->op->flags; }

// Mostly, the constants that were equal stay so: many a fold needs that.
static void set_constant(Generator *generator, Node *node, const Constant *constant) {
  Function *function = generator->function;
  Node old = *node;
  bool together = is_number(&old) && choice_percent(generator->choice, 60);
  for (Node *other = function->nodes; other < function->nodes + function->count; other++)
    if (other == node ||
        (together && is_number(other) && other->flags == old.flags &&
         type_equal(other->type, old.type) && constant_equal(other->constant, old.constant)))
      *other = (Node){&op_constant, old.type, constant, .flags = old.flags & FLAG_IMMEDIATE};
}

// An argument becomes a constant, or a constant an argument or another constant.
static void change_leaf(Generator *generator) {
  Node *node = draw_node(generator, is_leaf);
  if (!node)
    return;
  if (node->op == &op_constant && choice_percent(generator->choice, 25))
    *node = (Node){&op_argument, node->type};
  else
    set_constant(generator, node, generate_values(generator, node->type));
}

// What folds ask of two constants: that one is the other's complement, a mask or a power of that
// many bits, or the rest of the width.
static uint64_t relative_of(Choice *choice, uint64_t own, uint64_t other, unsigned width) {
  uint64_t power = UINT64_C(1) << other % width;
  uint64_t relatives[] = {other,
                          ~other,
                          -other,
                          other + 1,
                          other - 1,
                          other << 1,
                          other >> 1,
                          power,
                          power - 1,
                          -power,
                          UINT64_MAX >> (64 - width) >> other % width,
                          width - other,
                          other ? (uint64_t)__builtin_ctzll(other) : width - 1,
                          own & other,
                          own | other,
                          own ^ UINT64_C(1) << choice_below(choice, width)};
  return CHOICE_OF(choice, relatives);
}

// A constant, or one lane of it, becomes a relative of itself or of another.
static void relate_constant(Generator *generator) {
  Choice *choice = generator->choice;
  Node *node = draw_node(generator, is_number);
  const Node *other = draw_node(generator, is_number);
  if (!node || !other)
    return;
  Type type = node->type;
  const Constant *old = node->constant;
  size_t lanes = type.scalable ? 1 : type_lanes(type, 1);
  bool one_lane = lanes > 1 && lanes <= 64 && choice_percent(choice, old->lanes > 1 ? 70 : 30);
  Constant *constant = constant_new(generator->arena, type, one_lane ? lanes : 1);
  for (size_t lane = 0; one_lane && lane < lanes; lane++) {
    words_copy(constant_lane(constant, lane), constant_lane(old, lane), old->words);
    constant->states[lane] = (uint8_t)constant_state(old, lane);
  }
  size_t lane = choice_below(choice, constant->lanes);
  const uint64_t *source =
      constant_lane(other->constant, choice_below(choice, other->constant->lanes));
  if (type_is_int(type) && type_is_int(other->type) && type.width > 0 && type.width <= 64)
    int_set(type.width,
            (int64_t)relative_of(choice, *constant_lane(old, lane), *source, type.width),
            constant_lane(constant, lane));
  else if (type_is_float(type) && type_is_float(other->type))
    boundary_relative(choice, other->type, source, type, constant_lane(constant, lane));
  else
    return;
  bool poison = one_lane && generator->function->dialect->has_poison && choice_percent(choice, 20);
  if (poison)
    memset(constant_lane(constant, lane), 0, constant->words * sizeof(uint64_t));
  constant->states[lane] = poison ? LANE_POISON : 0;
  set_constant(generator, node, constant);
}

static void change_type(Generator *generator) {
  const Node *node = any_node(generator);
  const Features *features = generator->features;
  Choice *choice = generator->choice;
  Type from = node->type;
  if (features->shape_count > 0 && choice_percent(choice, 30)) {
    const TypeFeature *shape = &features->shapes[choice_below(choice, features->shape_count)];
    if (shape->weight)
      edit_reshape(generator->function, from, shape->type, 0);
    return;
  }
  const TypeFeature *element = &features->elements[choice_below(choice, features->element_count)];
  if (element->weight && type_is_float(element->type) == type_is_float(from))
    edit_retype(generator->function, from, element->type, choice_percent(choice, 50));
}

// Other flags and attributes, and perhaps another op of the same form.
static void change_op(Generator *generator) {
  Node *node = draw_node(generator, is_drawn_op);
  const Features *features = generator->features;
  if (!node || !node->op->form)
    return;
  unsigned *weights = ARENA_NEW(generator->arena, unsigned, features->op_count);
  unsigned total = 0;
  for (size_t i = 0; i < features->op_count; i++) {
    const Op *op = features->ops[i].op;
    bool leads = !op->leads || node->operand_count == 0 ||
                 op->leads >> function_operand(generator->function, node, 0)->type.element & 1;
    total += weights[i] = leads && op_can_replace(op, node->op) ? features->ops[i].weight : 0;
  }
  if (total > 0 && choice_percent(generator->choice, 80)) {
    node->op = features->ops[choice_weighted(generator->choice, weights, features->op_count)].op;
    node->spelling = 0;
  }
  node->flags = 0;
  node->predicate = PREDICATE_DRAWN;
  generate_attributes(generator, node);
}

// One flag comes or goes; now and then all that the op takes.
static void toggle_flag(Generator *generator) {
  Node *node = draw_node(generator, takes_flags);
  const OpFeature *feature = node ? features_op(generator->features, node->op) : NULL;
  uint32_t flags = feature ? feature->flags : 0;
  if (!flags)
    return;
  if (choice_percent(generator->choice, 15)) {
    node->flags |= flags;
    return;
  }
  for (size_t skipped = choice_below(generator->choice, (size_t)__builtin_popcount(flags));
       skipped > 0; skipped--)
    flags &= flags - 1;
  node->flags ^= flags & -flags;
}

// One more op on a result, which takes its place.
static void add_op(Generator *generator) {
  Function *function = generator->function;
  if (function->result_count == 0)
    return;
  size_t index = choice_below(generator->choice, function->result_count);
  generator->last = function->results[index];
  if (choice_percent(generator->choice, 40))
    generate_extend(generator);
  else
    generate_step(generator, generator->last);
  function->results[index] = generator->last;
}

// New ops take the function's own modes, since one function never mixes static roundings.
static void adopt_modes(Generator *generator) {
  for (size_t i = 0; i < generator->function->count; i++) {
    const Node *node = &generator->function->nodes[i];
    if (node->rounding)
      generator->rounding = node->rounding;
  }
}

static bool has_flow(const Function *function) {
  return function_has_blocks(function) || function_has_structure(function);
}

static void mutate(Generator *generator, const Function *donor) {
  static const struct {
    void (*apply)(Generator *generator); // NULL: splice
    unsigned weight;
    bool needs_flow;
  } mutations[] = {
      {change_leaf, 10},      {relate_constant, 12}, {change_type, 14},   {change_op, 14},
      {toggle_flag, 8},       {add_op, 10},          {mutate_rewire, 12}, {mutate_swap_operands, 8},
      {mutate_bypass, 6},     {mutate_insert, 14},   {NULL, 18},          {mutate_branch, 6, true},
      {mutate_wrap, 2, true}, {mutate_redraw, 10},
  };
  bool flows = has_flow(generator->function) || has_flow(donor);
  unsigned weights[COUNT_OF(mutations)];
  for (size_t i = 0; i < COUNT_OF(mutations); i++)
    weights[i] = flows || !mutations[i].needs_flow ? mutations[i].weight : 0;
  size_t drawn = choice_weighted(generator->choice, weights, COUNT_OF(weights));
  if (mutations[drawn].apply)
    mutations[drawn].apply(generator);
  else
    mutate_splice(generator, donor);
}

static bool can_return(const Function *function) {
  bool is_open = true; // the last block has no terminator
  for (const Node *node = function->nodes; node < function->nodes + function->count; node++) {
    if (node->op == &op_return)
      return true;
    is_open = node->op == &op_label || (is_open && !node_ends_block(node));
  }
  return is_open;
}

// Whether it is still a case.
static bool settle(Function *function) {
  if (has_flow(function) && !(can_return(function) && flow_verify(function, NULL)))
    return false;
  function_prune(function, true);
  if (function->dialect->normalise)
    function->dialect->normalise(function);
  return function_op_count(function) > 0 && function_verify(function, NULL) == VALIDITY_VALID;
}

// A graph can say what its syntax cannot, such as an attribute on one use of an argument. The tool
// sees only the text, so a mutant is what that reads back as. NULL if that is no case.
// It frees all since the mark.
static Function *read_back(Arena *arena, ArenaMark mark, Function *function) {
  const Dialect *dialect = function->dialect;
  function->name = "f";
  Str printed = dialect_print_one(arena, function);
  char text[MAX_TEXT];
  memcpy(text, printed.data, MIN(printed.size, sizeof text));
  arena_rewind(arena, mark);
  if (printed.size > sizeof text)
    return NULL;
  Source *source = ARENA_NEW(arena, Source, 1);
  *source =
      (Source){.name = "mutant", .text = {str_dup(arena, (Str){text, printed.size}), printed.size}};
  Module module = {0};
  dialect->parse(arena, dialect, source, &module);
  const Chunk *chunk = module.chunks;
  for (size_t i = 0; !chunk->error && i < chunk->count; i++) {
    Function *read = chunk->functions[i];
    if (str_is(str_of(read->name), "f"))
      return function_verify(read, NULL) == VALIDITY_VALID && !read->unevaluated ? read : NULL;
  }
  return NULL;
}

Function *generate_offspring(Arena *arena, const Features *features, const Function *function,
                             const Function *donor, Choice *choice) {
  ArenaMark start = arena_mark(arena);
  Generator generator = generate_begin(arena, features, choice);
  generator.argument_percent = MAX(generator.argument_percent, 15U);
  Function *mutant = function_clone(arena, function);
  uint64_t hash = function_hash(mutant);
  size_t wanted = 1 + choice_below(choice, 2 + MIN(function_op_count(function) / 2, (size_t)6));
  for (size_t tries = TRIES + 2 * wanted; tries > 0 && wanted > 0 && function->count > 0; tries--) {
    ArenaMark mark = arena_mark(arena);
    generator.function = function_clone(arena, mutant);
    generator.has_regions = function_has_structure(mutant);
    generator.depth = 0;
    adopt_modes(&generator);
    mutate(&generator, donor);
    uint64_t changed = settle(generator.function) ? function_hash(generator.function) : hash;
    if (changed == hash) {
      arena_rewind(arena, mark);
      continue;
    }
    mutant = generator.function;
    hash = changed;
    wanted--;
  }
  mutant = read_back(arena, start, mutant);
  return mutant ? mutant : function_clone(arena, function);
}

Function *generate_mutant(Arena *arena, const Features *features, const Function *function,
                          Choice *choice) {
  return generate_offspring(arena, features, function, function, choice);
}
