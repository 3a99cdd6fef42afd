#include "domains/spirv/causes.h"

#include "dialects/spirv/ops.h"
#include "dialects/spirv/types.h"

static const char null_component[] = "an OpConstantNull among the components of an integer vector";
static const char cooperative_rewrite[] = "rewriting arithmetic on a cooperative type";
static const char stale_wrap[] = "a rewritten instruction keeps its wrap decoration";

const Node *spirv_find(const Function *function, NodeTest test) {
  for (const Node *node = function->nodes; node < function->nodes + function->count; node++)
    if (!(node->flags & FLAG_IMMEDIATE) && test(function, node))
      return node;
  return NULL;
}

bool spirv_has_cooperative_type(const Function *function, const Node *node) {
  for (size_t k = 0; k < node->operand_count; k++)
    if (spirv_is_cooperative(function_operand(function, node, k)->type))
      return true;
  return spirv_is_cooperative(node->type);
}

static bool is_argument(const Function *function, const Node *node) {
  (void)function;
  return node->op == &op_argument;
}

static bool is_null(const Function *function, const Node *node) {
  (void)function;
  return node->op == &op_constant && node->spelling && !type_is_float(node->type);
}

static bool mixes_signedness(const Function *function, const Node *node) {
  for (size_t k = 0; k < node->operand_count; k++) {
    const Node *operand = function_operand(function, node, k);
    if (type_is_int(node->type) && type_is_int(operand->type) &&
        operand->type.width == node->type.width && !(operand->flags & FLAG_IMMEDIATE) &&
        operand->type.signedness != node->type.signedness)
      return true;
  }
  return false;
}

const char *spirv_output_cause(const Function *before, const Error *fault) {
  static const char *const of_types[] = {"return-type", "operand-type", "component-type",
                                         "part-type", "operands-differ"};
  Str rule = str_of(fault ? fault->rule : NULL);
  if (str_is(rule, "wrap-decoration") || str_is(rule, "unsigned-wrap-on-negate"))
    return stale_wrap;
  if (str_is(rule, "constant-order"))
    return "a folded vector uses a constant that is defined after it";
  if (!spirv_find(before, mixes_signedness))
    return NULL;
  if (str_is(rule, "constituent-type"))
    return "a folded vector has components of the other signedness";
  return str_index(rule, of_types, COUNT_OF(of_types)) >= 0
             ? "a value is replaced by one of the other signedness"
             : NULL;
}

// NULL if no node has one of the flags.
static Function *without_flags(Arena *arena, const Function *function, uint32_t flags) {
  Function *plain = NULL;
  for (size_t i = 0; i < function->count; i++) {
    if (function->nodes[i].flags & flags) {
      plain = plain ? plain : function_clone(arena, function);
      plain->nodes[i].flags &= ~flags;
    }
  }
  return plain;
}

bool spirv_agree_on(Arena *arena, const Function *before, const Function *after,
                    const Inputs *input) {
  return refine_on_input(arena, before, after, input, NULL).verdict != VERDICT_DIVERGE;
}

const char *spirv_value_cause(Arena *arena, const Function *before, const Result *result) {
  if (!result->after || !result->input || result->blame != BLAME_REFERENCE)
    return NULL;
  const Function *unwrapped = without_flags(arena, result->after, FLAGS_WRAP);
  if (unwrapped && result->kind == KIND_MORE_UNDEFINED &&
      spirv_agree_on(arena, before, unwrapped, result->input))
    return stale_wrap;
  const Function *loose = without_flags(arena, before, SPIRV_MODE);
  // A lone op on constants is folded and not rewritten, but for halves, which have no folder.
  bool rewritten = spirv_find(before, is_argument) || function_op_count(before) > 1 ||
                   before->nodes[0].type.width == 16;
  if (loose && rewritten && spirv_agree_on(arena, loose, result->after, result->input))
    return "a rewrite ignores FPFastMathMode";
  return NULL;
}

Function *spirv_without_nulls(Arena *arena, const Function *function) {
  if (!spirv_find(function, is_null))
    return NULL;
  Function *plain = function_clone(arena, function);
  for (size_t i = 0; i < plain->count; i++)
    if (is_null(plain, &plain->nodes[i]))
      plain->nodes[i].spelling = 0;
  return plain;
}

const char *spirv_null_cause(const Function *function) {
  return type_is_int(spirv_find(function, is_null)->type)
             ? null_component
             : "an OpConstantNull among the components of a Boolean vector";
}

