// Making a function what its text reads back as.
#include "dialects/llvm/syntax.h"
#include "ir/edit.h"

const Constant *llvm_splat_of(const Function *function, const Node *node) {
  if (strcmp(node->op->name, "shufflevector") != 0 || !llvm_verify_node(function, node, NULL))
    return NULL;
  const Node *insert = function_operand(function, node, 0);
  const Node *mask = function_operand(function, node, 2);
  if (strcmp(insert->op->name, "insertelement") != 0 || !llvm_verify_node(function, insert, NULL))
    return NULL;
  const Node *index = function_operand(function, insert, 2);
  return constant_is(mask->constant, mask->type, 0) && index->op == &op_constant &&
                 constant_is(index->constant, index->type, 0)
             ? function_constant(function, insert->operands[1])
             : NULL;
}

static bool is_more_than_spelling(const Node *node) {
  return node->op != &op_constant &&
         (node->spelling != LLVM_SPELL_SHUFFLE || strcmp(node->op->name, "insertelement") != 0);
}

const Symbol *llvm_user_of(Arena *arena, Type type) {
  Text name = {.arena = arena};
  text_add(&name, "use.");
  if (!type_is_scalar(type))
    text_printf(&name, "%sv%d", type.scalable ? "nx" : "", type.dims[0]);
  type_print_element(&name, type);
  Symbol callee = {text_string(&name), .overloaded = true};
  return arena_copy(arena, &callee, sizeof callee);
}

// Passes look for an alloca in the first block, and one in a loop would grow the stack.
static void hoist_objects(Function *function) {
  Value first = (Value)function->count;
  for (Value value = first; value-- > 0;) {
    Node object = function->nodes[value];
    if (object.op->primitive != PRIM_OBJECT)
      continue;
    edit_replace_uses(function, value, function_add(function, &object));
    edit_remove(function, value, value + 1);
    first--;
  }
  blocks_hoist(function, first);
}

void llvm_normalise(Function *function) {
  if (function_has_structure(function)) {
    *function = *structure_to_blocks(function->arena, function, NULL);
    blocks_tidy(function);
    hoist_objects(function);
  }
  bool found = false;
  for (Node *node = function->nodes; node < function->nodes + function->count; node++) {
    if (node->symbol && node->symbol->overloaded)
      node->symbol = llvm_user_of(function->arena, function_operand(function, node, 0)->type);
    const Constant *splat = node->type.scalable ? llvm_splat_of(function, node) : NULL;
    if (!splat)
      continue;
    found = true;
    function->nodes[node->operands[0]].spelling = LLVM_SPELL_SHUFFLE;
    *node = (Node){.op = &op_constant,
                   .type = node->type,
                   .constant = splat,
                   .spelling = LLVM_SPELL_SHUFFLE,
                   .offset = node->offset};
  }
  if (found)
    function_keep(function, is_more_than_spelling);
}
