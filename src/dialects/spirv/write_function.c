// The binary writer: functions.
#include "dialects/spirv/writer.h"
#include "ir/flow.h"

typedef struct Callee {
  const Symbol *symbol;
  uint32_t id;
  const struct Callee *next;
} Callee;

typedef struct {
  Writer *writer;
  const Function *function;
  uint32_t *ids; // for each node; 0 until it is first mentioned
  Section code;
  const Callee **callees; // those of the outermost function that are written
} Body;

static void put(Body *body, unsigned opcode, Words operands) {
  writer_emit(body->writer, &body->code, opcode, operands);
}

// A constant is declared when it is first mentioned, and so is what stands for an unknown op.
static uint32_t id_of(Body *body, Value value) {
  Writer *writer = body->writer;
  const Node *node = &body->function->nodes[value];
  uint32_t *id = &body->ids[value];
  if (*id)
    return *id;
  if (spirv_op(node) || node_is_flow(node) || node->op == &op_argument)
    return *id = writer_new_id(writer);
  if (node->op == &op_constant && node->constant)
    return *id =
               write_constant(writer, node->type, node->constant, 0,
                              node->spelling & SPIRV_NULL_WHOLE, node->spelling & SPIRV_NULL_PARTS);
  return *id = writer_declare(writer, SpvOpUndef, WORDS(write_type_of(writer, node), 0));
}

static void write_decorations(Writer *writer, const Node *node, uint32_t id) {
  static const uint32_t plain[][2] = {{FLAG_NSW, SpvDecorationNoSignedWrap},
                                      {FLAG_NUW, SpvDecorationNoUnsignedWrap},
                                      {FLAG_SATURATE, SpvDecorationSaturatedConversion},
                                      {SPIRV_NO_CONTRACTION, SpvDecorationNoContraction}};
  Section *section = &writer->decorations;
  for (size_t i = 0; i < COUNT_OF(plain); i++)
    if (node->flags & plain[i][0])
      writer_emit(writer, section, SpvOpDecorate, WORDS(id, plain[i][1]));
  if (node->flags & SPIRV_MODE)
    writer_emit(writer, section, SpvOpDecorate,
                WORDS(id, SpvDecorationFPFastMathMode, spirv_mode_mask(node->flags)));
  for (uint32_t mode = 0; node->rounding && mode < COUNT_OF(spirv_roundings); mode++)
    if (node->rounding == ROUNDING_STATIC + spirv_roundings[mode])
      writer_emit(writer, section, SpvOpDecorate, WORDS(id, SpvDecorationFPRoundingMode, mode));
}

static uint32_t write_callee(Body *caller, const Node *call);

// The operands that the instruction spells, after the `count` words that it has.
static size_t add_operands(Body *body, const Node *node, uint32_t *words, size_t count) {
  const Function *callee = node->symbol ? node->symbol->body : NULL;
  size_t spelt = node->operand_count;
  for (size_t i = 0; callee && i < callee->count; i++)
    spelt -= callee->nodes[i].op == &op_argument && (callee->nodes[i].flags & SPIRV_IMPLICIT);
  for (size_t k = 0; k < spelt; k++) {
    const Node *operand = function_operand(body->function, node, k);
    if (!(operand->flags & FLAG_IMMEDIATE))
      words[count++] = id_of(body, node->operands[k]);
    else
      for (size_t lane = 0; lane < type_lanes(operand->type, 1); lane++)
        words[count++] = (uint32_t)*constant_lane(operand->constant, lane);
  }
  if (node->flags & SPIRV_PACKED)
    words[count++] = SpvPackedVectorFormatPackedVectorFormat4x8Bit;
  if (spirv_is(node, SPIRV_ARRAY_LENGTH))
    words[count++] =
        (uint32_t)spirv_part_count(*function_operand(body->function, node, 0)->pointee) - 1;
  return count;
}

static void write_op(Body *body, Value value) {
  Writer *writer = body->writer;
  const Node *node = &body->function->nodes[value];
  const SpirvOp *op = spirv_op(node);
  uint32_t words[MAX_WORDS];
  size_t count = 0;
  words[count++] = write_type_of(writer, node);
  words[count++] = id_of(body, value);
  unsigned opcode = op->opcode;
  if (op->extended) {
    writer->uses_glsl = true;
    words[count++] = GLSL_ID;
    words[count++] = op->extended;
  } else if (spirv_is(node, SPIRV_CALL)) {
    words[count++] = write_callee(body, node);
  } else if ((node->flags & SPIRV_SPEC) && opcode == SpvOpCompositeConstruct) {
    opcode = SpvOpSpecConstantComposite;
  } else if (node->flags & SPIRV_SPEC) {
    words[count++] = opcode;
    opcode = SpvOpSpecConstantOp;
  }
  count = add_operands(body, node, words, count);
  writer_emit(writer, node->flags & SPIRV_SPEC ? &writer->globals : &body->code, opcode,
              (Words){words, count});
  if (node->flags || node->rounding)
    write_decorations(writer, node, words[1]);
  if (spirv_is(node, SPIRV_RELAXED))
    writer_emit(writer, &writer->decorations, SpvOpDecorate,
                WORDS(words[1], SpvDecorationRelaxedPrecision));
}

