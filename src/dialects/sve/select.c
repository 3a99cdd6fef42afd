// Instruction selection for all but compares, the calling convention, and the whole lowering.
#include "dialects/sve/select.h"

enum { MAX_NODES = 2000 }; // selection recurses

static Place refuse(Selector *selector, const char *reason) {
  if (!selector->refusal)
    selector->refusal = reason;
  return (Place){0};
}

static SveBank bank_of(Type type) {
  if (sve_takes(TAKES_PREDICATE, type))
    return BANK_P;
  if (sve_takes(TAKES_REGISTER, type))
    return BANK_Z;
  if (!type_is_scalar(type) || type.width > 64)
    return BANK_NONE;
  if (type_is_int(type))
    return BANK_X;
  return type_is_float(type) ? BANK_Z : BANK_NONE;
}

static unsigned new_register(Selector *selector, SveBank bank, unsigned argument) {
  SveBody *body = &selector->body;
  ARENA_PUSH(selector->arena, body->virtuals, body->virtual_count, (SveVirtual){bank, argument});
  return (unsigned)body->virtual_count - 1;
}

static void append(Selector *selector, SveInstruction instruction) {
  ARENA_PUSH(selector->arena, selector->body.instructions, selector->body.count, instruction);
}

unsigned select_emit(Selector *selector, SveInstruction instruction) {
  SveBank bank = sve_bank(instruction.opcode, SLOT_D);
  instruction.registers[SLOT_D] = new_register(selector, bank, REGISTER_NONE);
  append(selector, instruction);
  return instruction.registers[SLOT_D];
}

unsigned select_ternary(Selector *selector, SveOpcode opcode, SveSize size, unsigned g, unsigned n,
                        unsigned m) {
  return select_emit(selector,
                     (SveInstruction){.opcode = opcode, .size = size, .registers = {0, g, n, m}});
}

static unsigned unary(Selector *selector, SveOpcode opcode, SveSize size, unsigned n) {
  return select_ternary(selector, opcode, size, 0, n, 0);
}

static Place pattern_of(Selector *selector, Type type, int32_t pattern) {
  SveInstruction ptrue = {
      .opcode = SVE_PTRUE, .size = size_of_container(type), .immediate = pattern};
  return (Place){select_emit(selector, ptrue), true};
}

Place select_all_true(Selector *selector, Type type) {
  unsigned *reg = &selector->all_true[size_of_container(type)];
  if (*reg == REGISTER_NONE)
    *reg = pattern_of(selector, type, PATTERN_ALL).reg;
  return (Place){*reg, true};
}

Place select_all_false(Selector *selector) {
  return (Place){select_emit(selector, (SveInstruction){.opcode = SVE_PFALSE}), true};
}

// A MOVZ or a MOVN for the first 16 bits that differ from the background, and a MOVK for the rest.
static unsigned number_of(Selector *selector, uint64_t bits) {
  bool inverted = __builtin_popcountll(bits) > 32;
  uint64_t rest = inverted ? ~bits : bits;
  unsigned shift = rest ? (unsigned)__builtin_ctzll(rest) / 16 * 16 : 0;
  unsigned reg = select_emit(selector, (SveInstruction){.opcode = inverted ? SVE_MOVN : SVE_MOVZ,
                                                        .immediate = (uint16_t)(rest >> shift),
                                                        .shift = shift});
  while ((shift += 16) < 64)
    if ((uint16_t)(rest >> shift))
      append(selector, (SveInstruction){.opcode = SVE_MOVK,
                                        .registers = {reg},
                                        .immediate = (uint16_t)(bits >> shift),
                                        .shift = shift});
  return reg;
}

static unsigned broadcast(Selector *selector, SveSize size, unsigned general) {
  return select_emit(selector, (SveInstruction){.opcode = SVE_DUP_X,
                                                .size = size,
                                                .registers = {[SLOT_N] = general},
                                                .is_64_bit = size == SIZE_D});
}

