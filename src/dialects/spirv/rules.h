// The type rules of the specification, one function for each kind of instruction.
#pragma once

#include "dialects/spirv/ops.h"

// The node that a rule looks at. It has as many operands as its op takes.
struct Typing {
  const Function *function;
  const Node *node;
  Type result;
  Error *error;
};

static inline Type typing_operand(const Typing *typing, size_t i) {
  return function_operand(typing->function, typing->node, i)->type;
}
// Passes `holds` on. If it is false, sets the error.
static inline bool typing_require(const Typing *typing, bool holds, const char *rule,
                                  const char *demand) {
  return holds || error_rule(typing->error, rule, "%s: %s", typing->node->op->name, demand);
}
// The operands from `first` to before `end` have the result's type.
bool typing_same_as_result(const Typing *typing, size_t first, size_t end);

// rules.c: ops that work component by component.
bool rule_float(const Typing *typing);
bool rule_int(const Typing *typing);
bool rule_int_same(const Typing *typing);
bool rule_int_32(const Typing *typing);
bool rule_shift(const Typing *typing);
bool rule_bit_field(const Typing *typing);
bool rule_logical(const Typing *typing);
bool rule_int_compare(const Typing *typing);
bool rule_float_compare(const Typing *typing);
bool rule_int_to_int(const Typing *typing);
bool rule_resize(const Typing *typing);
bool rule_int_to_float(const Typing *typing);
bool rule_float_to_int(const Typing *typing);
bool rule_quantize(const Typing *typing);
bool rule_ldexp(const Typing *typing);
bool rule_cross(const Typing *typing);
bool rule_packing(const Typing *typing);
bool rule_relaxed(const Typing *typing);
bool rule_bitcast(const Typing *typing);
bool rule_select(const Typing *typing);

// rules_composite.c: ops that look at a composite as a whole.
bool rule_any_all(const Typing *typing);
bool rule_extended(const Typing *typing);
bool rule_times_scalar(const Typing *typing);
bool rule_product(const Typing *typing);
bool rule_transpose(const Typing *typing);
bool rule_int_dot(const Typing *typing);
bool rule_matrix_mul_add(const Typing *typing);
bool rule_copy(const Typing *typing);
bool rule_construct(const Typing *typing);
bool rule_extract(const Typing *typing);
bool rule_insert(const Typing *typing);
bool rule_dynamic(const Typing *typing);
bool rule_shuffle(const Typing *typing);

// rules_memory.c. These count their own operands.
bool rule_variable(const Typing *typing);
bool rule_access_chain(const Typing *typing);
bool rule_load(const Typing *typing);
bool rule_store(const Typing *typing);
bool rule_array_length(const Typing *typing);
bool rule_call(const Typing *typing);
bool rule_kill(const Typing *typing);
// Where variables, pointers and OpKill may stand.
bool spirv_verify_places(const Function *function, Error *error);

// rules_flow.c: structured control flow, for a function with blocks that flow_verify takes.
bool spirv_verify_constructs(const Function *function, Error *error);

// verify.c: the Dialect's hooks.
bool spirv_verify_type(const Function *function, Type type, Error *error);
bool spirv_verify_node(const Function *function, const Node *node, Error *error);
bool spirv_verify_function(const Function *function, Error *error);