static void write_variable(Body *body, Value value, uint32_t key) {
  Writer *writer = body->writer;
  const Node *node = &body->function->nodes[value];
  unsigned storage = spirv_storage(node->type);
  bool is_initialised = node->operand_count > 0 && !spirv_takes_argument(storage);
  uint32_t words[4] = {write_type_of(writer, node), 0, storage};
  words[1] = id_of(body, value);
  words[3] = is_initialised ? id_of(body, node->operands[0]) : 0;
  writer_emit(writer, spirv_is_global(node) ? &writer->globals : &body->code, SpvOpVariable,
              (Words){words, 3U + is_initialised});
  if (key)
    write_interface(writer, node, words[1], key);
}

static void write_switch(Body *body, const Node *node) {
  uint32_t words[MAX_WORDS];
  size_t count = 0;
  for (size_t k = 0; k < node->operand_count; k++) {
    const Node *operand = function_operand(body->function, node, k);
    if (k == 0 || k % 2) {
      words[count++] = id_of(body, node->operands[k]);
      continue;
    }
    uint64_t bits = *operand->constant->bits;
    words[count++] = (uint32_t)(operand->type.signedness == SIGNED
                                    ? (uint64_t)int_signed(bits, operand->type.width)
                                    : bits);
    if (operand->type.width > 32)
      words[count++] = (uint32_t)(bits >> 32);
  }
  put(body, SpvOpSwitch, (Words){words, count});
}

static unsigned flow_opcode(const Node *node) {
  if (node->op == &op_construct)
    return node->operand_count == 2 ? SpvOpLoopMerge : SpvOpSelectionMerge;
  if (node->op == &op_return)
    return node->operand_count ? SpvOpReturnValue : SpvOpReturn;
  if (node->op == &op_jump || node->op == &op_branch)
    return node->op == &op_jump ? SpvOpBranch : SpvOpBranchConditional;
  if (node->op == &op_unreachable)
    return SpvOpUnreachable;
  return node->op == &op_phi ? SpvOpPhi : SpvOpLabel;
}

static void write_flow(Body *body, Value value) {
  const Node *node = &body->function->nodes[value];
  uint32_t words[MAX_WORDS];
  size_t count = 0;
  if (node->op == &op_phi)
    words[count++] = write_type(body->writer, node->type);
  if (node->op == &op_phi || node->op == &op_label)
    words[count++] = id_of(body, value);
  for (size_t k = 0; k < node->operand_count; k++)
    words[count++] = id_of(body, node->operands[k]);
  if (node->op == &op_construct)
    words[count++] = (node->flags & (SPIRV_UNROLL | SPIRV_DONT_UNROLL)) / SPIRV_UNROLL;
  put(body, flow_opcode(node), (Words){words, count});
}

static void write_store(Body *body, const Node *node) {
  uint32_t value = id_of(body, node->operands[0]);
  put(body, SpvOpStore, WORDS(id_of(body, node->operands[1]), value));
}

static void write_nodes(Body *body, const uint32_t *keys) {
  const Function *function = body->function;
  const Node *last = NULL; // of the ops
  if (!function_has_blocks(function))
    put(body, SpvOpLabel, WORDS(writer_new_id(body->writer)));
  for (Value value = 0; value < function->count; value++) {
    const Node *node = &function->nodes[value];
    if (spirv_is(node, SPIRV_VARIABLE))
      write_variable(body, value, keys[value]);
    else if (spirv_is(node, SPIRV_STORE))
      write_store(body, node);
    else if (spirv_is(node, SPIRV_KILL))
      put(body, SpvOpKill, NO_WORDS);
    else if (spirv_op(node))
      write_op(body, value);
    else if (node->op == &op_switch)
      write_switch(body, node);
    else if (node_is_flow(node) && !(last && spirv_is(last, SPIRV_KILL)))
      write_flow(body, value);
    else if (node->op == &op_constant && !(node->flags & FLAG_IMMEDIATE))
      id_of(body, value);
    last = node_is_op(node) ? node : last;
  }
  if (last && node_ends_block(last))
    return;
  if (function->result_count)
    put(body, SpvOpReturnValue, WORDS(id_of(body, function->results[0])));
  else
    put(body, SpvOpReturn, NO_WORDS);
}