unsigned select_vector_of(Selector *selector, Type type, uint64_t bits) {
  int64_t number = int_signed(bits, type.width);
  SveInstruction dup = {.opcode = SVE_DUP_IMMEDIATE, .size = size_of_element(type)};
  dup.shift = number != 0 && number % 256 == 0 ? 8 : 0;
  int64_t byte = number >> dup.shift;
  if (byte < INT8_MIN || byte > INT8_MAX)
    return broadcast(selector, dup.size, number_of(selector, (uint64_t)number));
  dup.immediate = (int32_t)byte;
  return select_emit(selector, dup);
}

static Place constant_in(Selector *selector, Type type, uint64_t bits) {
  if (bank_of(type) == BANK_P)
    return bits ? select_all_true(selector, type) : select_all_false(selector);
  return (Place){bank_of(type) == BANK_Z ? select_vector_of(selector, type, bits)
                                         : number_of(selector, bits),
                 true};
}

static bool is_named(const Node *node, const char *name) {
  return strcmp(node->op->name, name) == 0;
}

static bool means(const Node *node, SveDoes does) {
  return sve_detail(node->op) && sve_detail(node->op)->does == does;
}

// The scalar in every lane, or VALUE_NONE.
static Value splat_source(const Function *function, const Node *node) {
  if (means(node, DOES_SPLAT))
    return node->operands[0];
  // A scalable shuffle can only repeat lane 0.
  if (!is_named(node, "shufflevector") || !node->type.scalable)
    return VALUE_NONE;
  const Node *insert = function_operand(function, node, 0);
  if (!is_named(insert, "insertelement"))
    return VALUE_NONE;
  const Constant *index = function_constant(function, insert->operands[2]);
  bool at_zero = index && constant_is(index, function_type(function, insert->operands[2]), 0);
  return at_zero ? insert->operands[1] : VALUE_NONE;
}

bool select_is_constant(const Selector *selector, Value value, uint64_t *bits) {
  const Function *function = selector->function;
  Value source = splat_source(function, &function->nodes[value]);
  const Constant *constant = function_constant(function, source == VALUE_NONE ? value : source);
  if (!constant || constant->words > 1 || !constant_is_splat(constant))
    return false;
  *bits = constant_state(constant, 0) ? 0 : *constant_lane(constant, 0);
  return true;
}

static unsigned counted(Selector *selector, unsigned predicate, Type type, unsigned from,
                        unsigned limit, bool is_64_bit) {
  return select_emit(selector, (SveInstruction){.opcode = SVE_WHILE + predicate,
                                                .size = size_of_container(type),
                                                .registers = {[SLOT_N] = from, [SLOT_M] = limit},
                                                .is_64_bit = is_64_bit});
}

static Place splat_of(Selector *selector, Type type, Place scalar) {
  if (type_is_float(type))
    return (Place){unary(selector, SVE_DUP_V, size_of_element(type), scalar.reg), false};
  if (type.width > 1)
    return (Place){broadcast(selector, size_of_element(type), scalar.reg), false};
  unsigned limit = unary(selector, SVE_SIGN_EXTEND_BIT, SIZE_B, scalar.reg);
  return (Place){counted(selector, IS_LO, type, number_of(selector, 0), limit, true), true};
}

static Place cleaned(Selector *selector, Type type, Place place) {
  if (place.clean || sve_register_lanes(type) == 16)
    return (Place){place.reg, true};
  if (type_is_scalar(type))
    return (Place){unary(selector, SVE_ZERO_EXTEND_BIT, SIZE_B, place.reg), true};
  return select_logic(selector, LOGIC_AND, select_all_true(selector, type), place, place);
}

