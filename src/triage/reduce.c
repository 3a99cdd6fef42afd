#include "triage/reduce.h"

#include <stdlib.h>

#include "base/hash.h"
#include "ir/edit.h"
#include "ir/graph.h"
#include "semantics/refine.h"

enum { MAX_PLACES = 48, MAX_LANES_TRIED = 4, MAX_DENSE_LANES = 64 };

// Compared from the first term on. Every move lowers it, so reduction ends.
typedef enum {
  COST_OPS,
  COST_RESULTS,
  COST_SHAPES,
  COST_ELEMENTS,
  COST_ATTRIBUTES,
  COST_CONSTANTS,
  COST_VALUES,
  COST_NODES,
  COST_TERMS
} CostTerm;

typedef struct {
  size_t terms[COST_TERMS];
  size_t order; // keeps the sort stable
  uint64_t hash, move;
  Function *function;
} Entry;

typedef struct {
  Arena *arena;
  const Features *features;
  const Function *function; // hinted
  Graph graph;
  const Column *values; // of each node on the witness, or NULL
  size_t lane;
  bool valid;
  uint64_t subject; // what the present moves are about: a type, a constant, an op
  uint64_t tried;   // how many of them were proposed
  Entry base;
  Entry *entries;
  size_t count;
} Reducer;

static size_t rank_of(const TypeFeature *types, size_t count, Type type, bool (*same)(Type, Type)) {
  size_t rank = 0;
  while (rank < count && !same(types[rank].type, type))
    rank++;
  return rank;
}

size_t reduce_element_rank(const Features *features, Type type) {
  return rank_of(features->elements, features->element_count, type, type_same_element);
}

size_t reduce_shape_rank(const Features *features, Type type) {
  return type_is_scalar(type)
             ? 0
             : 1 + rank_of(features->shapes, features->shape_count, type, type_same_shape);
}

static const int plain_values[] = {0, 1, 2, -1, 3, -2};

static size_t value_cost(const Node *node) {
  for (size_t i = 0; i < COUNT_OF(plain_values); i++)
    if (constant_is(node->constant, node->type, plain_values[i]))
      return i;
  size_t cost = COUNT_OF(plain_values);
  for (size_t lane = 0; lane < node->constant->lanes; lane++)
    cost += node->constant->states[lane] || *constant_lane(node->constant, lane);
  return cost + !constant_is_splat(node->constant);
}

static size_t rounding_cost(unsigned rounding) {
  if (rounding == ROUNDING_DEFAULT || rounding == ROUNDING_STATIC)
    return rounding == ROUNDING_STATIC;
  return rounding == ROUNDING_DYNAMIC ? 2 : 3;
}

static Entry entry_of(const Reducer *reducer, Function *function) {
  Entry entry = {.function = function, .order = reducer->count, .hash = function_hash(function)};
  size_t *terms = entry.terms;
  terms[COST_OPS] = reduce_op_count(function);
  terms[COST_RESULTS] = function->result_count;
  terms[COST_NODES] = function->count;
  terms[COST_ATTRIBUTES] = (size_t)__builtin_popcount(function->attributes);
  for (size_t i = 0; i < function->count; i++) {
    const Node *node = &function->nodes[i];
    // Types are counted by use, so that splitting a value in two costs nothing.
    for (size_t k = 0; node_is_op(node) && k <= node->operand_count; k++) {
      const Node *part = k < node->operand_count ? function_operand(function, node, k) : node;
      terms[COST_SHAPES] += reduce_shape_rank(reducer->features, part->type);
      terms[COST_ELEMENTS] += reduce_element_rank(reducer->features, part->type);
      terms[COST_CONSTANTS] += part->op == &op_constant;
    }
    terms[COST_ATTRIBUTES] += (size_t)__builtin_popcount(node->flags & ~FLAG_IMMEDIATE) +
                              (size_t)__builtin_popcount(node->spelling) +
                              rounding_cost(node->rounding) + node->exceptions;
    if (node->op == &op_constant && node->constant)
      terms[COST_VALUES] += value_cost(node);
  }
  if (!function_has_structure(function))
    return entry;
  const Op *plainest = reduce_plainest_op(function->dialect);
  for (const Node *node = function->nodes; node < function->nodes + function->count; node++)
    terms[COST_ATTRIBUTES] += node_is_op(node) && node->op != plainest;
  // Where only control flow is left, a result may be a leaf that no op uses.
  for (size_t i = 0; i < function->result_count; i++) {
    Type type = function_type(function, function->results[i]);
    terms[COST_SHAPES] += reduce_shape_rank(reducer->features, type);
    terms[COST_ELEMENTS] += reduce_element_rank(reducer->features, type);
  }
  return entry;
}