bool spirv_merges_floats(Arena *arena, const Function *before, const Function *after) {
  Function *live = function_clone(arena, after);
  function_prune(live, false);
  ptrdiff_t fewer = 0;
  for (size_t i = 0; i < before->count; i++)
    fewer += spirv_allows(&before->nodes[i], ROUNDS);
  for (size_t i = 0; i < live->count; i++)
    fewer -= spirv_allows(&live->nodes[i], ROUNDS);
  return fewer > 0;
}

// Whether the op reads an operand, or gives a minimum or maximum, with another signedness than its
// type has.
static bool reads_against_type(const Function *function, const Node *node) {
  for (size_t k = 0; k < node->operand_count + (spirv_op(node)->extended ? 1U : 0U); k++) {
    Type type = k < node->operand_count ? function_operand(function, node, k)->type : node->type;
    if (type_is_int(type) && (type.signedness == SIGNED) != spirv_allows(node, READS_SIGNED))
      return true;
  }
  return false;
}

// Only a Kernel has these in OpSpecConstantOp.
static bool is_rare_spec_op(const Function *function, const Node *node) {
  return (node->flags & SPIRV_SPEC) && !spirv_allows(node, SPEC_IN_SHADER) &&
         (spirv_is_vector(node->type) ||
          spirv_is_vector(function_operand(function, node, 0)->type));
}

// An op on a choice between constants is folded for each of them.
static bool folds_like_one_op(const Function *function, const Node *last) {
  size_t selects = 0;
  for (const Node *node = function->nodes; node < last; node++)
    selects += spirv_op(node) && spirv_op(node)->opcode == SpvOpSelect;
  return function_op_count(function) == 1 + selects;
}

static const char *cause_of_one_op(const Function *function, const Node *op) {
  Str family = str_of(op_family(op->op));
  if (op->flags & FLAG_SATURATE)
    return "a fold ignores SaturatedConversion";
  if (!reads_against_type(function, op))
    return NULL;
  if (str_is(family, "int-min-max"))
    return "minimum, maximum and clamp go by the type's signedness";
  if (str_is(family, "int-to-float"))
    return "a conversion to a float goes by the type's signedness";
  return spirv_allows(op, READS_SIGNED) && function_operand(function, op, 0)->type.width < 32
             ? "a narrow constant of unsigned type is not sign-extended"
             : NULL;
}

// The optimiser has a list of rewrites for each opcode, so those of one pair of ops are told apart
// by which of the two comes last, and by whether that has a constant.
static const char *cause_of_rewrite(const Function *function, const Node *last) {
  Text text = {.arena = function->arena};
  const char *joint = " of ";
  bool constant = false;
  text_add(&text, op_family(last->op));
  for (const Node *node = last; node-- > function->nodes;) {
    if (node_is_op(node) && !strstr(text.data + strlen(op_family(last->op)), op_family(node->op))) {
      text_printf(&text, "%s%s", joint, op_family(node->op));
      joint = ", ";
    }
  }
  for (size_t k = 0; k < last->operand_count; k++)
    constant = constant || (function_constant(function, last->operands[k]) &&
                            !(function_operand(function, last, k)->flags & FLAG_IMMEDIATE));
  text_add(&text, constant ? " and a constant" : "");
  return text.data;
}

// The optimiser writes x - x as a null, so a chain on vectors may make the null that it trips over.
static bool is_folded_to_zero(const Function *function, const Node *last, const Result *result) {
  const Function *after = result->after;
  const Constant *folded = after ? function_constant(after, after->results[0]) : NULL;
  Type operand = function_operand(function, last, 0)->type;
  return folded && spirv_is_vector(operand) && type_is_int(operand) &&
         *constant_lane(folded, result->lane) == 0;
}

static const char *cause_of_wrong_code(const Step *step, const Function *function, const Node *last,
                                       const Result *result) {
  if (result->kind == KIND_MORE_UNDEFINED && strcmp(step->pass, "vector-dce") == 0)
    return "an unused component of a divisor changes";
  if (folds_like_one_op(function, last)) {
    const char *cause = cause_of_one_op(function, last);
    return cause || !(last->flags & SPIRV_SPEC) ? cause : op_family(last->op);
  }
  if (!spirv_find(function, is_argument))
    return NULL;
  return is_folded_to_zero(function, last, result) ? null_component
                                                   : cause_of_rewrite(function, last);
}

static const char *cause_of_high_bits(const Function *function, const Node *last) {
  if (spirv_op(last)->opcode == SpvOpBitcast)
    return type_is_float(last->type) ? "the high bits of an integer that is cast to a half"
                                     : "the high bits of an integer that is cast to an integer";
  if (type_is_float(last->type) && function_op_count(function) > 1)
    return "the high bits of a negated half";
  return spirv_find(function, mixes_signedness)
             ? "a narrow literal is copied to a type of the other signedness"
             : NULL;
}