Place select_logic(Selector *selector, unsigned table, Place mask, Place a, Place b) {
  static const SveOpcode opcodes[16] = {
      [LOGIC_AND] = SVE_AND, [LOGIC_ORR] = SVE_ORR,   [LOGIC_EOR] = SVE_EOR, [LOGIC_BIC] = SVE_BIC,
      [LOGIC_ORN] = SVE_ORN, [LOGIC_NAND] = SVE_NAND, [LOGIC_NOR] = SVE_NOR};
  if (table == (LOGIC_AND | LOGIC_NOR))
    return select_logic(selector, LOGIC_EOR, mask, select_logic(selector, LOGIC_EOR, mask, a, b),
                        mask);
  if (!opcodes[table]) // the mirror of BIC or ORN
    return select_logic(selector, table ^ LOGIC_EOR, mask, b, a);
  return (Place){select_ternary(selector, opcodes[table], SIZE_B, mask.reg, a.reg, b.reg),
                 mask.clean};
}

static Place merged(Selector *selector, Type type, Place mask, Place a, Place b) {
  if (bank_of(type) == BANK_P)
    return (Place){select_ternary(selector, SVE_SEL_P, SIZE_B, mask.reg, a.reg, b.reg),
                   a.clean && b.clean};
  return (Place){
      select_ternary(selector, SVE_SEL_Z, size_of_container(type), mask.reg, a.reg, b.reg), false};
}

// The rules. Each gets the places of the node's operands.
typedef Place Rule(Selector *selector, const Node *node, const Place *in);

static Type operand_type(const Selector *selector, const Node *node, size_t i) {
  return function_operand(selector->function, node, i)->type;
}

static Place lower_while(Selector *selector, const Node *node, const Place *in) {
  bool is_64_bit = operand_type(selector, node, 0).width == 64;
  return (Place){counted(selector, node->op->code, node->type, in[0].reg, in[1].reg, is_64_bit),
                 true};
}

static Place lower_reinterpret(Selector *selector, const Node *node, const Place *in) {
  if (sve_register_lanes(node->type) == 16)
    return cleaned(selector, operand_type(selector, node, 0), in[0]);
  return (Place){in[0].reg, false};
}

static Place lower_logic(Selector *selector, const Node *node, const Place *in) {
  return select_logic(selector, node->op->code, in[0], in[1], in[2]);
}

static Place lower_test(Selector *selector, const Node *node, const Place *in) {
  static const SveCondition conditions[] = {
      [TEST_ANY] = CONDITION_ANY, [TEST_FIRST] = CONDITION_FIRST, [TEST_LAST] = CONDITION_LAST};
  unsigned mask = cleaned(selector, operand_type(selector, node, 0), in[0]).reg;
  append(selector, (SveInstruction){.opcode = SVE_PTEST, .registers = {0, mask, in[1].reg}});
  SveInstruction set = {.opcode = SVE_CSET, .immediate = (int32_t)conditions[node->op->code]};
  return (Place){select_emit(selector, set), true};
}

static Place lower_count(Selector *selector, const Node *node, const Place *in) {
  SveSize size = size_of_container(operand_type(selector, node, 0));
  return (Place){select_ternary(selector, SVE_CNTP, size, in[0].reg, in[1].reg, 0), true};
}

static Place lower_break(Selector *selector, const Node *node, const Place *in) {
  SveOpcode opcode = node->op->code == BREAK_AFTER ? SVE_BRKA : SVE_BRKB;
  return (Place){select_ternary(selector, opcode, SIZE_B, in[0].reg, in[1].reg, 0), true};
}

static Place lower_break_merging(Selector *selector, const Node *node, const Place *in) {
  return merged(selector, node->type, in[1], lower_break(selector, node, in + 1), in[0]);
}

static Place lower_break_propagated(Selector *selector, const Node *node, const Place *in) {
  SveOpcode opcode = node->op->code == BREAK_AFTER ? SVE_BRKPA : SVE_BRKPB;
  return (Place){select_ternary(selector, opcode, SIZE_B, in[0].reg, in[1].reg, in[2].reg), true};
}