static int compare_costs(const Entry *a, const Entry *b) {
  for (size_t i = 0; i < COST_TERMS; i++)
    if (a->terms[i] != b->terms[i])
      return a->terms[i] < b->terms[i] ? -1 : 1;
  return 0;
}

static int compare_entries(const void *left, const void *right) {
  const Entry *a = left;
  const Entry *b = right;
  int order = compare_costs(a, b);
  return order ? order : (a->order > b->order) - (a->order < b->order);
}

static Function *copy(const Reducer *reducer) {
  return function_clone(reducer->arena, reducer->function);
}

static void turn_to(Reducer *reducer, const char *topic, uint64_t which) {
  reducer->subject = hash_mix(hash_str(str_of(topic)), which);
  reducer->tried = 0;
}

// The same for a node in a function that differs only in types, flags and leaves.
static uint64_t place_of(const Function *function, size_t index) {
  uint64_t place = 0;
  for (size_t i = index + 1; i < function->count; i++)
    place += node_is_op(&function->nodes[i]);
  for (size_t i = index + 1; i < function->count && !node_is_op(&function->nodes[i]); i++)
    place += UINT64_C(1) << 32;
  return hash_mix(place, hash_str(str_of(function->nodes[index].op->name)));
}

// An invalid function stays invalid, and a valid one valid.
static void propose(Reducer *reducer, Function *function) {
  uint64_t move = hash_mix(reducer->subject, reducer->tried++);
  function_prune(function, true);
  if (function_verify(function, NULL) != (reducer->valid ? VALIDITY_VALID : VALIDITY_INVALID))
    return;
  if (function->dialect->normalise && function_reaches(function, node_is_event))
    function->dialect->normalise(function);
  Entry entry = entry_of(reducer, function);
  entry.move = move;
  if (compare_costs(&entry, &reducer->base) >= 0)
    return;
  for (size_t i = 0; i < reducer->count; i++)
    if (reducer->entries[i].hash == entry.hash && compare_costs(&reducer->entries[i], &entry) == 0)
      return;
  ARENA_PUSH(reducer->arena, reducer->entries, reducer->count, entry);
}

// The node's value on the witness, as far as it is known.
static Constant *value_of(const Reducer *reducer, Value value) {
  if (!reducer->values || !reducer->values[value].bits ||
      !type_is_plain(function_type(reducer->function, value)))
    return NULL;
  Constant *constant = column_get_input(reducer->arena, &reducer->values[value], 0);
  for (size_t lane = 0; lane < constant->lanes; lane++)
    constant->states[lane] &= LANE_POISON | LANE_UNDEF;
  if (constant_is_splat(constant))
    constant->lanes = 1;
  return constant;
}

static void make_leaf(Reducer *reducer, Value value, const Op *leaf, const Constant *constant) {
  Function *function = copy(reducer);
  Node *node = &function->nodes[value];
  *node = (Node){.op = leaf, .type = node->type, .constant = constant};
  propose(reducer, function);
}

// Makes the value the only result. With `alone`, the effects that it does not need go too.
static void return_only(Reducer *reducer, Value value, bool alone) {
  if (type_is_pointer(function_type(reducer->function, value)))
    return;
  Function *function = copy(reducer);
  function->result_count = 0;
  function_add_result(function, value);
  if (alone)
    function_keep(function, NULL);
  propose(reducer, function);
}

static bool is_last_variable_of(const Function *function, const Node *user, Value value) {
  bool uses = false;
  for (size_t k = 0; k < user->operand_count; k++) {
    if (user->operands[k] != value && !function_constant(function, user->operands[k]))
      return false;
    uses = uses || user->operands[k] == value;
  }
  return uses;
}

// Whether a constant in the value's place would hand an op to the constant folder, which the case
// as it is cannot reach. Wrong code there would have another cause.
static bool invites_folder(const Reducer *reducer, Value value, const Constant *constant) {
  const Function *function = reducer->function;
  size_t user = value + 1;
  while (user < function->count && !is_last_variable_of(function, &function->nodes[user], value))
    user++;
  if (!reducer->values || user == function->count || function_has_blocks(function) ||
      function_has_structure(function))
    return false;
  Function *real = copy(reducer);
  real->result_count = 0;
  function_add_result(real, value);
  function_keep(real, NULL);
  for (size_t i = 0; i < real->count; i++)
    real->nodes[i].exceptions = EXCEPTIONS_IGNORE;
  Function *fixed = function_clone(reducer->arena, real);
  fixed->results[0] = function_add_constant(fixed, function_type(function, value), constant);
  return refine_function(reducer->arena, real, fixed, EFFORT_CAMPAIGN).verdict == VERDICT_DIVERGE;
}

