// The binary reader: values, and the ops of the table that compute them.
#include "dialects/spirv/needs.h"
#include "dialects/spirv/reader.h"
#include "dialects/spirv/types.h"

enum { MAX_SPEC_DEPTH = 100, MAX_SHUFFLE = 64 };

void reader_skip_evaluation(Reader *reader, const char *reason) {
  if (!reader->function->unevaluated)
    reader->function->unevaluated = reason;
}

void reader_blame(Reader *reader, const Error *fault) {
  if (!reader->function->fault)
    reader->function->fault = fault;
}

Value reader_add(Reader *reader, Id *id, Node *node) {
  if (!type_is_void(node->type))
    node->type = id->type;
  node->pointee = id->pointee;
  node->offset = reader_offset(reader, id->definition);
  id->user = reader->function;
  return id->value = function_add(reader->function, node);
}

Value reader_relax(Reader *reader, Value value) {
  const Node *node = &reader->function->nodes[value];
  if (!type_is_plain(node->type) || node->type.width != 32 || spirv_is_cooperative(node->type) ||
      spirv_is(node, SPIRV_RELAXED))
    return value;
  return function_add(reader->function,
                      &(Node){&spirv_shader_ops[SPIRV_RELAXED], node->type, .offset = node->offset,
                              .operand_count = 1, .operands = {value}});
}

void reader_pass_over(Reader *reader, const char *reason) {
  reader_skip_evaluation(reader, reason);
  if (!reader->function->unverified)
    reader->function->unverified = reason;
}

Value reader_add_unknown(Reader *reader, Id *id, const char *reason) {
  reader_pass_over(reader, reason);
  return reader_add(reader, id, &(Node){.op = &op_unknown});
}

static Value add_skipped(Reader *reader, Id *id) {
  const char *reason = reader->function->unverified;
  return reader_add_unknown(reader, id, reason ? reason : reader_obstacle(reader, id->definition));
}

Value reader_add_global(Reader *reader, Id *id) {
  if (id->fault)
    reader_blame(reader, id->fault);
  if (id->kind == ID_VARIABLE)
    return reader_add_variable(reader, id);
  if (id->kind == ID_GLOBAL)
    return add_skipped(reader, id);
  if (id->kind != ID_SPEC_OP)
    return reader_add(reader, id,
                      &(Node){.op = id->kind == ID_CONSTANT ? &op_constant : &op_argument,
                              .constant = id->constant,
                              .spelling = id->spelling});
  if (reader->depth == MAX_SPEC_DEPTH)
    return reader_add_unknown(reader, id, "specialisation constants nest past the limit of 100");
  reader->depth++;
  Value value = reader_add_operation(reader, id);
  reader->depth--;
  return value;
}

// The id of a value that the instruction may use; else NULL, and the function or module says why.
Id *reader_use(Reader *reader, Instruction instruction, size_t word) {
  Id *id = reader_id(reader, instruction, word);
  if (!id)
    return NULL;
  bool earlier = id->kind != ID_FREE && id->definition.words < instruction.words;
  if (earlier && id->user == reader->function && id->kind != ID_LABEL)
    return id;
  if (earlier && id->kind >= ID_CONSTANT && id->kind <= ID_GLOBAL)
    return reader_add_global(reader, id) == VALUE_NONE ? NULL : id;
  // A block that is never reached may use a value that stands after it.
  if (id->kind == ID_FREE && reader->blocks > 1)
    reader->function->unverified = "a value is used before its definition";
  else
    reader_blame(reader, reader_fault(reader, instruction, "id",
                                      "the id %u is not a value at this point", id->number));
  return NULL;
}

static const Op *find_op(Reader *reader, Instruction instruction, size_t *first_operand) {
  unsigned opcode = instruction.opcode;
  *first_operand = 3;
  if (opcode == SpvOpExtInst) {
    *first_operand = 5;
    if (instruction.count >= 5 && reader_names(reader, instruction, 3, ID_OPENCL))
      return spirv_opencl_op(instruction.words[4]);
    bool known = instruction.count >= 5 && reader_names(reader, instruction, 3, ID_GLSL) &&
                 instruction.words[4] < COUNT_OF(reader->glsl_ops);
    return known ? reader->glsl_ops[instruction.words[4]] : NULL;
  }
  if (opcode == SpvOpCopyLogical) // types that differ only in their layout are one here
    opcode = SpvOpCopyObject;
  else if (opcode == SpvOpSpecConstantComposite)
    opcode = SpvOpCompositeConstruct;
  else if (opcode == SpvOpSpecConstantOp)
    opcode = instruction.words[(*first_operand)++];
  if (opcode < COUNT_OF(reader->core_ops))
    return reader->core_ops[opcode];
  for (size_t i = 0; i < spirv_tables->count; i++)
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
    reader_skip_evaluation(reader, "cooperative matrices are not evaluated");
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
    reader_blame(reader, reader_fault(reader, id->definition, "capability", "%s: this needs %s",
                                      node->op->name, spirv_requirement(lacking)->name));
}

static bool is_opaque(const Id *id) { return id->type.element == ELEMENT_OPAQUE || id->pointee; }

Value reader_add_operation(Reader *reader, Id *id) {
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
  bool relaxes = id->relaxed && id->kind == ID_LOCAL;
  const Id *opaque = is_opaque(id) ? id : NULL;
  for (size_t k = 0; k < ids; k++) {
    const Id *operand = reader_use(reader, instruction, first + k);
    if (!operand)
      return reader->chunk->error ? VALUE_NONE : add_skipped(reader, id);
    node.operands[node.operand_count++] =
        relaxes && !(op->allows & MOVES) ? reader_relax(reader, operand->value) : operand->value;
    foreign |= operand->foreign;
    opaque = is_opaque(operand) ? operand : opaque;
  }
  if (opaque && (op->allows & MOVES))
    return reader_add_unknown(
        reader, id, opaque->obstacle ? opaque->obstacle : "variable pointers are not evaluated");
  if (foreign)
    return reader_add_unknown(reader, id, "arithmetic on a type whose rules are not known");
  if (ids == 0 ||
      (given > ids && !add_literals(reader, &node, instruction.words + first + ids, given - ids))) {
    reader_blame(reader, reader_fault(reader, instruction, "operand-count",
                                      "%s: it has the wrong number of operands", node.op->name));
    return add_skipped(reader, id);
  }
  if (op->opcode == SpvOpSelect && !type_is_scalar(id->type) &&
      type_is_scalar(function_type(reader->function, node.operands[0])))
    node.op = dialect_op(reader->function->dialect, str_of("OpSelect.whole"));
  if (reader->default_count > 0)
    apply_default_mode(reader, &node, id->type);
  // The writer spells the decoration so.
  if (relaxes && op->opcode == SpvOpCopyObject && type_is_plain(id->type) && id->type.width == 32)
    node.op = &spirv_shader_ops[SPIRV_RELAXED];
  Value value = reader_add(reader, id, &node);
  check_needs(reader, id, &node);
  return id->value = relaxes ? reader_relax(reader, value) : value;
}