// BRKN overwrites its last operand, so it gets a copy.
static Place lower_break_next(Selector *selector, const Node *node, const Place *in) {
  (void)node;
  unsigned copy = unary(selector, SVE_MOV_P, SIZE_B, in[2].reg);
  append(selector, (SveInstruction){.opcode = SVE_BRKN, .registers = {copy, in[0].reg, in[1].reg}});
  return (Place){copy, true};
}

static Place lower_select(Selector *selector, const Node *node, const Place *in) {
  if (!node->type.scalable)
    return refuse(selector, "select of scalars");
  Place mask = in[0];
  if (type_is_scalar(operand_type(selector, node, 0)))
    mask = splat_of(selector, type_shaped_like(type_int(1), node->type), mask);
  return merged(selector, node->type, mask, in[1], in[2]);
}

static Place lower_bitwise(Selector *selector, const Node *node, const Place *in) {
  if (bank_of(node->type) != BANK_P)
    return refuse(selector, "logic on anything but predicates");
  if (node->op->code == INT_OR)
    return merged(selector, node->type, in[0], in[0], in[1]);
  if (node->op->code == INT_XOR)
    return select_logic(selector, LOGIC_EOR, select_all_true(selector, node->type), in[0], in[1]);
  Place both = select_logic(selector, LOGIC_AND, in[0], in[1], in[1]);
  return (Place){both.reg, in[0].clean || in[1].clean};
}

static Place lower_extend(Selector *selector, const Node *node, const Place *in) {
  Type from = operand_type(selector, node, 0);
  bool is_signed = node->op->code == CAST_SIGNED;
  if (from.width != 1)
    return refuse(selector, "extension of more than one bit");
  if (type_is_scalar(from))
    return is_signed ? (Place){unary(selector, SVE_SIGN_EXTEND_BIT, SIZE_B, in[0].reg), false}
                     : cleaned(selector, from, in[0]);
  Place set = constant_in(selector, node->type, is_signed ? int_mask(node->type.width) : 1);
  return merged(selector, node->type, in[0], set, constant_in(selector, node->type, 0));
}

static Rule *rule_of(const Node *node) {
  static const struct {
    SveDoes does;
    const char *name;
    Rule *rule;
  } rules[] = {
      {DOES_WHILE, NULL, lower_while},
      {DOES_REINTERPRET, NULL, lower_reinterpret},
      {DOES_LOGIC, NULL, lower_logic},
      {DOES_TEST, NULL, lower_test},
      {DOES_COUNT, NULL, lower_count},
      {DOES_BREAK, NULL, lower_break},
      {DOES_BREAK_MERGING, NULL, lower_break_merging},
      {DOES_BREAK_PROPAGATED, NULL, lower_break_propagated},
      {DOES_BREAK_NEXT, NULL, lower_break_next},
      {DOES_SELECT, NULL, lower_select},
      {.name = "select", .rule = lower_select},
      {.name = "and", .rule = lower_bitwise},
      {.name = "or", .rule = lower_bitwise},
      {.name = "xor", .rule = lower_bitwise},
      {.name = "zext", .rule = lower_extend},
      {.name = "sext", .rule = lower_extend},
  };
  for (size_t i = 0; i < COUNT_OF(rules); i++)
    if (rules[i].name ? is_named(node, rules[i].name) : means(node, rules[i].does))
      return rules[i].rule;
  return NULL;
}