// To take the first value out of a loop would be a new demand on the pass, which may have a second
// fault there.
static bool may_return(const Reducer *reducer, Value value) {
  bool may = !graph_is_in_loop(&reducer->graph, reducer->function, value);
  for (Value other = 0; other < reducer->function->count && !may; other++)
    may = graph_outlives_loop(&reducer->graph, reducer->function, other);
  return may;
}

static void remove_op(Reducer *reducer, Value value) {
  const Node *node = &reducer->function->nodes[value];
  bool gives_value = !(node->op->traits & OP_EFFECT) && !type_is_void(node->type);
  if (node_is_flow(node) && !gives_value)
    return;
  turn_to(reducer, "op",
          hash_mix(place_of(reducer->function, value), reducer->base.terms[COST_OPS]));
  if (gives_value && may_return(reducer, value)) {
    return_only(reducer, value, true);
    return_only(reducer, value, false);
  }
  const Constant *constant = gives_value ? value_of(reducer, value) : NULL;
  if (constant && constant->lanes > 1 && reducer->function->dialect->spell) {
    Function *function = copy(reducer);
    if (function->dialect->spell(function, value, constant))
      propose(reducer, function);
  }
  make_leaf(reducer, value, &op_argument, constant);
  if (!constant)
    constant = constant_of(reducer->arena, node->type, 1);
  if (gives_value && constant->lanes <= (node->type.scalable ? 1 : MAX_DENSE_LANES) &&
      !invites_folder(reducer, value, constant))
    make_leaf(reducer, value, &op_constant, constant);
  for (size_t k = 0; gives_value && k < node->operand_count; k++) {
    Type type = function_operand(reducer->function, node, k)->type;
    constant = function_constant(reducer->function, node->operands[k]);
    if (!type_equal(type, node->type) && !(type_is_plain(type) && type_is_plain(node->type)))
      continue;
    if (constant && type_equal(type, node->type) && invites_folder(reducer, value, constant))
      continue;
    Function *function = copy(reducer);
    edit_replace_uses(function, value, node->operands[k]);
    function->nodes[value].exceptions = EXCEPTIONS_IGNORE;
    // Skipping a cast changes the type of all that follows it.
    if (!type_same_element(type, node->type) && type_is_float(type) == type_is_float(node->type))
      edit_retype(function, node->type, type, false);
    propose(reducer, function);
  }
}

// Two ops that undo each other, as two negations do, can only go together.
static void remove_pair(Reducer *reducer, Value value) {
  const Node *node = &reducer->function->nodes[value];
  for (size_t k = 0;
       !(node->op->traits & OP_EFFECT) && !type_is_void(node->type) && k < node->operand_count;
       k++) {
    const Node *inner = function_operand(reducer->function, node, k);
    for (size_t i = 0; i < inner->operand_count; i++) {
      const Node *source = function_operand(reducer->function, inner, i);
      if (source->op == &op_constant || !type_equal(source->type, node->type))
        continue;
      Function *function = copy(reducer);
      edit_replace_uses(function, value, inner->operands[i]);
      function->nodes[value].exceptions = EXCEPTIONS_IGNORE;
      propose(reducer, function);
    }
  }
}

static bool first_with(const Function *function, size_t index, bool (*same)(Type, Type)) {
  for (size_t i = 0; i < index; i++)
    if (edit_applies(&function->nodes[i]) &&
        same(function->nodes[i].type, function->nodes[index].type))
      return false;
  return edit_applies(&function->nodes[index]);
}

static void reshape(Reducer *reducer, Type from, Type to, size_t lane) {
  Function *function = copy(reducer);
  edit_reshape(function, from, to, lane);
  propose(reducer, function);
}

static void plainer_shapes(Reducer *reducer, Type from) {
  const Features *features = reducer->features;
  turn_to(reducer, "shape", reduce_shape_rank(features, from));
  for (size_t i = 0; i < MIN(type_lanes(from, 1), (size_t)MAX_LANES_TRIED); i++)
    reshape(reducer, from, (Type){0}, reducer->lane + i);
  for (size_t i = 0; i + 1 < reduce_shape_rank(features, from); i++)
    if (features->shapes[i].weight || !reducer->valid)
      reshape(reducer, from, features->shapes[i].type, reducer->lane);
}