static bool has_opcode(const Node *node, unsigned opcode) {
  return spirv_op(node) && spirv_op(node)->opcode == opcode;
}

static bool divides_float_vectors(const Function *function, const Node *node) {
  (void)function;
  return has_opcode(node, SpvOpFDiv) && spirv_is_vector(node->type);
}

// A divisor that other ops compute may be -1 too.
static bool may_divide_by_minus_one(const Function *function, const Node *node) {
  if (!has_opcode(node, SpvOpSDiv) && !has_opcode(node, SpvOpSRem) && !has_opcode(node, SpvOpSMod))
    return false;
  const Constant *divisor = function_constant(function, node->operands[1]);
  for (size_t lane = 0; divisor && lane < type_lanes(node->type, 1); lane++)
    if (*constant_lane(divisor, lane) == UINT64_MAX >> (64 - node->type.width))
      return true;
  return !divisor;
}

static bool inserts_into_struct(const Function *function, const Node *node) {
  (void)function;
  return has_opcode(node, SpvOpCompositeInsert) && node->type.shape == SHAPE_STRUCT;
}

// The optimiser writes x - x as a null.
static bool may_be_cooperative_null(const Function *function, const Node *node) {
  if (!spirv_is_cooperative(node->type))
    return false;
  const Constant *constant = function_constant(function, (Value)(node - function->nodes));
  return constant ? *constant_lane(constant, 0) == 0
                  : has_opcode(node, SpvOpISub) || has_opcode(node, SpvOpFSub);
}

static bool negates_cooperative_floats(const Function *function, const Node *node) {
  (void)function;
  return spirv_is_cooperative(node->type) &&
         (has_opcode(node, SpvOpFNegate) || has_opcode(node, SpvOpFSub));
}

static const char *cause_of_cooperative_crash(const Step *step, const Function *function) {
  if (step->mode == STEP_VERIFY)
    return function_verify(function, NULL) == VALIDITY_INVALID
               ? "an operand of another kind beside a cooperative type"
               : NULL;
  if (!spirv_find(function, may_be_cooperative_null))
    return "a cooperative type, with no null of it";
  return spirv_find(function, is_argument) ? cooperative_rewrite
                                           : "folding constants of a cooperative type";
}

// A release build prints no stack, so a name holds for one signal and for the ops that it speaks
// of.
static const char *cause_of_crash(const Step *step, const Function *function, const Node *last,
                                  Str signal) {
  const Node *division = spirv_find(function, may_divide_by_minus_one);
  if (str_is(signal, "signal FPE") && division)
    return arena_printf(function->arena, "the host divides the least %u-bit integer by -1",
                        (unsigned)division->type.width);
  if (!str_is(signal, "signal SEGV"))
    return NULL;
  if (strcmp(step->pass, "eliminate-dead-members") == 0)
    return spirv_find(function, inserts_into_struct) ? "an insert into a struct" : NULL;
  if (spirv_find(function, spirv_has_cooperative_type))
    return cause_of_cooperative_crash(step, function);
  if (!spirv_find(function, is_argument) || function_op_count(function) < 2 ||
      !spirv_find(function, divides_float_vectors))
    return NULL;
  if (has_opcode(last, SpvOpFMul))
    return "merging a division of vectors into a product";
  return has_opcode(last, SpvOpFDiv) ? "merging a division of vectors into its user" : NULL;
}

static const char *cause_of_invalid_output(const Function *function, const Node *last, Str output) {
  if (str_find(output, "word count"))
    return "a folded literal has the wrong number of words";
  if (str_find(output, "high-order bits"))
    return cause_of_high_bits(function, last);
  return spirv_find(function, negates_cooperative_floats) ? cooperative_rewrite : NULL;
}

const char *spirv_shared_cause(const Step *step, const Function *function, const Result *result) {
  const Node *last = function->nodes + function->count;
  while (last > function->nodes && !spirv_op(last - 1))
    last--;
  if (last-- == function->nodes || result->blame != BLAME_REFERENCE)
    return NULL;
  if (strcmp(step->pass, "fold-spec-const-op-composite") == 0 &&
      spirv_find(function, is_rare_spec_op) &&
      (result->kind != KIND_CRASH || str_is(str_of(result->cause), "signal ABRT")))
    return "a Kernel's own opcodes on vectors";
  if (kind_is_wrong_code(result->kind))
    return cause_of_wrong_code(step, function, last, result);
  if (result->kind == KIND_CRASH)
    return cause_of_crash(step, function, last, str_of(result->cause));
  return result->kind == KIND_INVALID_OUTPUT
             ? cause_of_invalid_output(function, last, str_of(result->output))
             : NULL;
}
