// What --arith-emulate-wide-int writes: an integer becomes a vector of its two halves, low one
// first. These ops are read in a tool's output only, and never generated.
#include "dialects/mlir/halves.h"

#include "ir/edit.h"
#include "semantics/expand.h"

static Value expand_extract(Expansion *x) {
  return expand_part(x, x->in[0], x->node->op->code, x->node->type);
}

static Value expand_insert(Expansion *x) {
  return expand_set_part(x, x->in[1], x->node->op->code, x->in[0]);
}

static const Typing unary = {LAYOUT_HALVES, 1};
static const Typing binary = {LAYOUT_HALVES, 2};

// An op's code is the half that it works on.
static const Op extracts[] = {
    {"vector.extract", .expand = expand_extract, .code = 0, .traits = OP_MOVES, .detail = &unary},
    {"vector.extract", .expand = expand_extract, .code = 1, .traits = OP_MOVES, .detail = &unary}};
static const Op inserts[] = {
    {"vector.insert", .expand = expand_insert, .code = 0, .traits = OP_MOVES, .detail = &binary},
    {"vector.insert", .expand = expand_insert, .code = 1, .traits = OP_MOVES, .detail = &binary}};
// Between an integer and its halves.
static const Op regroup = {"llvm.bitcast", .primitive = PRIM_BITCAST, .detail = &unary};

static bool is_pair_of(Type pair, Type half) {
  return type_is_scalar(half) && type_equal(pair, type_vector(half, 2, false));
}

static bool is_halves_of(Type pair, Type whole) {
  return whole.width % 2 == 0 && type_equal(whole, type_int(whole.width)) &&
         is_pair_of(pair, type_int(whole.width / 2U));
}

bool halves_verify(const Function *function, const Node *node) {
  Type first = function_operand(function, node, 0)->type;
  if (node->op == &regroup)
    return is_halves_of(first, node->type) || is_halves_of(node->type, first);
  if (node->operand_count == 1)
    return is_pair_of(first, node->type);
  return is_pair_of(node->type, first) &&
         type_equal(function_operand(function, node, 1)->type, node->type);
}

void halves_print_rest(Text *out, const Function *function, const Node *node) {
  Type first = function_operand(function, node, 0)->type;
  bool extracts_half = node->op == &extracts[node->op->code];
  if (node->op != &regroup)
    text_printf(out, "[%u]", (unsigned)node->op->code);
  text_add(out, " : ");
  arith_print_type(out, extracts_half ? node->type : first);
  text_add(out, node->op == &regroup ? " to " : extracts_half ? " from " : " into ");
  arith_print_type(out, extracts_half ? first : node->type);
}

const Op *halves_op(Str name) {
  if (str_is(name, extracts->name))
    return extracts;
  return str_is(name, inserts->name) ? inserts : NULL;
}

bool halves_parse_rest(Parser *parser, Node *node) {
  Scanner *scanner = &parser->scanner;
  bool is_insert = node->op == inserts;
  uint64_t place = 0;
  Type half;
  Type pair;
  if (!parser_accept(parser, '[') || !str_to_u64(scan_word(scanner), &place) || place > 1 ||
      !parser_accept(parser, ']') || !parser_accept(parser, ':') || !parse_type(parser, &half) ||
      !scan_accept_word(scanner, is_insert ? "into" : "from") || !parse_type(parser, &pair))
    return false;
  node->op += place;
  node->type = is_insert ? pair : half;
  return node->operand_count == arith_typing(node->op)->operands &&
         halves_verify(parser->function, node);
}

static Node regrouped(Value value, Type type) {
  return (Node){.op = &regroup, .type = type, .operand_count = 1, .operands = {value}};
}

const Function *halves_align(Arena *arena, const Function *before, const Function *after) {
  if (after->unverified || function_same_signature(before, after))
    return after;
  Value *wanted = NULL;
  Value *given = NULL;
  size_t count = function_arguments(arena, before, &wanted);
  if (function_arguments(arena, after, &given) != count ||
      before->result_count != after->result_count)
    return after;
  Function *aligned = function_clone(arena, after);
  for (size_t i = count; i-- > 0;) {
    Type whole = function_type(before, wanted[i]);
    Type pair = function_type(after, given[i]);
    if (!is_halves_of(pair, whole))
      continue;
    edit_insert(aligned, given[i], &(Node){.op = &op_argument, .type = whole});
    aligned->nodes[given[i] + 1] = regrouped(given[i], pair);
  }
  for (size_t i = 0; i < before->result_count; i++) {
    Node whole = regrouped(aligned->results[i], function_type(before, before->results[i]));
    if (is_halves_of(function_type(aligned, aligned->results[i]), whole.type))
      aligned->results[i] = function_add(aligned, &whole);
  }
  return aligned;
}