static void plainer_elements(Reducer *reducer, Type from) {
  const Features *features = reducer->features;
  turn_to(reducer, "element", reduce_element_rank(features, from));
  for (size_t i = 0; i < reduce_element_rank(features, from); i++) {
    Type to = features->elements[i].type;
    for (int scale = 0; scale < 2 && type_is_float(to) == type_is_float(from); scale++) {
      Function *function = copy(reducer);
      edit_retype(function, from, to, scale);
      propose(reducer, function);
    }
  }
}

// Adds a type to a list that is sorted by width, unless one has that width.
static void insert_by_width(Type *types, size_t *count, Type type) {
  size_t place = 0;
  while (place < *count && types[place].width < type.width)
    place++;
  if (place < *count && types[place].width == type.width)
    return;
  memmove(types + place + 1, types + place, (*count - place) * sizeof *types);
  types[place] = type;
  ++*count;
}

// Casts fix the order of their types' widths, so often no type can change alone. This moves all
// the integers at once to the plainest that keep that order.
static void plainer_widths(Reducer *reducer) {
  const Features *features = reducer->features;
  Function *function = copy(reducer);
  Type *from = ARENA_NEW(reducer->arena, Type, function->count);
  Type *to = ARENA_NEW(reducer->arena, Type, function->count);
  size_t count = 0;
  size_t found = 0;
  for (size_t i = 0; i < function->count; i++)
    if (edit_applies(&function->nodes[i]) && type_is_int(function->nodes[i].type))
      insert_by_width(from, &count, type_element(function->nodes[i].type));
  for (size_t i = 0; i < features->element_count && found < count; i++)
    if (type_is_int(features->elements[i].type))
      insert_by_width(to, &found, features->elements[i].type);
  if (count < 2 || found < count)
    return;
  // In this order, no type meets one that has yet to move.
  for (size_t i = 0; i < count; i++)
    if (to[i].width < from[i].width)
      edit_retype(function, from[i], to[i], true);
  for (size_t i = count; i-- > 0;)
    if (to[i].width > from[i].width)
      edit_retype(function, from[i], to[i], true);
  Function *followed = function_clone(reducer->arena, function);
  edit_follow_widths(reducer->function, followed, from, to, count);
  turn_to(reducer, "widths", 0);
  propose(reducer, function);
  propose(reducer, followed);
}

static void plainer_constant(Reducer *reducer, Value value) {
  const Node *node = &reducer->function->nodes[value];
  const Constant *old = node->constant;
  turn_to(reducer, "constant", place_of(reducer->function, value));
  if (!(node->flags & FLAG_IMMEDIATE))
    make_leaf(reducer, value, &op_argument, old);
  size_t lanes = old->lanes > 1 ? MIN(old->lanes, (size_t)MAX_LANES_TRIED) : 0;
  for (size_t i = 0; i < COUNT_OF(plain_values) + 2 * lanes; i++) {
    Constant *constant = NULL;
    size_t lane = (reducer->lane + (i - COUNT_OF(plain_values)) / 2) % old->lanes;
    if (i < COUNT_OF(plain_values)) {
      constant = constant_of(reducer->arena, node->type, plain_values[i]);
    } else if (i % 2 == 0) { // a splat of one lane
      constant = constant_of_state(reducer->arena, node->type, old->states[lane]);
      words_copy(constant->bits, constant_lane(old, lane), old->words);
    } else { // that lane among zeros
      constant = constant_new(reducer->arena, node->type, old->lanes);
      words_copy(constant_lane(constant, lane), constant_lane(old, lane), old->words);
      constant->states[lane] = old->states[lane];
    }
    Function *function = copy(reducer);
    function->nodes[value].constant = constant;
    propose(reducer, function);
  }
}

// Clears, in the nodes from `first` to before `end`, the bits that are set in `mask`.
static void clear(Reducer *reducer, size_t first, size_t end, const Node *mask) {
  Function *function = copy(reducer);
  turn_to(reducer, end - first > 1 ? "all" : "one",
          hash_mix(place_of(function, end - 1),
                   (uint64_t)mask->flags << 16 ^ mask->exceptions << 8 ^ !mask->spelling));
  for (size_t i = first; i < end; i++) {
    function->nodes[i].flags &= ~mask->flags;
    function->nodes[i].spelling &= ~mask->spelling;
    function->nodes[i].exceptions &= ~mask->exceptions;
  }
  propose(reducer, function);
}

