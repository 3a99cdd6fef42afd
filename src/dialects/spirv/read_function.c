// The binary reader: functions, and the order in which they are read.
#include "dialects/spirv/interface.h"
#include "dialects/spirv/reader.h"
#include "ir/edit.h"
#include "ir/flow.h"

enum { MAX_CALL_DEPTH = 64 };

static void read_value(Reader *reader, Instruction instruction) {
  Id *id = reader_define_value(reader, instruction, ID_LOCAL);
  if (!id)
    return;
  if (instruction.opcode == SpvOpFunctionParameter) {
    reader_add(reader, id, &(Node){.op = &op_argument});
    if (id->relaxed)
      ARENA_PUSH(reader->scratch, reader->unrelaxed, reader->unrelaxed_count, id);
    if (id->pointee && spirv_size(*id->pointee) > MEMORY_BYTES)
      reader->function->only_called = "a parameter points to more than the limit of 256 bytes";
  } else if (instruction.opcode == SpvOpUndef && !id->pointee) {
    reader_add(reader, id,
               &(Node){.op = &op_constant,
                       .constant = constant_of_state(reader->arena, id->type, LANE_UNDEF)});
  } else if (instruction.opcode != SpvOpExtInst ||
             !reader_names(reader, instruction, 3, ID_ASIDE)) {
    reader_add_operation(reader, id);
  }
}

static void read_return(Reader *reader, Instruction instruction, const Id *function) {
  bool gives = instruction.opcode == SpvOpReturnValue;
  const Id *value = gives ? reader_use(reader, instruction, 1) : NULL;
  const Id *type = reader_id(reader, function->definition, 1);
  if (gives ? value && !type_equal(value->type, function->type)
            : type->definition.opcode != SpvOpTypeVoid)
    reader_blame(reader, reader_fault(reader, instruction, "return-type",
                                      "the value returned must have the function's return type"));
  if (value && value->pointee)
    reader_pass_over(reader, "variable pointers are not evaluated");
  function_add(reader->function,
               &(Node){&op_return, type_void(), .offset = reader_offset(reader, instruction),
                       .operand_count = value != NULL, .operands = {value ? value->value : 0}});
}

static void read_label(Reader *reader, Instruction instruction) {
  Id *id = reader_define(reader, instruction, 1, ID_LABEL);
  reader->blocks++;
  if (id)
    reader_add(reader, id, &(Node){&op_label, type_void()});
}

static void relax_pending(Reader *reader) {
  for (size_t i = 0; i < reader->unrelaxed_count; i++)
    reader->unrelaxed[i]->value = reader_relax(reader, reader->unrelaxed[i]->value);
  reader->unrelaxed_count = 0;
}

static bool is_aside(Reader *reader, Instruction instruction) {
  unsigned opcode = instruction.opcode;
  return opcode == SpvOpLine || opcode == SpvOpNoLine || opcode == SpvOpNop ||
         (opcode == SpvOpExtInst && reader_names(reader, instruction, 3, ID_ASIDE));
}

static void read_statement(Reader *reader, Instruction instruction, const Id *function) {
  unsigned opcode = instruction.opcode;
  if (opcode != SpvOpPhi && opcode != SpvOpLabel && reader->blocks > 0 &&
      !is_aside(reader, instruction))
    relax_pending(reader);
  if (opcode == SpvOpLabel)
    read_label(reader, instruction);
  else if (opcode == SpvOpSpecConstantOp || opcode == SpvOpSpecConstantComposite ||
           opcode == SpvOpFunction)
    reader_fail(reader, instruction, "layout", "opcode %u cannot stand in a function", opcode);
  else if (opcode == SpvOpReturn || opcode == SpvOpReturnValue)
    read_return(reader, instruction, function);
  else if (read_flow(reader, instruction) || read_access(reader, instruction))
    return;
  else if (reader_names(reader, instruction, 1, ID_TYPE) ||
           (opcode < COUNT_OF(reader->core_ops) && reader->core_ops[opcode]))
    read_value(reader, instruction);
  else if (!is_aside(reader, instruction))
    reader_pass_over(reader, reader_obstacle(reader, instruction));
}

static void begin_function(Reader *reader, const char *name) {
  reader->function = function_new(reader->arena, &spirv_dialect, name);
  function_borrow(reader->function, reader->buffer);
  reader->function->attributes = reader_attributes(reader);
  reader->provides = reader_provides(reader);
  reader->blocks = reader->forward_count = reader->unrelaxed_count = 0;
}

static const char *unique_name(Reader *reader, const Id *id) {
  if (id->name && id->name[0] && (*map_slot(&reader->names, str_of(id->name)))++ == 0)
    return id->name;
  return arena_printf(reader->arena, "%s%%%u", id->name ? id->name : "", id->number);
}

// A Shader may round a value only as it is stored, in a way that the storage decides.
static bool rounds_stores(const Function *function) {
  bool rounds = false;
  bool stores = false;
  for (const Node *node = function->nodes; node < function->nodes + function->count; node++) {
    rounds |= node->rounding;
    stores |= spirv_is(node, SPIRV_STORE);
  }
  return rounds && stores && spirv_is_shader(function);
}

