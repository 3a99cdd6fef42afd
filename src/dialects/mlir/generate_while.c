// What the patterns on scf.while look for: an `if` on the loop's own condition, and values that the
// condition hands on twice or from outside the loop.
#include "dialects/mlir/generate.h"
#include "ir/edit.h"

static Value insert(Function *function, Value *place, Node node) {
  edit_insert(function, *place, &node);
  return (*place)++;
}

static Node unary(const Op *op, Type type, Value operand) {
  return (Node){op, type, .operand_count = 1, .operands = {operand}};
}

// Before the `while` at *place: the value where the loop goes on, and another where it ends.
static Value split_on_condition(Generator *generator, Value *place, Value value) {
  Function *function = generator->function;
  Type type = function_type(function, value);
  Node other = {&op_constant, type, generate_values(generator, type)};
  if (!arith_verify_node(function, &other, NULL))
    return value;
  Value condition = function->nodes[*place].operands[1];
  Node merge = {&op_merge, type, .operand_count = 3,
                .operands = {0, value, insert(function, place, other)}};
  Value divider = insert(function, place, unary(&op_if, type_void(), condition));
  divider = insert(function, place, unary(&op_else, type_void(), divider));
  merge.operands[0] = insert(function, place, unary(&op_end, type_void(), divider));
  return insert(function, place, merge);
}

// Each use in the body of a value from before it may get a copy of its own.
static void hand_on_again(Generator *generator, Value place, Value old, Value value) {
  Function *function = generator->function;
  for (Value user = place + 1; user < function->count; user++) {
    for (size_t k = node_is_flow(&function->nodes[user]); k < function->nodes[user].operand_count;
         k++) {
      if (function->nodes[user].operands[k] != old)
        continue;
      Value copy = insert(function, &place,
                          unary(&flow_ops[FLOW_FORWARD], function_type(function, old), value));
      function->nodes[++user].operands[k] = copy;
    }
  }
}

void arith_vary_while(Generator *generator, Value first) {
  Function *function = generator->function;
  Value loop = first;
  while (function->nodes[loop].op != &op_loop)
    loop = node_opens_region(&function->nodes[loop]) ? structure_end(function, loop) : loop + 1;
  Value place = structure_next(function, loop);
  Value old_place = place;
  Value old = loop + 1;
  while (function->nodes[old + 1].op == &op_carried && choice_percent(generator->choice, 70))
    old++;
  size_t count = function->count;
  Value value = old;
  if (choice_percent(generator->choice, 60))
    value = split_on_condition(generator, &place, old);
  else if (choice_percent(generator->choice, 30))
    value = function->nodes[old].operands[1];
  hand_on_again(generator, place, old, value);
  if (generator->last >= old_place)
    generator->last += (Value)(function->count - count);
}