static void plainer_attributes(Reducer *reducer, size_t first, size_t end) {
  Node seen = {0};
  for (size_t i = first; i < end; i++) {
    const Node *node = &reducer->function->nodes[i];
    seen.flags |= node->flags & ~FLAG_IMMEDIATE;
    seen.spelling |= node->spelling;
    seen.exceptions |= node->exceptions;
  }
  for (uint32_t rest = seen.flags; rest; rest &= rest - 1)
    clear(reducer, first, end, &(Node){.flags = rest & -rest});
  if (seen.spelling)
    clear(reducer, first, end, &(Node){.spelling = seen.spelling});
  if (seen.exceptions)
    clear(reducer, first, end, &(Node){.exceptions = seen.exceptions});
  if (seen.flags)
    clear(reducer, first, end, &seen);
}

static void plainer_modes(Reducer *reducer) {
  static const uint8_t roundings[] = {ROUNDING_DEFAULT, ROUNDING_STATIC, ROUNDING_DYNAMIC};
  turn_to(reducer, "rounding", 0);
  for (size_t r = 0; r < COUNT_OF(roundings); r++) {
    Function *function = copy(reducer);
    for (size_t i = 0; i < function->count; i++)
      if (function->nodes[i].rounding)
        function->nodes[i].rounding = roundings[r];
    propose(reducer, function);
  }
  for (uint32_t rest = reducer->function->attributes >> FUNCTION_DIALECT_SHIFT
                                                            << FUNCTION_DIALECT_SHIFT;
       rest; rest &= rest - 1) {
    Function *function = copy(reducer);
    function->attributes &= ~(rest & -rest);
    turn_to(reducer, "attribute", rest & -rest);
    propose(reducer, function);
  }
}

static void plainer_node(Reducer *reducer, Value value) {
  const Function *function = reducer->function;
  const Node *node = &function->nodes[value];
  if (!type_is_scalar(node->type) && first_with(function, value, type_same_shape))
    plainer_shapes(reducer, node->type);
  if (first_with(function, value, type_same_element))
    plainer_elements(reducer, node->type);
  if (node->op == &op_constant && node->constant && type_is_plain(node->type))
    plainer_constant(reducer, value);
  plainer_attributes(reducer, value, value + 1);
}

static void propose_plainer_flow(Reducer *reducer) {
  turn_to(reducer, "flow", reducer->base.terms[COST_OPS]);
  static size_t (*const makers[])(Arena *, const Function *, Function ***) = {
      reduce_flow, reduce_structure, reduce_calls, reduce_callees};
  for (size_t m = 0; m < COUNT_OF(makers) && reducer->valid; m++) {
    Function **functions = NULL;
    size_t count = makers[m](reducer->arena, reducer->function, &functions);
    for (size_t i = 0; i < count; i++)
      propose(reducer, functions[i]);
  }
}

Candidates reduce_candidates(Arena *arena, const Features *features, const Function *function,
                             const Result *result, bool details) {
  Function *hinted = inputs_as_hints(arena, function, result->input);
  Reducer reducer = {.arena = arena,
                     .features = features,
                     .function = hinted,
                     .graph = graph_of(arena, hinted),
                     .lane = result->lane,
                     .valid = function_verify(function, NULL) == VALIDITY_VALID};
  reducer.base = entry_of(&reducer, hinted);
  if (result->input)
    reducer.values = eval_function(arena, hinted, result->input, &arithmetic_own).values;
  turn_to(&reducer, "prune", reducer.base.hash);
  propose(&reducer, copy(&reducer));
  if (result->input && result->result < function->result_count)
    return_only(&reducer, function->results[result->result], false);
  propose_plainer_flow(&reducer);
  // A long function is cut at a sample of places; each cut makes the next sample finer.
  size_t stride = 1 + function->count / MAX_PLACES;
  for (size_t i = function->count; i > 0; i -= MIN(i, stride)) {
    size_t place = i - 1;
    while (place + stride > i && place > 0 && !node_is_op(&function->nodes[place]))
      place--;
    if (node_is_op(&function->nodes[place])) {
      remove_op(&reducer, (Value)place);
      remove_pair(&reducer, (Value)place);
    }
    if (details)
      plainer_node(&reducer, (Value)(i - 1));
  }
  if (details) {
    plainer_attributes(&reducer, 0, function->count);
    plainer_modes(&reducer);
    plainer_widths(&reducer);
  }
  if (reducer.count > 0)
    qsort(reducer.entries, reducer.count, sizeof(Entry), compare_entries);
  Candidates candidates = {ARENA_NEW(arena, Function *, reducer.count),
                           ARENA_NEW(arena, uint64_t, reducer.count), reducer.count};
  for (size_t i = 0; i < reducer.count; i++) {
    candidates.items[i] = reducer.entries[i].function;
    candidates.moves[i] = reducer.entries[i].move;
  }
  return candidates;
}
