// The binary reader: variables, accesses and calls.
#include "dialects/spirv/interface.h"
#include "dialects/spirv/reader.h"
#include "ir/flow.h"

static const char *obstacle_of(const Id *id) {
  return id->obstacle ? id->obstacle : "a type that an extension adds is not evaluated";
}

// Whether the id has a type that the rules know; if not, the function says so.
static bool is_known(Reader *reader, const Id *id) {
  if (id && id->type.element == ELEMENT_OPAQUE)
    reader_pass_over(reader, obstacle_of(id));
  return id && id->type.element != ELEMENT_OPAQUE;
}

static bool push_value(Reader *reader, Node *node, const Id *id) {
  if (node->operand_count == NODE_MAX_OPERANDS) {
    reader_pass_over(reader, "an instruction has more than the limit of 32 operands");
    return false;
  }
  if (!is_known(reader, id))
    return false;
  node->operands[node->operand_count++] = id->value;
  return true;
}

// The words from `first` up to `end`.
static bool push_words(Reader *reader, Node *node, Instruction instruction, size_t first,
                       size_t end) {
  for (size_t word = first; word < end; word++)
    if (!push_value(reader, node, reader_use(reader, instruction, word)))
      return false;
  return true;
}

// Unless it is `complete`, the function or the module already says why not.
static Value conclude(Reader *reader, Id *id, Node *node, bool complete) {
  if (!complete || (!type_is_void(node->type) && !is_known(reader, id)))
    return reader_add_unknown(reader, id, "an operand is missing");
  Value value = reader_add(reader, id, node);
  return id->value = id->relaxed ? reader_relax(reader, value) : value;
}

Value reader_add_variable(Reader *reader, Id *id) {
  Instruction instruction = id->definition;
  if (!id->pointee)
    return reader_add_unknown(reader, id, obstacle_of(id));
  unsigned storage = spirv_storage(id->type);
  if (spirv_is_buffer(storage) && !spirv_is_struct(*id->pointee))
    return reader_add_unknown(reader, id, "arrays of buffers are not evaluated");
  if ((storage == SpvStorageClassFunction) != (id->kind == ID_LOCAL))
    reader_blame(reader, reader_fault(reader, instruction, "memory-place",
                                      "only a function's variable has the storage class Function"));
  Node node = {&spirv_shader_ops[SPIRV_VARIABLE],
               .spelling = spirv_is_interface(storage) ? MAX(id->place + 1, id->place) : 0};
  if (spirv_takes_argument(storage)) {
    node.operands[node.operand_count++] =
        function_add_argument(reader->function, spirv_contents(reader->arena, *id->pointee));
    return reader_add(reader, id, &node);
  }
  if (instruction.count > 4 && reader_names(reader, instruction, 4, ID_VARIABLE))
    return reader_add_unknown(reader, id, "variable pointers are not evaluated");
  return conclude(reader, id, &node,
                  push_words(reader, &node, instruction, 4, MIN(instruction.count, (size_t)5)));
}

// A pointer into a Uniform variable does not say whether that is a BufferBlock, so it has its
// base's storage class.
static void read_access_chain(Reader *reader, Id *id) {
  Instruction instruction = id->definition;
  Node node = {&spirv_shader_ops[SPIRV_ACCESS_CHAIN]};
  bool complete = push_words(reader, &node, instruction, 3, MAX(instruction.count, (size_t)4));
  if (complete && id->pointee && spirv_storage(id->type) == SpvStorageClassUniform &&
      type_equal(function_type(reader->function, node.operands[0]),
                 spirv_pointer(SpvStorageClassStorageBuffer)))
    id->type = spirv_pointer(SpvStorageClassStorageBuffer);
  conclude(reader, id, &node, complete);
}

static void read_from_pointer(Reader *reader, Id *id, size_t shader_op) {
  Node node = {&spirv_shader_ops[shader_op]};
  conclude(reader, id, &node, push_words(reader, &node, id->definition, 3, 4));
}