// The last return becomes Function.results, and a lone block loses its label.
static void trim_ends(Reader *reader, const Id *id) {
  Function *function = reader->function;
  Value last = (Value)function->count - 1;
  while (!node_is_op(&function->nodes[last]))
    last--;
  Node exit = function->nodes[last];
  if (!node_ends_block(&exit) && !function->unverified)
    reader_blame(reader, reader_fault(reader, id->definition, "terminator",
                                      "the last block must end in a terminator"));
  if (exit.op != &op_return) {
    if (reader_id(reader, id->definition, 1)->definition.opcode != SpvOpTypeVoid)
      function_add_result(
          function,
          function_add_constant(function, id->type, constant_new(reader->arena, id->type, 1)));
    return;
  }
  if (exit.operand_count > 0)
    function_add_result(function, exit.operands[0]);
  size_t flow = 0;
  Value label = 0;
  for (Value value = last; value-- > 0;) {
    flow += node_is_flow(&function->nodes[value]);
    label = function->nodes[value].op == &op_label ? value : label;
  }
  edit_remove(function, last, last + 1);
  if (flow == 1)
    edit_remove(function, label, label + 1);
}

// Blocks that may be incomplete are no graph to walk.
static void forget_flow(Function *function) {
  for (Node *node = function->nodes; node < function->nodes + function->count; node++)
    if (node_is_flow(node))
      *node = (Node){&op_unknown, node->type, .offset = node->offset};
}

static void end_function(Reader *reader, Id *id) {
  Function *function = reader->function;
  reader_resolve(reader);
  if (reader->chunk->error || reader->blocks == 0)
    return;
  spirv_order_inputs(function);
  trim_ends(reader, id);
  if (rounds_stores(function))
    reader_skip_evaluation(reader, "FPRoundingMode on a stored value is not evaluated");
  if (function->unverified || function->fault)
    forget_flow(function);
  function_give_back(function, reader->buffer);
  id->function = function;
}

static bool next_in_body(Reader *reader, Instruction *instruction) {
  return !reader->chunk->error && reader_next(reader, instruction) &&
         instruction->opcode != SpvOpFunctionEnd;
}

static void read_body(Reader *reader, Id *id, unsigned depth) {
  size_t start = (size_t)(id->definition.words - reader->words) + id->definition.count;
  Instruction instruction;
  id->is_read = true;
  for (reader->at = start; next_in_body(reader, &instruction);) {
    if (instruction.opcode != SpvOpFunctionCall || depth == MAX_CALL_DEPTH ||
        !reader_names(reader, instruction, 3, ID_FUNCTION))
      continue;
    size_t at = reader->at;
    Id *callee = reader_id(reader, instruction, 3);
    if (!callee->is_read)
      read_body(reader, callee, depth + 1);
    reader->at = at;
  }
  begin_function(reader, id->name);
  for (reader->at = start; next_in_body(reader, &instruction);)
    read_statement(reader, instruction, id);
  end_function(reader, id);
}

bool read_function(Reader *reader, Instruction start) {
  Id *id = reader_define_value(reader, start, ID_FUNCTION);
  if (!id)
    return false;
  id->name = unique_name(reader, id);
  id->obstacle = NULL;
  ARENA_PUSH(reader->scratch, reader->functions, reader->function_count, id);
  for (Instruction instruction; reader_next(reader, &instruction);)
    if (instruction.opcode == SpvOpFunctionEnd)
      return true;
  return reader_fail(reader, (Instruction){.words = reader->words + reader->at}, "binary",
                     "the module is truncated: a function has no OpFunctionEnd");
}

static bool shares_memory(const Node *node) {
  return spirv_is_global(node) || (node->op == &op_argument && type_is_pointer(node->type));
}

// A pass may change how a helper shares memory with its callers, so such a one is checked in them.
// So is one that has no name to be known by.
static bool is_part_of_callers(const Id *id) {
  bool belongs = id->name[0] == '%';
  for (size_t i = 0; i < id->function->count; i++)
    belongs |= shares_memory(&id->function->nodes[i]);
  return belongs && !id->is_exported && (id->symbol || id->obstacle);
}

void read_bodies(Reader *reader) {
  Chunk *chunk = reader->chunk;
  size_t end = reader->at;
  for (size_t i = 0; i < reader->function_count && !chunk->error; i++)
    if (!reader->functions[i]->is_read)
      read_body(reader, reader->functions[i], 0);
  for (size_t i = 0; i < reader->function_count; i++)
    if (reader->functions[i]->function && !is_part_of_callers(reader->functions[i]))
      ARENA_PUSH(reader->arena, chunk->functions, chunk->count, reader->functions[i]->function);
  reader->at = end;
}

bool read_unused(Reader *reader, Id *id) {
  Error error;
  begin_function(reader, "");
  if (reader_add_global(reader, id) == VALUE_NONE)
    return false;
  if (reader->chunk->unverified || function_verify(reader->function, &error) != VALIDITY_INVALID)
    return true;
  reader->chunk->error = arena_copy(reader->arena, &error, sizeof error);
  return false;
}
