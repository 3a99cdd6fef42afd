// The binary reader: phis, merge instructions and branches.
#include "dialects/spirv/reader.h"
#include "ir/flow.h"

static Node flow_node(const Reader *reader, const Op *op, Instruction instruction) {
  return (Node){op, type_void(), .offset = reader_offset(reader, instruction)};
}

// For the node that is added next.
static void push_later(Reader *reader, Node *node, Instruction instruction, size_t word,
                       bool is_label) {
  ARENA_PUSH(reader->scratch, reader->forwards, reader->forward_count,
             (Forward){(Value)reader->function->count, node->operand_count++, instruction, word,
                       is_label});
}

static void read_phi(Reader *reader, Instruction instruction) {
  Id *id = reader_define_value(reader, instruction, ID_LOCAL);
  if (!id)
    return;
  if (id->pointee || id->type.element == ELEMENT_OPAQUE) {
    reader_add_unknown(reader, id,
                       id->obstacle ? id->obstacle : "variable pointers are not evaluated");
    return;
  }
  if (instruction.count - 3 > NODE_MAX_OPERANDS) {
    reader_add_unknown(reader, id, "a phi has more than the limit of 16 parents");
    return;
  }
  Node phi = {&op_phi};
  for (size_t word = 3; word < instruction.count; word++)
    push_later(reader, &phi, instruction, word, word % 2 == 0);
  reader_add(reader, id, &phi);
  if (id->relaxed)
    ARENA_PUSH(reader->scratch, reader->unrelaxed, reader->unrelaxed_count, id);
}

static void read_merge(Reader *reader, Instruction instruction) {
  Node node = flow_node(reader, &op_construct, instruction);
  size_t control = instruction.opcode == SpvOpLoopMerge ? 3 : 2;
  if (!reader_expect(reader, instruction, control + 1))
    return;
  for (size_t word = 1; word < control; word++)
    push_later(reader, &node, instruction, word, true);
  node.flags = instruction.words[control] * SPIRV_UNROLL & (SPIRV_UNROLL | SPIRV_DONT_UNROLL);
  function_add(reader->function, &node);
}

static void read_branch(Reader *reader, Instruction instruction) {
  bool tests = instruction.opcode == SpvOpBranchConditional;
  Node node = flow_node(reader, tests ? &op_branch : &op_jump, instruction);
  const Id *condition = tests ? reader_use(reader, instruction, 1) : NULL;
  if (tests && !condition)
    return;
  if (tests && reader->minor >= 6 && instruction.count > 3 &&
      instruction.words[2] == instruction.words[3])
    reader_blame(reader, reader_fault(reader, instruction, "structured",
                                      "from SPIR-V 1.6 on, a branch's two labels must differ"));
  if (tests)
    node.operands[node.operand_count++] = condition->value;
  for (size_t word = 1 + tests; word <= (tests ? 3U : 1U); word++)
    push_later(reader, &node, instruction, word, true);
  function_add(reader->function, &node);
}

static void read_switch(Reader *reader, Instruction instruction) {
  const Id *selector = reader_use(reader, instruction, 1);
  if (!selector || !reader_expect(reader, instruction, 3))
    return;
  Type type = selector->type;
  size_t stride = type.width > 32 ? 3 : 2;
  size_t cases = (instruction.count - 3) / stride;
  if (selector->foreign || 2 + 2 * cases > NODE_MAX_OPERANDS) {
    reader_pass_over(reader, "a switch has more than the limit of 15 cases, or an unknown type");
    return;
  }
  Node node = flow_node(reader, &op_switch, instruction);
  node.operands[0] = selector->value;
  for (size_t i = 0; i < cases; i++) {
    const uint32_t *words = instruction.words + 3 + i * stride;
    Constant *literal = constant_new(reader->arena, type, 1);
    *literal->bits =
        (words[0] | (stride == 3 ? (uint64_t)words[1] << 32 : 0)) & int_mask(type.width);
    node.operands[2 + 2 * i] = function_add_immediate(reader->function, type, literal);
  }
  for (size_t i = 0; i <= cases; i++) {
    node.operand_count++;
    push_later(reader, &node, instruction, 2 + i * stride, true);
  }
  function_add(reader->function, &node);
}

static void read_dead_end(Reader *reader, Instruction instruction) {
  Node node = flow_node(reader, &spirv_shader_ops[SPIRV_KILL], instruction);
  node.symbol = &spirv_kill;
  if (instruction.opcode != SpvOpUnreachable)
    function_add(reader->function, &node);
  node = flow_node(reader, &op_unreachable, instruction);
  function_add(reader->function, &node);
}

bool read_flow(Reader *reader, Instruction instruction) {
  switch (instruction.opcode) {
  case SpvOpPhi:
    read_phi(reader, instruction);
    return true;
  case SpvOpSelectionMerge:
  case SpvOpLoopMerge:
    read_merge(reader, instruction);
    return true;
  case SpvOpBranch:
  case SpvOpBranchConditional:
    read_branch(reader, instruction);
    return true;
  case SpvOpSwitch:
    read_switch(reader, instruction);
    return true;
  case SpvOpKill:
  case SpvOpTerminateInvocation:
  case SpvOpUnreachable:
    read_dead_end(reader, instruction);
    return true;
  default:
    return false;
  }
}

static void resolve(Reader *reader, const Forward *forward) {
  Id *id = reader_id(reader, forward->instruction, forward->word);
  if (!id)
    return;
  if (id->user != reader->function && id->kind >= ID_CONSTANT && id->kind <= ID_GLOBAL)
    reader_add_global(reader, id);
  if (id->user == reader->function && (id->kind == ID_LABEL) == forward->is_label)
    reader->function->nodes[forward->user].operands[forward->operand] = id->value;
  else if (!reader->function->unverified)
    reader_blame(reader, reader_fault(reader, forward->instruction, "id",
                                      "the id %u is not a %s of this function", id->number,
                                      forward->is_label ? "label" : "value"));
}

void reader_resolve(Reader *reader) {
  for (size_t i = 0; i < reader->forward_count && !reader->chunk->error; i++)
    resolve(reader, &reader->forwards[i]);
}
