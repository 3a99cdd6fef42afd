#include "ir/graph.h"

#define SKELETON(name, meaning, ...)                                                               \
  {name, .primitive = (meaning), .traits = OP_FLOW | OP_EFFECT | __VA_ARGS__}
#define JOIN(name, meaning)                                                                        \
  {name, .primitive = (meaning), .traits = OP_FLOW | OP_CONTEXT, .family = "phi"}

const Op op_label = SKELETON("label", PRIM_LABEL, OP_CONTEXT, .family = "branch");
const Op op_construct = SKELETON("construct", PRIM_STRUCTURE, OP_CONTEXT, .family = "branch");
const Op op_jump = SKELETON("jump", PRIM_JUMP, OP_CONTEXT | OP_TERMINATOR, .family = "branch");
const Op op_branch = SKELETON("branch", PRIM_BRANCH, OP_TERMINATOR);
const Op op_switch = SKELETON("switch", PRIM_SWITCH, OP_TERMINATOR);
const Op op_return = SKELETON("return", PRIM_RETURN, OP_CONTEXT | OP_TERMINATOR);
const Op op_unreachable = SKELETON("unreachable", PRIM_UNREACHABLE, OP_TERMINATOR);
const Op op_phi = JOIN("phi", PRIM_PHI);

const Op op_if = SKELETON("if", PRIM_STRUCTURE, 0, .family = "branch");
const Op op_else = SKELETON("else", PRIM_STRUCTURE, OP_CONTEXT, .family = "branch");
const Op op_cases = SKELETON("cases", PRIM_STRUCTURE, 0, .family = "switch");
const Op op_case = SKELETON("case", PRIM_STRUCTURE, OP_CONTEXT, .family = "switch");
const Op op_loop = SKELETON("loop", PRIM_STRUCTURE, 0);
const Op op_while = SKELETON("while", PRIM_STRUCTURE, OP_CONTEXT, .family = "loop");
const Op op_for = SKELETON("for", PRIM_STRUCTURE, 0);
const Op op_end = SKELETON("end", PRIM_STRUCTURE, OP_CONTEXT, .family = "branch");
const Op op_carried = JOIN("carried", PRIM_STRUCTURE);
const Op op_next = JOIN("next", PRIM_STRUCTURE);
const Op op_merge = JOIN("merge", PRIM_STRUCTURE);
const Op op_final = JOIN("final", PRIM_STRUCTURE);

bool function_has_blocks(const Function *function) {
  for (size_t i = 0; i < function->count; i++)
    if (node_is_op(&function->nodes[i]))
      return function->nodes[i].op == &op_label;
  return false;
}

bool function_has_structure(const Function *function) {
  for (size_t i = 0; i < function->count; i++)
    if (node_opens_region(&function->nodes[i]))
      return true;
  return false;
}

static bool is_loop(const Node *node) {
  return node->op == &op_loop || node->op == &op_for ||
         (node->symbol && node->symbol->body && function_has_loop(node->symbol->body));
}

bool function_has_loop(const Function *function) {
  for (size_t i = 0; i < function->count; i++)
    if (is_loop(&function->nodes[i]))
      return true;
  if (!function_has_blocks(function))
    return false;
  Arena scratch = {.small = true};
  Graph graph = graph_of(&scratch, function);
  bool found = false;
  for (const GraphBlock *block = graph.blocks; block < graph.blocks + graph.count; block++)
    for (size_t i = 0; i < block->predecessor_count; i++)
      found |= graph.blocks[block->predecessors[i]].rank >= block->rank;
  arena_free(&scratch);
  return found;
}
