#include "generate/mutate.h"
#include "ir/edit.h"
#include "ir/flow.h"

enum { TRIES = 8, SPLICED_DEPTH = 3 };

// An operand, or a result: then `user` is the function's end.
typedef struct {
  Value user;
  size_t index;
} Use;

static Value *slot_of(Function *function, Use use) {
  return use.user == function->count ? &function->results[use.index]
                                     : &function->nodes[use.user].operands[use.index];
}

static bool is_data(const Node *node) { return edit_applies(node) && !node_is_replies(node); }

// A use of a plain value.
static bool draw_use(Generator *generator, Use *use) {
  Function *function = generator->function;
  for (int tries = 0; tries < 4 * TRIES; tries++) {
    use->user = (Value)choice_below(generator->choice, function->count + 1);
    const Node *user = use->user < function->count ? &function->nodes[use->user] : NULL;
    size_t count = user ? user->operand_count : function->result_count;
    use->index = choice_below(generator->choice, count);
    if (count > 0 && !(user && (user->op->traits & OP_TWO_RESULTS)) &&
        is_data(&function->nodes[*slot_of(function, *use)]))
      return true;
  }
  return false;
}

// Where ops for a use must stand: for a phi, at the end of the block that the value comes from.
static Value place_for(const Function *function, Use use) {
  if (use.user == function->count || function->nodes[use.user].op != &op_phi)
    return use.user;
  Value place = function->nodes[use.user].operands[use.index + 1];
  while (place < function->count && !node_ends_block(&function->nodes[place]) &&
         function->nodes[place].op != &op_construct)
    place++;
  return place;
}

// A generator adds only at a function's end, so it works on a copy of what stands before a use.
typedef struct {
  Function *whole;
  Use use;
  Value place, old;
  Type type;
} Opening;

static bool open_at_use(Generator *generator, Opening *opening) {
  Function *whole = generator->function;
  Use use;
  if (!draw_use(generator, &use))
    return false;
  Value old = *slot_of(whole, use);
  *opening = (Opening){whole, use, place_for(whole, use), old, function_type(whole, old)};
  if (old >= opening->place)
    return false;
  generator->function = function_clone(generator->arena, whole);
  generator->function->count = opening->place;
  generator->last = old;
  return true;
}

// Puts the new nodes in, and gives `value` to the use; or to all later uses of the old value.
static void close_at_use(Generator *generator, Opening opening, Value value, bool all) {
  const Function *start = generator->function;
  Function *whole = generator->function = opening.whole;
  if (value == VALUE_NONE)
    return;
  for (Value added = opening.place; added < start->count; added++)
    edit_insert(whole, added, &start->nodes[added]);
  if (opening.use.user >= opening.place)
    opening.use.user += (Value)start->count - opening.place;
  *slot_of(whole, opening.use) = value;
  for (Node *user = whole->nodes + start->count; all && user < whole->nodes + whole->count; user++)
    for (size_t k = 0; k < user->operand_count; k++)
      user->operands[k] = user->operands[k] == opening.old ? value : user->operands[k];
}

void mutate_rewire(Generator *generator) {
  Opening opening;
  if (!open_at_use(generator, &opening))
    return;
  Value value = choice_percent(generator->choice, 55) ? generate_earlier(generator, opening.type)
                                                      : generate_operand(generator, opening.type);
  close_at_use(generator, opening, value, false);
}

void mutate_swap_operands(Generator *generator) {
  Function *function = generator->function;
  Use use;
  if (!draw_use(generator, &use) || use.user == function->count)
    return;
  Node *node = &function->nodes[use.user];
  size_t other = (use.index + 1 + choice_below(generator->choice, node->operand_count - 1U)) %
                 node->operand_count;
  Value value = node->operands[other];
  if (!is_data(&function->nodes[value]))
    return;
  node->operands[other] = node->operands[use.index];
  node->operands[use.index] = value;
}

// An op gives way to one of its operands. For a result, that may be of another type.
void mutate_bypass(Generator *generator) {
  Function *function = generator->function;
  Use use;
  if (!draw_use(generator, &use))
    return;
  Value *slot = slot_of(function, use);
  const Node *node = &function->nodes[*slot];
  if (node->operand_count == 0)
    return;
  Value operand = node->operands[choice_below(generator->choice, node->operand_count)];
  if (is_data(&function->nodes[operand]))
    *slot = operand;
}

// An op is drawn anew on one of its operands: with other operands beside it, another mask, or
// another type if its user takes that.
void mutate_redraw(Generator *generator) {
  Opening opening;
  if (!open_at_use(generator, &opening))
    return;
  const Node *node = &opening.whole->nodes[opening.old];
  Value value = VALUE_NONE;
  if (node->operand_count > 0 && !node_is_flow(node) &&
      features_op(generator->features, node->op)) {
    size_t lead = choice_percent(generator->choice, 70)
                      ? 0
                      : choice_below(generator->choice, node->operand_count);
    if (is_data(function_operand(opening.whole, node, lead)))
      value = generate_op(generator, node->op, node->operands[lead]);
  }
  close_at_use(generator, opening, value, false);
}

