// The reducer's moves on structure: one arm in the place of a choice, and no trip or one in the
// place of a loop. A body that only shows how often it ran becomes a sum.
#include "ir/dialect.h"
#include "ir/edit.h"
#include "ir/flow.h"
#include "triage/reduce.h"

typedef struct {
  Copies made;
  // The move under way.
  Function *copy;
  bool *dropped;
} Moves;

static void begin(Moves *moves) {
  moves->copy = function_clone(moves->made.arena, moves->made.function);
  moves->dropped = ARENA_NEW(moves->made.arena, bool, moves->made.function->count);
}

static void drop(Moves *moves, Value first, Value last) {
  for (Value value = first; value <= last; value++)
    moves->dropped[value] = node_is_op(&moves->made.function->nodes[value]);
}

// Its users get what is now its operand `k`.
static void bypass(Moves *moves, Value value, size_t k) {
  edit_replace_uses(moves->copy, value, moves->copy->nodes[value].operands[k]);
  moves->dropped[value] = true;
}

static void finish(Moves *moves) {
  Value *order = ARENA_NEW(moves->made.arena, Value, moves->made.function->count);
  size_t count = 0;
  for (Value value = 0; value < moves->made.function->count; value++)
    if (!moves->dropped[value])
      order[count++] = value;
  function_reorder(moves->copy, order, count);
  copies_add(&moves->made, moves->copy);
}

static bool belongs(const Function *function, Value value, const Op *op, Value owner) {
  return function->nodes[value].op == op && function->nodes[value].operands[0] == owner;
}

// `arm` is the opener or the divider that begins it, and `k` its operand in a merge.
static void keep_arm(Moves *moves, Value opener, Value arm, size_t k) {
  const Function *function = moves->made.function;
  Value end = structure_end(function, opener);
  begin(moves);
  drop(moves, opener, arm);
  drop(moves, structure_next(function, arm), end);
  for (Value value = end; value < function->count; value++)
    if (belongs(function, value, &op_merge, end))
      bypass(moves, value, k);
  finish(moves);
}

static void drop_case(Moves *moves, Value arm, size_t k) {
  const Function *function = moves->made.function;
  Value next = structure_next(function, arm);
  Value end = structure_end(function, arm);
  begin(moves);
  drop(moves, arm, next - 1);
  moves->copy->nodes[next].operands[0] = function->nodes[arm].operands[0];
  for (Value value = end; value < function->count; value++) {
    Node *merge = &moves->copy->nodes[value];
    if (belongs(function, value, &op_merge, end))
      memmove(merge->operands + k, merge->operands + k + 1,
              (--merge->operand_count - k) * sizeof(Value));
  }
  finish(moves);
}

// Gives what it carries the first value throughout. What follows the loop gets that too, or else
// the value that the second trip would start with.
static void unwind(Moves *moves, Value carried, Value end, bool after_trip) {
  Function *copy = moves->copy;
  Value last = carried;
  for (Value value = carried; value < end; value++) {
    if (belongs(moves->made.function, value, &op_next, carried)) {
      last = after_trip ? copy->nodes[value].operands[1] : last;
      moves->dropped[value] = true;
    }
  }
  for (Value value = end; value < copy->count; value++) {
    Node *node = &copy->nodes[value];
    bool is_final =
        node->op == &op_final && moves->made.function->nodes[value].operands[1] == carried;
    for (size_t k = 0; k < node->operand_count; k++)
      node->operands[k] = node->operands[k] == carried ? last : node->operands[k];
    if (is_final)
      bypass(moves, value, 1);
  }
  for (size_t i = 0; i < copy->result_count; i++)
    copy->results[i] = copy->results[i] == carried ? last : copy->results[i];
  bypass(moves, carried, 1);
}

static void straighten(Moves *moves, Value opener, bool runs_body) {
  const Function *function = moves->made.function;
  Value end = structure_end(function, opener);
  Value body = function->nodes[end].operands[0];
  begin(moves);
  for (Value value = opener; value < end; value++)
    if (belongs(function, value, &op_carried, opener))
      unwind(moves, value, end, runs_body);
  if (body == opener)
    bypass(moves, opener, 0);
  moves->dropped[opener] = moves->dropped[body] = true;
  drop(moves, runs_body ? end : body, end);
  finish(moves);
}

static void move_region(Moves *moves, Value opener) {
  const Function *function = moves->made.function;
  const Op *op = function->nodes[opener].op;
  if (op == &op_for || op == &op_loop) {
    straighten(moves, opener, false);
    straighten(moves, opener, true);
    return;
  }
  size_t k = 1;
  for (Value arm = opener; function->nodes[arm].op != &op_end;
       arm = structure_next(function, arm), k++) {
    keep_arm(moves, opener, arm, k);
    if (function->nodes[arm].op == &op_case)
      drop_case(moves, arm, k);
  }
}

const Op *reduce_plainest_op(const Dialect *dialect) {
  for (const Op *op = dialect->tables->ops; op < dialect->tables->ops + dialect->tables->count;
       op++)
    if (op->primitive == PRIM_INT && op->code == INT_ADD)
      return op;
  return NULL;
}

// Each trip adds an argument to what is carried. With `retype`, that has the plainest type, which
// is also tried alone.
static void count_trips(Moves *moves, Value next, bool retype) {
  Function *copy = function_clone(moves->made.arena, moves->made.function);
  Value carried = copy->nodes[next].operands[0];
  Type old = function_type(copy, carried);
  Type type = old;
  const Op *add = reduce_plainest_op(copy->dialect);
  if (!add || (retype && !type_from_name(str_of(copy->dialect->elements->name), &type)))
    return;
  for (Node *node = copy->nodes; retype && node < copy->nodes + copy->count; node++) {
    if (!type_equal(node->type, old) || (node_is_op(node) && !node_is_flow(node)))
      continue;
    node->type = type;
    if (!node_is_op(node))
      *node = (Node){&op_argument, type};
  }
  if (retype)
    copies_add(&moves->made, function_clone(moves->made.arena, copy));
  edit_insert(copy, next, &(Node){&op_argument, type});
  edit_insert(copy, next + 1, &(Node){add, type, .operand_count = 2, .operands = {carried, next}});
  copy->nodes[next + 2].operands[1] = next + 1;
  copies_add(&moves->made, copy);
}

size_t reduce_structure(Arena *arena, const Function *function, Function ***functions) {
  Moves moves = {{arena, function}};
  for (Value value = 0; value < function->count && moves.made.count < MAX_MOVES; value++) {
    const Node *node = &function->nodes[value];
    if (node_opens_region(node)) {
      move_region(&moves, value);
    } else if (node->op == &op_carried) {
      begin(&moves);
      unwind(&moves, value, structure_end(function, node->operands[0]), false);
      finish(&moves);
    } else if (node->op == &op_next) {
      count_trips(&moves, value, true);
      count_trips(&moves, value, false);
    }
  }
  *functions = moves.made.items;
  return moves.made.count;
}