static Place select_node(Selector *selector, Value value) {
  const Function *function = selector->function;
  const Node *node = &function->nodes[value];
  if (bank_of(node->type) == BANK_NONE)
    return refuse(selector, "a type that does not fit one register");
  uint64_t bits;
  if (select_is_constant(selector, value, &bits))
    return constant_in(selector, node->type, bits);
  if (node->op->detail && llvm_detail(node->op)->syntax == LLVM_ATTRIBUTE)
    return select_operand(selector, node, 0); // a promise changes no value
  Value source = splat_source(function, node);
  if (source != VALUE_NONE)
    return splat_of(selector, node->type, select_value(selector, source));
  if (means(node, DOES_PTRUE) && select_is_constant(selector, node->operands[0], &bits))
    return bits == PATTERN_ALL ? select_all_true(selector, node->type)
                               : pattern_of(selector, node->type, (int32_t)bits);
  if (is_named(node, "icmp") || is_named(node, "fcmp") || means(node, DOES_COMPARE) ||
      means(node, DOES_COMPARE_FLOAT)) {
    Type type = operand_type(selector, node, node->operand_count - 1U);
    if (!type.scalable || bank_of(type) == BANK_NONE)
      return refuse(selector, "a compare of anything but one SVE register");
    return select_compare(selector, node);
  }
  Rule *rule = rule_of(node);
  if (!rule)
    return refuse(selector, arena_printf(selector->arena, "no rule for %s", op_family(node->op)));
  Place in[3] = {0};
  for (size_t k = 0; k < node->operand_count; k++)
    in[k] = select_operand(selector, node, k);
  return selector->refusal ? in[0] : rule(selector, node, in);
}

Place select_value(Selector *selector, Value value) {
  if (selector->places[value].reg == REGISTER_NONE)
    selector->places[value] = select_node(selector, value);
  return selector->places[value];
}

// Scalar floats and vectors count through the same registers.
static void receive_arguments(Selector *selector, SveCode *code) {
  static const unsigned limits[] = {[BANK_X] = 8, [BANK_Z] = 8, [BANK_P] = 4};
  unsigned next[COUNT_OF(limits)] = {0};
  for (Value value = 0; value < selector->function->count; value++) {
    const Node *node = &selector->function->nodes[value];
    selector->places[value].reg = REGISTER_NONE;
    if (node->op != &op_argument)
      continue;
    SveBank bank = bank_of(node->type);
    if (next[bank] == limits[bank])
      refuse(selector, bank == BANK_NONE ? "an argument that does not fit one register"
                                         : "more arguments than registers");
    else
      selector->places[value].reg = new_register(selector, bank, next[bank]++);
    code->variant_pcs |= node->type.scalable != 0;
  }
}

static void give_result(Selector *selector, SveCode *code) {
  const Function *function = selector->function;
  Type type = function_type(function, function->results[0]);
  Place place = select_value(selector, function->results[0]);
  bool is_bit = type_is_scalar(type) && type.width == 1;
  if (function->attributes & (LLVM_RESULT_SIGNEXT | (is_bit ? 0 : LLVM_RESULT_ZEROEXT)))
    refuse(selector, "an extended result");
  selector->body.result = is_bit ? cleaned(selector, type, place).reg : place.reg;
  code->variant_pcs |= type.scalable != 0;
}

bool sve_lower(Arena *arena, const Function *function, SveCode *code, Error *error) {
  if (function->unevaluated)
    return error_set(error, "%s", function->unevaluated);
  if (function->attributes & FUNCTION_STRICT)
    return error_set(error, "strictfp");
  if (function->count > MAX_NODES)
    return error_set(error, "more than %d values", MAX_NODES);
  const char *obstacle = sve_obstacle(arena, function);
  if (obstacle)
    return error_set(error, "%s", obstacle);
  Selector selector = {.arena = arena,
                       .function = function,
                       .body = {.result = REGISTER_NONE},
                       .places = ARENA_NEW(arena, Place, function->count),
                       .all_true = {REGISTER_NONE, REGISTER_NONE, REGISTER_NONE, REGISTER_NONE}};
  *code = (SveCode){.name = function->name};
  receive_arguments(&selector, code);
  if (function->result_count > 0 && !selector.refusal)
    give_result(&selector, code);
  if (selector.refusal)
    return error_set(error, "%s", selector.refusal);
  if (!sve_allocate(arena, &selector.body, code, error))
    return false;
  code->words = ARENA_NEW(arena, uint32_t, code->count);
  for (size_t i = 0; i < code->count; i++)
    code->words[i] = sve_encode(&code->instructions[i]);
  return true;
}
