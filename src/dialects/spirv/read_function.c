// The binary reader: functions. A constant becomes a node of each function that uses it.
#include "dialects/spirv/needs.h"
#include "dialects/spirv/reader.h"
#include "dialects/spirv/specialise.h"
#include "dialects/spirv/types.h"

enum { MAX_SPEC_DEPTH = 100, MAX_SHUFFLE = 64 };

static void skip_evaluation(Reader *reader, const char *reason) {
  if (!reader->function->unevaluated)
    reader->function->unevaluated = reason;
}

static void blame(Reader *reader, const Error *fault) {
  if (!reader->function->fault)
    reader->function->fault = fault;
}

static Value add(Reader *reader, Id *id, Node *node) {
  node->type = id->type;
  node->offset = reader_offset(reader, id->definition);
  if (id->relaxed)
    skip_evaluation(reader, "RelaxedPrecision is not evaluated");
  id->user = reader->function;
  return id->value = function_add(reader->function, node);
}

// The validator has no rule for what it cannot evaluate either.
static void pass_over(Reader *reader, const char *reason) {
  skip_evaluation(reader, reason);
  if (!reader->function->unverified)
    reader->function->unverified = reason;
}

static Value add_unknown(Reader *reader, Id *id, const char *reason) {
  pass_over(reader, reason);
  return add(reader, id, &(Node){.op = &op_unknown});
}

static Value add_skipped(Reader *reader, Id *id) {
  unsigned opcode = id->definition.opcode;
  if (reader->function->unverified)
    return add_unknown(reader, id, reader->function->unverified);
  if (opcode >= SpvOpVariable && opcode <= SpvOpInBoundsPtrAccessChain)
    return add_unknown(reader, id, "memory is not evaluated");
  if (opcode == SpvOpExtInst && id->definition.count > 4)
    return add_unknown(reader, id,
                       arena_printf(reader->arena, "extended instruction %u is not evaluated",
                                    id->definition.words[4]));
  return add_unknown(reader, id, arena_printf(reader->arena, "opcode %u is not evaluated", opcode));
}

static Value add_operation(Reader *reader, Id *id);

static Value add_global(Reader *reader, Id *id) {
  if (id->fault)
    blame(reader, id->fault);
  if (id->kind == ID_GLOBAL)
    return add_skipped(reader, id);
  if (id->kind != ID_SPEC_OP)
    return add(reader, id,
               &(Node){.op = id->kind == ID_CONSTANT ? &op_constant : &op_argument,
                       .constant = id->constant,
                       .spelling = id->spelling});
  if (reader->depth == MAX_SPEC_DEPTH)
    return add_unknown(reader, id, "specialisation constants nest past the limit of 100");
  reader->depth++;
  Value value = add_operation(reader, id);
  reader->depth--;
  return value;
}

// The id of a value that the instruction may use; else NULL, and the function or module says why.
static Id *use(Reader *reader, Instruction instruction, size_t word) {
  Id *id = reader_id(reader, instruction, word);
  if (!id)
    return NULL;
  bool earlier = id->kind != ID_FREE && id->definition.words < instruction.words;
  if (earlier && id->user == reader->function)
    return id;
  if (earlier && id->kind >= ID_CONSTANT && id->kind <= ID_GLOBAL)
    return add_global(reader, id) == VALUE_NONE ? NULL : id;
  // A block that is never reached may use a value that stands after it.
  if (id->kind == ID_FREE && reader->blocks > 1)
    reader->function->unverified = "a value is used before its definition";
  else
    blame(reader, reader_fault(reader, instruction, "id", "the id %u is not a value at this point",
                               id->number));
  return NULL;
}

static const Op *find_op(Reader *reader, Instruction instruction, size_t *first_operand) {
  unsigned opcode = instruction.opcode;
  *first_operand = 3;
  if (opcode == SpvOpExtInst) {
    *first_operand = 5;
    bool known = instruction.count >= 5 && reader_names(reader, instruction, 3, ID_GLSL) &&
                 instruction.words[4] < COUNT_OF(reader->glsl_ops);
    return known ? reader->glsl_ops[instruction.words[4]] : NULL;
  }
  if (opcode == SpvOpSpecConstantComposite)
    opcode = SpvOpCompositeConstruct;
  else if (opcode == SpvOpSpecConstantOp)
    opcode = instruction.words[(*first_operand)++];
  if (opcode < COUNT_OF(reader->core_ops))
    return reader->core_ops[opcode];
  for (size_t i = 0; i < spirv_table.count; i++)
    if (((const SpirvOp *)spirv_ops[i].detail)->opcode == opcode)
      return &spirv_ops[i];
  return NULL;
}