static bool fills_variable(const Function *function, Value argument) {
  for (const Node *node = function->nodes; node < function->nodes + function->count; node++)
    if (spirv_is(node, SPIRV_VARIABLE) && spirv_takes_argument(spirv_storage(node->type)) &&
        node->operand_count > 0 && node->operands[0] == argument)
      return true;
  return false;
}

// OpFunction and its parameters. Implicit arguments have their ids already.
static uint32_t write_signature(Body *body, const uint32_t *keys) {
  Writer *writer = body->writer;
  const Function *function = body->function;
  uint32_t *types = arena_alloc_dirty(&writer->arena, (2 + function->count) * sizeof *types);
  size_t count = 0;
  types[count++] = 0;
  types[count++] = write_type(
      writer, function->result_count ? function_type(function, function->results[0]) : type_void());
  uint32_t id = writer_new_id(writer);
  put(body, SpvOpFunction, WORDS(types[1], id, SpvFunctionControlMaskNone, 0));
  for (Value value = 0; value < function->count; value++) {
    const Node *node = &function->nodes[value];
    if (node->op != &op_argument || body->ids[value])
      continue;
    if (!keys || !keys[value]) {
      types[count] = write_type_of(writer, node);
      put(body, SpvOpFunctionParameter, WORDS(types[count], id_of(body, value)));
      count++;
    } else if (!fills_variable(function, value)) {
      body->ids[value] = write_spec_input(writer, node->type, node->constant, keys[value] - 1);
    }
  }
  body->code.words[4] = writer_declare(writer, SpvOpTypeFunction, (Words){types, count});
  return id;
}

static uint32_t write_body(Body *body) {
  const uint32_t *keys = spirv_keys(&body->writer->arena, body->function);
  uint32_t id = write_signature(body, keys);
  write_nodes(body, keys);
  put(body, SpvOpFunctionEnd, NO_WORDS);
  writer_join(body->writer, &body->writer->code, &body->code);
  return id;
}

static Body body_of(Writer *writer, const Function *function, const Callee **callees) {
  return (Body){writer, function, ARENA_NEW(&writer->arena, uint32_t, function->count),
                .callees = callees};
}

static uint32_t write_callee(Body *caller, const Node *call) {
  for (const Callee *callee = *caller->callees; callee; callee = callee->next)
    if (callee->symbol == call->symbol)
      return callee->id;
  Body body = body_of(caller->writer, call->symbol->body, caller->callees);
  for (size_t i = 0, k = 0; i < body.function->count; i++) {
    const Node *node = &body.function->nodes[i];
    if (node->op == &op_argument && (node->flags & SPIRV_IMPLICIT))
      body.ids[i] = id_of(caller, call->operands[k]);
    k += node->op == &op_argument;
  }
  Callee callee = {call->symbol, write_body(&body)};
  callee.next = *caller->callees;
  *caller->callees = arena_copy(&caller->writer->arena, &callee, sizeof callee);
  return callee.id;
}

static bool is_of_fragments(const Node *node) {
  return spirv_is(node, SPIRV_KILL) ||
         (spirv_is_global(node) && spirv_storage(node->type) == SpvStorageClassOutput);
}

static void write_entry_point(Body *body, uint32_t id) {
  Writer *writer = body->writer;
  const Function *function = body->function;
  uint32_t *listed = ARENA_NEW(&writer->arena, uint32_t, function->count + 1);
  size_t count = 0;
  for (Value value = 0; value < function->count; value++) {
    const Node *node = &function->nodes[value];
    unsigned storage = spirv_storage(node->type);
    if (spirv_is_global(node) && (writer->target.minor >= 4 || storage == SpvStorageClassInput ||
                                  storage == SpvStorageClassOutput))
      listed[count++] = body->ids[value];
  }
  bool shades = function_reaches(function, is_of_fragments);
  writer_emit_string(writer, &writer->entry_points, SpvOpEntryPoint,
                     WORDS(shades ? SpvExecutionModelFragment : SpvExecutionModelGLCompute, id),
                     function->name, (Words){listed, count});
  writer_emit(writer, &writer->modes, SpvOpExecutionMode,
              shades ? WORDS(id, SpvExecutionModeOriginUpperLeft)
                     : WORDS(id, SpvExecutionModeLocalSize, 1, 1, 1));
}

void write_function(Writer *writer, const Function *function, bool as_entry_point) {
  const Callee *callees = NULL;
  Body body = body_of(writer, function, &callees);
  uint32_t id = write_body(&body);
  writer_emit_string(writer, &writer->names, SpvOpName, WORDS(id), function->name, NO_WORDS);
  if (as_entry_point) {
    write_entry_point(&body, id);
  } else if (!writer->target.vulkan) {
    writer->exports = true;
    writer_emit_string(writer, &writer->decorations, SpvOpDecorate,
                       WORDS(id, SpvDecorationLinkageAttributes), function->name,
                       WORDS(SpvLinkageTypeExport));
  }
}
