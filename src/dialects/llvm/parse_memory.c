// The instructions that reach into memory or into an aggregate.
#include "dialects/llvm/parser.h"

static bool parse_member(Parser *parser, Node *node) {
  Scanner *scanner = &parser->scanner;
  bool inserts = node->op->primitive == PRIM_SET_MEMBER;
  if (!ll_parse_typed_operand(parser, node) ||
      (inserts && !(scan_expect(scanner, ",") && ll_parse_typed_operand(parser, node))))
    return false;
  node->type = function_operand(parser->function, node, 0)->type;
  while (ll_accept_operand_comma(parser)) {
    uint64_t index = 0;
    if (!str_to_u64(scan_number(scanner), &index) || index > INT32_MAX)
      return scan_fail(scanner, "expected the number of a member");
    const Constant *constant = constant_of(parser->arena, type_int(32), (int64_t)index);
    if (!ll_add_operand(parser, node,
                        function_add_immediate(parser->function, type_int(32), constant)))
      return false;
    if (!inserts && node->type.members && index < node->type.members->count)
      node->type = type_member(node->type, index);
  }
  return true;
}

static bool parse_pointee(Parser *parser, Type *type) {
  if (!ll_parse_type(parser, type))
    return false;
  if (type->scalable && !type_is_pointer(*type))
    return ll_give_up(parser, "an object or an index of a scalable type is not modelled");
  return type_is_aggregate(*type) || ll_require_modelled(parser, *type);
}

static void set_pointee(Parser *parser, Node *node, Type element, size_t count) {
  Type array = ll_array_type(parser, element, count);
  node->pointee = arena_copy(parser->arena, &array, sizeof array);
  node->type = type_memory();
}

static bool parse_indices(Parser *parser, Node *node) {
  Type type;
  if (!parse_pointee(parser, &type))
    return false;
  set_pointee(parser, node, type, 1);
  while (ll_accept_operand_comma(parser)) {
    if (!ll_parse_typed_operand(parser, node))
      return false;
    Node *index = &parser->function->nodes[node->operands[node->operand_count - 1]];
    if (node->operand_count > 1 && !type_is_scalar(index->type))
      return ll_give_up(parser, "a vector of pointers is not modelled");
  }
  return true;
}

static bool parse_alloca(Parser *parser, Node *node) {
  Scanner *scanner = &parser->scanner;
  Type type;
  Type counter;
  uint64_t count = 1;
  if (scan_accept_word(scanner, "inalloca") || scan_accept_word(scanner, "swifterror"))
    return ll_give_up(parser, "this kind of alloca is not modelled");
  if (!parse_pointee(parser, &type))
    return false;
  if (ll_accept_operand_comma(parser)) {
    if (!ll_parse_type(parser, &counter))
      return false;
    if (!str_to_u64(scan_number(scanner), &count) ||
        count > int_mask(MIN((unsigned)counter.width, 32U)))
      return ll_give_up(parser, "an object whose size is no constant is not modelled");
  }
  set_pointee(parser, node, type, count);
  return true;
}

bool ll_parse_access(Parser *parser, Node *node) {
  Scanner *scanner = &parser->scanner;
  LlvmSyntax syntax = llvm_detail(node->op)->syntax;
  if (syntax == LLVM_MEMBER)
    return parse_member(parser, node);
  if (syntax == LLVM_INDEX)
    return parse_indices(parser, node);
  if (syntax == LLVM_ALLOCA)
    return parse_alloca(parser, node);
  if (scan_accept_word(scanner, "volatile") || scan_accept_word(scanner, "atomic"))
    return ll_give_up(parser, "volatile and atomic accesses are not modelled");
  node->type = type_void();
  return (syntax == LLVM_LOAD
              ? ll_parse_type(parser, &node->type) && ll_require_modelled(parser, node->type)
              : ll_parse_typed_operand(parser, node)) &&
         scan_expect(scanner, ",") && ll_parse_typed_operand(parser, node);
}