// OpCopyMemory is a load and a store.
static void read_store(Reader *reader, Instruction instruction) {
  Node store = {&spirv_shader_ops[SPIRV_STORE], type_void(),
                .offset = reader_offset(reader, instruction)};
  if (!push_words(reader, &store, instruction, 2, 3) ||
      !push_words(reader, &store, instruction, 1, 2))
    return;
  const Type *source = function_operand(reader->function, &store, 0)->pointee;
  if (instruction.opcode == SpvOpCopyMemory)
    store.operands[0] = function_add(reader->function,
                                     &(Node){&spirv_shader_ops[SPIRV_LOAD],
                                             source ? *source : type_void(), .offset = store.offset,
                                             .operand_count = 1, .operands = {store.operands[0]}});
  function_add(reader->function, &store);
}

// NULL if it cannot be called here. The caller is then at fault, or not evaluated.
static const Symbol *symbol_of(Reader *reader, Id *callee) {
  if (callee->function && !callee->symbol && !callee->obstacle) {
    Error error;
    Validity validity = function_verify(callee->function, &error);
    if (validity == VALIDITY_VALID)
      callee->symbol = spirv_callee(callee->function);
    else if (validity == VALIDITY_INVALID)
      callee->fault = arena_copy(reader->arena, &error, sizeof error);
    callee->obstacle =
        callee->symbol ? callee->symbol->obstacle : arena_strdup(reader->arena, error.message);
  }
  if (callee->fault)
    reader_blame(reader, callee->fault);
  if (!callee->function || callee->obstacle)
    reader_pass_over(reader, callee->function ? callee->obstacle
                                              : "a call of an imported function, a recursive one "
                                                "and one past 64 levels are not evaluated");
  return callee->obstacle ? NULL : callee->symbol;
}

static bool push_implicit(Reader *reader, Node *call) {
  const Function *body = call->symbol->body;
  for (const Node *node = body->nodes; node < body->nodes + body->count; node++) {
    if (node->op != &op_argument || !(node->flags & SPIRV_IMPLICIT))
      continue;
    size_t word = node->offset / sizeof *reader->words;
    Instruction definition = {reader->words + word, 3};
    Id *global = reader_id(reader, definition, 2);
    if (global->user != reader->function && reader_add_global(reader, global) == VALUE_NONE)
      return false;
    if (!push_value(reader, call, global))
      return false;
  }
  return true;
}

static void read_call(Reader *reader, Id *id) {
  Instruction instruction = id->definition;
  Node call = {&spirv_shader_ops[SPIRV_CALL]};
  if (reader_id(reader, instruction, 1)->definition.opcode == SpvOpTypeVoid)
    call.type = type_void();
  if (reader_names(reader, instruction, 3, ID_FUNCTION))
    call.symbol = symbol_of(reader, reader_id(reader, instruction, 3));
  else
    reader_blame(reader, reader_fault(reader, instruction, "id", "a call must name a function"));
  conclude(reader, id, &call,
           call.symbol && push_words(reader, &call, instruction, 4, instruction.count) &&
               push_implicit(reader, &call));
}

bool read_access(Reader *reader, Instruction instruction) {
  unsigned opcode = instruction.opcode;
  bool chains = opcode == SpvOpAccessChain || opcode == SpvOpInBoundsAccessChain;
  if (opcode == SpvOpStore || opcode == SpvOpCopyMemory) {
    read_store(reader, instruction);
    return true;
  }
  if (!chains && opcode != SpvOpVariable && opcode != SpvOpLoad && opcode != SpvOpArrayLength &&
      opcode != SpvOpFunctionCall)
    return false;
  Id *id = reader_define_value(reader, instruction, ID_LOCAL);
  if (!id)
    return true;
  if (chains)
    read_access_chain(reader, id);
  else if (opcode == SpvOpVariable)
    reader_add_variable(reader, id);
  else if (opcode == SpvOpFunctionCall)
    read_call(reader, id);
  else
    read_from_pointer(reader, id, opcode == SpvOpLoad ? SPIRV_LOAD : SPIRV_ARRAY_LENGTH);
  return true;
}