static void add_immediate(Reader *reader, Node *node, const uint32_t *words, size_t count) {
  Node literal = {
      .op = &op_constant, .type = spirv_vector(spirv_uint(32), count), .flags = FLAG_IMMEDIATE};
  Constant *constant = constant_new(reader->arena, literal.type, count);
  for (size_t i = 0; i < count; i++)
    constant->bits[i] = words[i];
  literal.constant = constant;
  node->operands[node->operand_count++] = function_add(reader->function, &literal);
}

// False if there are more than a node can hold.
static bool add_literals(Reader *reader, Node *node, const uint32_t *words, size_t count) {
  unsigned opcode = spirv_op(node)->opcode;
  if (opcode == SpvOpVectorShuffle && count <= MAX_SHUFFLE) {
    add_immediate(reader, node, words, count);
  } else if (node->op->needs & NEEDS_DOT) {
    node->flags |= SPIRV_PACKED;
  } else if (opcode == OPCODE_MATRIX_MUL_ADD_KHR) {
    skip_evaluation(reader, "cooperative matrices are not evaluated");
  } else if (opcode == SpvOpCompositeExtract || opcode == SpvOpCompositeInsert) {
    for (size_t i = 0; i < count && node->operand_count < NODE_MAX_OPERANDS; i++)
      add_immediate(reader, node, words + i, 1);
  } else {
    return false;
  }
  return true;
}

// An entry point's FPFastMathDefault stands for a decoration on each float op that has none.
static void apply_default_mode(Reader *reader, Node *node, Type result) {
  if (reader->entry_points != 1 || (node->flags & (SPIRV_MODE | SPIRV_NO_CONTRACTION)) ||
      !(node->op->flags & SPIRV_FAST_MATH))
    return;
  Type operand = function_operand(reader->function, node, 0)->type;
  node->flags |= SPIRV_FAST_MATH;
  for (size_t i = 0; i < reader->default_count; i++) {
    const Id *type = reader_id(reader, reader->defaults[i], 3);
    const Id *mode = reader_id(reader, reader->defaults[i], 4);
    if (type && mode &&
        (type_same_element(type->type, result) || type_same_element(type->type, operand)))
      node->flags |= spirv_mode_flags(mode->constant ? (uint32_t)mode->constant->bits[0] : ~0U);
  }
}

// Storage capabilities let narrow types be moved and converted, so only arithmetic is checked.
static void check_needs(Reader *reader, const Id *id, const Node *node) {
  unsigned needs = spirv_node_needs(reader->function, node);
  if (!spirv_allows(node, MOVES | CONVERTS))
    needs |= spirv_type_needs(node->type);
  unsigned lacking = needs & ~reader->provides;
  if (lacking)
    blame(reader, reader_fault(reader, id->definition, "capability", "%s: this needs %s",
                               node->op->name, spirv_requirement(lacking)->name));
}

static Value add_operation(Reader *reader, Id *id) {
  Instruction instruction = id->definition;
  size_t first = 0;
  Node node = {.op = find_op(reader, instruction, &first),
               .flags = id->flags | (id->kind == ID_SPEC_OP ? SPIRV_SPEC : 0),
               .rounding = id->rounding};
  const SpirvOp *op = node.op ? spirv_op(&node) : NULL;
  size_t given = instruction.count - MIN(first, instruction.count);
  size_t ids = op && op->arity ? MIN(given, (size_t)op->arity) : given;
  if (!op || ids > NODE_MAX_OPERANDS)
    return add_skipped(reader, id);
  bool foreign = id->foreign;
  bool opaque = id->type.element == ELEMENT_OPAQUE;
  for (size_t k = 0; k < ids; k++) {
    const Id *operand = use(reader, instruction, first + k);
    if (!operand)
      return reader->chunk->error ? VALUE_NONE : add_skipped(reader, id);
    node.operands[node.operand_count++] = operand->value;
    foreign |= operand->foreign;
    opaque |= operand->type.element == ELEMENT_OPAQUE;
  }
  if (opaque && (op->allows & MOVES))
    return add_unknown(reader, id, "arrays, pointers and mixed structs are not evaluated");
  if (foreign)
    return add_unknown(reader, id, "arithmetic on a type whose rules are not known");
  if (ids == 0 ||
      (given > ids && !add_literals(reader, &node, instruction.words + first + ids, given - ids))) {
    blame(reader, reader_fault(reader, instruction, "operand-count",
                               "%s: it has the wrong number of operands", node.op->name));
    return add_skipped(reader, id);
  }
  if (op->opcode == SpvOpSelect && !type_is_scalar(id->type) &&
      type_is_scalar(function_type(reader->function, node.operands[0])))
    node.op = dialect_op(reader->function->dialect, str_of("OpSelect.whole"));
  if (reader->default_count > 0)
    apply_default_mode(reader, &node, id->type);
  Value value = add(reader, id, &node);
  check_needs(reader, id, &node);
  return value;
}

