// Private to src/dialects/mlir: the parts of the vector dialect's table.
//
// A position is one operand for each index: a value, or a constant with FLAG_IMMEDIATE. A list of
// numbers, such as a shuffle's mask, is one such constant, a vector of i64.
#pragma once

#include "dialects/mlir/generate.h"

static inline size_t vector_list_size(const Node *list) { return (size_t)list->type.dims[0]; }
static inline int64_t vector_list_item(const Node *list, size_t i) {
  return (int64_t)*constant_lane(list->constant, i);
}
Value vector_add_list(Function *function, const int64_t *items, size_t count);
// The type without its first `count` dimensions; a scalar if none is left.
Type vector_inner(Type type, size_t count);
// What a shuffle of such vectors gives with a mask of this length.
Type vector_shuffled(Type type, size_t length);

// verify_vector.c: Typing.rule.
const char *vector_rule_broadcast(const Function *function, const Node *node);
const char *vector_rule_extract(const Function *function, const Node *node);
const char *vector_rule_insert(const Function *function, const Node *node);
const char *vector_rule_shuffle(const Function *function, const Node *node);
const char *vector_rule_elements(const Function *function, const Node *node);
const char *vector_rule_reshape(const Function *function, const Node *node);
const char *vector_rule_bitcast(const Function *function, const Node *node);
const char *vector_rule_fma(const Function *function, const Node *node);
const char *vector_rule_reduction(const Function *function, const Node *node);
const char *vector_rule_create_mask(const Function *function, const Node *node);
const char *vector_rule_constant_mask(const Function *function, const Node *node);
const char *vector_rule_step(const Function *function, const Node *node);
const char *vector_rule_transpose(const Function *function, const Node *node);
const char *vector_rule_extract_slice(const Function *function, const Node *node);
const char *vector_rule_insert_slice(const Function *function, const Node *node);
const char *vector_rule_interleave(const Function *function, const Node *node);

// generate_vector.c: Op.build.
bool vector_build_broadcast(Generator *generator, Node *node);
bool vector_build_extract(Generator *generator, Node *node);
bool vector_build_insert(Generator *generator, Node *node);
bool vector_build_shuffle(Generator *generator, Node *node);
bool vector_build_elements(Generator *generator, Node *node);
bool vector_build_reshape(Generator *generator, Node *node);
bool vector_build_bitcast(Generator *generator, Node *node);
bool vector_build_reduction(Generator *generator, Node *node);
bool vector_build_create_mask(Generator *generator, Node *node);
bool vector_build_constant_mask(Generator *generator, Node *node);
bool vector_build_step(Generator *generator, Node *node);
bool vector_build_transpose(Generator *generator, Node *node);
bool vector_build_extract_slice(Generator *generator, Node *node);
bool vector_build_insert_slice(Generator *generator, Node *node);
bool vector_build_interleave(Generator *generator, Node *node);