// From `value` to one of the type, by an op that a few tries find.
static Value convert(Generator *generator, Value value, Type type) {
  size_t count = generator->function->count;
  for (int tries = 0; tries < TRIES && value != VALUE_NONE; tries++) {
    Value converted = tries ? generate_step(generator, value) : value;
    if (converted != VALUE_NONE && type_equal(function_type(generator->function, converted), type))
      return converted;
    generator->function->count = count;
  }
  return VALUE_NONE;
}

// The value goes through one more op, or an idiom, on its way to a use.
void mutate_insert(Generator *generator) {
  Opening opening;
  if (!open_at_use(generator, &opening))
    return;
  Choice *choice = generator->choice;
  // An op on a constant would only be folded.
  if (function_constant(generator->function, opening.old) || choice_percent(choice, 10))
    generator->last = generate_argument(generator, opening.type);
  Value lead = generator->last;
  Value value = VALUE_NONE;
  if (lead != VALUE_NONE && choice_percent(choice, 30))
    value = generate_chain(generator, opening.type);
  else if (lead != VALUE_NONE)
    value = convert(generator, generate_step(generator, lead), opening.type);
  close_at_use(generator, opening, value, choice_percent(choice, 40));
}

static bool can_move(const Node *node) {
  return !node_is_flow(node) && !(node->op->traits & (OP_EFFECT | OP_TWO_RESULTS)) &&
         !node->symbol && type_is_plain(node->type);
}

// Copies the donor's value with what it is computed from. `copies` has those made so far.
static Value graft(Generator *generator, const Function *donor, Value value, Value *copies,
                   int depth) {
  Node node = donor->nodes[value];
  if (copies[value] != VALUE_NONE)
    return copies[value];
  if (node.op == &op_argument || !can_move(&node) || (depth == 0 && node_is_op(&node))) {
    Value own =
        choice_percent(generator->choice, 70) ? generate_earlier(generator, node.type) : VALUE_NONE;
    bool varies = own != VALUE_NONE && !function_constant(generator->function, own);
    return copies[value] = varies ? own : generate_argument(generator, node.type);
  }
  for (size_t k = 0; k < node.operand_count; k++)
    if ((node.operands[k] = graft(generator, donor, node.operands[k], copies, depth - 1)) ==
        VALUE_NONE)
      return VALUE_NONE;
  return copies[value] = function_add(generator->function, &node);
}

// A use gets an expression of the donor, which is retyped to fit.
void mutate_splice(Generator *generator, const Function *donor) {
  Choice *choice = generator->choice;
  Opening opening;
  if (!open_at_use(generator, &opening))
    return;
  Value root = VALUE_NONE;
  for (int tries = 0; tries < 2 * TRIES && root == VALUE_NONE; tries++) {
    Value value = (Value)choice_below(choice, donor->count);
    const Node *node = &donor->nodes[value];
    if (node_is_op(node) && can_move(node) && node->type.element == opening.type.element &&
        (node->type.width == 1) == (opening.type.width == 1))
      root = value;
  }
  if (root != VALUE_NONE) {
    Function *fitted = function_clone(generator->arena, donor);
    Type from = function_type(donor, root);
    if (!type_same_element(from, opening.type))
      edit_retype(fitted, from, type_element(opening.type), true);
    if (!type_same_shape(from, opening.type))
      edit_reshape(fitted, from, opening.type, 0);
    Value *copies = memset(ARENA_NEW(generator->arena, Value, donor->count), 0xFF,
                           donor->count * sizeof(Value));
    root = graft(generator, fitted, root, copies, 1 + (int)choice_below(choice, SPLICED_DEPTH));
  }
  close_at_use(generator, opening, root, choice_percent(choice, 30));
}

// Two ways out of a block change places, or one of them becomes the only one.
void mutate_branch(Generator *generator) {
  Function *function = generator->function;
  Choice *choice = generator->choice;
  size_t start = choice_below(choice, function->count);
  for (size_t i = 0; i < function->count; i++) {
    Node *node = &function->nodes[(start + i) % function->count];
    if (node->op != &op_branch && (node->op != &op_switch || node->operand_count < 4))
      continue;
    size_t other =
        node->op == &op_branch ? 2 : 3 + 2 * choice_below(choice, node->operand_count / 2U - 1);
    Value targets[] = {node->operands[1], node->operands[other]};
    node->operands[1] = targets[1];
    node->operands[other] = targets[0];
    if (choice_percent(choice, 30)) {
      *node = (Node){&op_jump, type_void(), .operand_count = 1,
                     .operands = {CHOICE_OF(choice, targets)}};
      blocks_simplify(function);
    }
    return;
  }
}

// The value goes through the arms of a new branch, or round a new loop, on its way to a use.
void mutate_wrap(Generator *generator) {
  static const Idiom idioms[] = {generate_if,    generate_if,           generate_if,
                                 generate_cases, generate_counted_loop, generate_while_loop};
  Opening opening;
  if (!open_at_use(generator, &opening))
    return;
  bool made = CHOICE_OF(generator->choice, idioms)(generator);
  close_at_use(generator, opening, made ? generator->last : VALUE_NONE, false);
}