static bool read_value(Reader *reader, Instruction instruction) {
  Id *id = reader_define_value(reader, instruction, ID_LOCAL);
  if (!id)
    return false;
  if (instruction.opcode == SpvOpFunctionParameter)
    add(reader, id, &(Node){.op = &op_argument});
  else if (instruction.opcode == SpvOpUndef)
    add(reader, id,
        &(Node){.op = &op_constant,
                .constant = constant_of_state(reader->arena, id->type, LANE_UNDEF)});
  else if (instruction.opcode != SpvOpExtInst || !reader_names(reader, instruction, 3, ID_ASIDE))
    add_operation(reader, id);
  return !reader->chunk->error;
}

static void read_return(Reader *reader, Instruction instruction, const Id *function) {
  bool gives = instruction.opcode == SpvOpReturnValue;
  const Id *value = gives ? use(reader, instruction, 1) : NULL;
  const Id *type = reader_id(reader, function->definition, 1);
  if (gives ? value && !type_equal(value->type, function->type)
            : type->definition.opcode != SpvOpTypeVoid)
    blame(reader, reader_fault(reader, instruction, "return-type",
                               "the value returned must have the function's return type"));
  if (value && reader->function->result_count == 0)
    function_add_result(reader->function, value->value);
}

static bool read_statement(Reader *reader, Instruction instruction, const Id *function) {
  unsigned opcode = instruction.opcode;
  if (opcode == SpvOpLabel) {
    if (reader->blocks++ > 0)
      pass_over(reader, "control flow is not evaluated");
    return reader_define(reader, instruction, 1, ID_OTHER);
  }
  if (opcode == SpvOpSpecConstantOp || opcode == SpvOpSpecConstantComposite ||
      opcode == SpvOpFunction)
    return reader_fail(reader, instruction, "layout", "opcode %u cannot stand in a function",
                       opcode);
  if (opcode == SpvOpReturn || opcode == SpvOpReturnValue)
    read_return(reader, instruction, function);
  else if (reader_names(reader, instruction, 1, ID_TYPE) ||
           (opcode < COUNT_OF(reader->core_ops) && reader->core_ops[opcode]))
    return read_value(reader, instruction);
  else if (opcode >= SpvOpPhi && opcode <= SpvOpUnreachable)
    pass_over(reader, "control flow is not evaluated");
  else if (opcode != SpvOpLine && opcode != SpvOpNoLine && opcode != SpvOpNop)
    pass_over(reader, "memory and other effects are not evaluated");
  return !reader->chunk->error;
}

static void begin_function(Reader *reader, const char *name) {
  reader->function = function_new(reader->arena, &spirv_dialect, name);
  reader->function->attributes = reader_attributes(reader);
  reader->provides = reader_provides(reader);
  reader->blocks = 0;
}

static const char *unique_name(Reader *reader, const Id *id) {
  if (id->name && id->name[0] && (*map_slot(&reader->names, str_of(id->name)))++ == 0)
    return id->name;
  return arena_printf(reader->arena, "%s%%%u", id->name ? id->name : "", id->number);
}

bool read_function(Reader *reader, Instruction start) {
  const Id *id = reader_define_value(reader, start, ID_OTHER);
  if (!id)
    return false;
  begin_function(reader, unique_name(reader, id));
  for (Instruction instruction; reader_next(reader, &instruction);) {
    if (instruction.opcode == SpvOpFunctionEnd) {
      Chunk *chunk = reader->chunk;
      if (reader->blocks > 0)
        ARENA_PUSH(reader->arena, chunk->functions, chunk->count,
                   spirv_order_inputs(reader->function));
      return true;
    }
    if (!read_statement(reader, instruction, id))
      return false;
  }
  return reader_fail(reader, (Instruction){.words = reader->words + reader->at}, "binary",
                     "the module is truncated: a function has no OpFunctionEnd");
}

bool read_unused(Reader *reader, Id *id) {
  Error error;
  begin_function(reader, "");
  if (add_global(reader, id) == VALUE_NONE)
    return false;
  if (reader->chunk->unverified || function_verify(reader->function, &error) != VALIDITY_INVALID)
    return true;
  reader->chunk->error = arena_copy(reader->arena, &error, sizeof error);
  return false;
}
