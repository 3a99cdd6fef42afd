// --arith-emulate-wide-int passes an integer as a vector of its two halves, low one first.
#include "dialects/mlir/vector.h"
#include "ir/edit.h"

static bool is_halves_of(Type pair, Type whole) {
  if (!type_is_int(whole) || whole.width % 2 || whole.shape > SHAPE_VECTOR || whole.scalable ||
      whole.rank == TYPE_MAX_RANK)
    return false;
  whole.width /= 2;
  whole.shape = SHAPE_VECTOR;
  whole.dims[whole.rank++] = 2;
  return type_equal(pair, whole);
}

// The whole, with a last dimension of 1 in the place of the halves.
static Type column_of(Type pair) {
  pair.width *= 2;
  pair.dims[pair.rank - 1] = 1;
  return pair;
}

static Node cast(const Dialect *dialect, const char *name, Value value, Type type) {
  return (Node){dialect_op(dialect, str_of(name)), type, .operand_count = 1, .operands = {value}};
}

static void split_argument(Function *function, Value place, Type whole) {
  const Dialect *dialect = function->dialect;
  Type pair = function_type(function, place);
  Node column = cast(dialect, type_is_scalar(whole) ? "vector.broadcast" : "vector.shape_cast",
                     place, column_of(pair));
  edit_insert(function, place, &(Node){.op = &op_argument, .type = whole});
  edit_insert(function, place + 1, &column);
  function->nodes[place + 2] = cast(dialect, "vector.bitcast", place + 1, pair);
}

static Value join_result(Function *function, Value pair, Type whole) {
  const Dialect *dialect = function->dialect;
  Node node = cast(dialect, "vector.bitcast", pair, column_of(function_type(function, pair)));
  node = cast(dialect, type_is_scalar(whole) ? "vector.extract" : "vector.shape_cast",
              function_add(function, &node), whole);
  if (type_is_scalar(whole))
    node.operands[node.operand_count++] = function_add_immediate(
        function, type_index(), constant_of(function->arena, type_index(), 0));
  return function_add(function, &node);
}

const Function *arith_join_halves(Arena *arena, const Function *before, const Function *after) {
  if (after->unverified || function_same_signature(before, after) || function_has_blocks(after))
    return after;
  Value *wanted = NULL;
  Value *given = NULL;
  size_t count = function_arguments(arena, before, &wanted);
  if (function_arguments(arena, after, &given) != count ||
      before->result_count != after->result_count)
    return after;
  Function *aligned = function_clone(arena, after);
  for (size_t i = count; i-- > 0;)
    if (is_halves_of(function_type(after, given[i]), function_type(before, wanted[i])))
      split_argument(aligned, given[i], function_type(before, wanted[i]));
  for (size_t i = 0; i < before->result_count; i++) {
    Type whole = function_type(before, before->results[i]);
    if (is_halves_of(function_type(aligned, aligned->results[i]), whole))
      aligned->results[i] = join_result(aligned, aligned->results[i], whole);
  }
  return aligned;
}
