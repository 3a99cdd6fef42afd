// Structs and arrays as values, the intrinsics that give a pair, and calls.
#include "dialects/llvm/llvm.h"
#include "dialects/llvm/semantics.h"
#include "generate/generate.h"

Type llvm_pair_type(Arena *arena, Type first, Type second) {
  Members members = {2, .unplaced = true,
                     .types = arena_copy(arena, (Type[]){first, second}, 2 * sizeof first),
                     .offsets = ARENA_NEW(arena, size_t, 2)};
  return type_aggregate(arena_copy(arena, &members, sizeof members));
}

static bool verify_member(const Function *function, const Node *node, Error *error) {
  size_t first = node->op->primitive == PRIM_MEMBER ? 1 : 2;
  if (node->operand_count <= first)
    return error_rule(error, "operand-count", "'%s' needs an index", node->op->name);
  Type whole = function_operand(function, node, 0)->type;
  Type type = whole;
  for (size_t k = first; k < node->operand_count; k++) {
    const Constant *index = function_constant(function, node->operands[k]);
    if (!index || !type_is_aggregate(type) || *index->bits >= type.members->count)
      return error_rule(error, "member-index", "the index names no member");
    type = type_member(type, *index->bits);
  }
  return (first == 1 ? type_equal(node->type, type)
                     : type_equal(node->type, whole) &&
                           type_equal(function_operand(function, node, 1)->type, type)) ||
         error_rule(error, "member-type", "the member has another type");
}

// The second result's element is an i1 for an overflow, an i32 for an exponent, or else T's.
static Type second_type(const Op *op, Type first) {
  if (type_is_int(first))
    return type_shaped_like(type_int(1), first);
  return op->lane == llvm_lane_frexp ? type_shaped_like(type_int(32), first) : first;
}

static bool verify_pair(const Function *function, const Node *node, Error *error) {
  const Members *members = node->type.members;
  Type first = function_operand(function, node, 0)->type;
  bool fits =
      members && !members->is_array && members->count == 2 && type_equal(members->types[0], first);
  if (fits && node->op->lane == llvm_lane_frexp)
    fits = type_is_int(members->types[1]) && type_same_shape(members->types[1], first);
  else if (fits)
    fits = type_equal(members->types[1], second_type(node->op, first));
  return fits || error_rule(error, "result-type", "'%s' gives another pair", node->op->name);
}

// The chain goes on from one member.
static bool build_pair(Generator *generator, Node *node) {
  Type type = function_type(generator->function, generator->last);
  Node call = {node->op, llvm_pair_type(generator->arena, type, second_type(node->op, type)),
               .operand_count = type_is_int(type) ? 2 : 1, .operands = {generator->last}};
  if (type_is_int(type))
    call.operands[1] = generate_operand(generator, type);
  size_t member = choice_below(generator->choice, 2);
  Value pair = generate_node(generator, call);
  *node = (Node){llvm_member_ops, type_member(call.type, member), .operand_count = 2,
                 .operands = {pair, generate_immediate(generator, type_int(32), (int64_t)member)}};
  return true;
}

static Value expand_with_overflow(Expansion *x) {
  unsigned code = x->node->op->code;
  Value wrapped = expand_int(x, code & ~OVERFLOW_SIGNED, x->in[0], x->in[1]);
  return expand_group(x, wrapped, expand_overflows(x, code, x->in[0], x->in[1]));
}

// The row's lane function, once for each Node.result.
static Value expand_both(Expansion *x) {
  Value members[2];
  for (uint8_t i = 0; i < 2; i++) {
    Node node = *x->node;
    node.type = type_member(node.type, i);
    node.result = i;
    members[i] = expand_self(x, node);
  }
  return expand_group(x, members[0], members[1]);
}

#define OVERFLOW(name, op)                                                                         \
  {"llvm." name ".with.overflow",                                                                  \
   .leads = LEAD_INT,                                                                              \
   .expand = expand_with_overflow,                                                                 \
   .code = (op),                                                                                   \
   .family = "with.overflow",                                                                      \
   .weight = 2,                                                                                    \
   .build = build_pair,                                                                            \
   .detail = LLVM_OP(LLVM_CALL, "?=TT", LLVM_INT, .rule = verify_pair)}
#define PARTS(name, function)                                                                      \
  {"llvm." name,                                                                                   \
   .leads = LEAD_FLOAT,                                                                            \
   .expand = expand_both,                                                                          \
   .lane = (function),                                                                             \
   .weight = 1,                                                                                    \
   .build = build_pair,                                                                            \
   .detail = LLVM_OP(LLVM_CALL, "?=T", LLVM_FLOAT, .rule = verify_pair)}

const Op llvm_member_ops[] = {
    {"extractvalue", .primitive = PRIM_MEMBER, .traits = OP_CONTEXT,
     .detail = LLVM_OP(LLVM_MEMBER, "?=*", .rule = verify_member)},
    {"insertvalue", .primitive = PRIM_SET_MEMBER,
     .detail = LLVM_OP(LLVM_MEMBER, "?=*", .rule = verify_member)},
    OVERFLOW("uadd", INT_ADD),
    OVERFLOW("usub", INT_SUB),
    OVERFLOW("umul", INT_MUL),
    OVERFLOW("sadd", INT_ADD | OVERFLOW_SIGNED),
    OVERFLOW("ssub", INT_SUB | OVERFLOW_SIGNED),
    OVERFLOW("smul", INT_MUL | OVERFLOW_SIGNED),
    PARTS("frexp", llvm_lane_frexp),
    PARTS("modf", llvm_lane_modf),
};

// The operands are a defined function's arguments and then its replies, or else any values and the
// replies for the result.
static bool verify_call(const Function *function, const Node *node, Error *error) {
  const Function *body = node->symbol ? node->symbol->body : NULL;
  size_t k = 0;
  bool fits = node->symbol != NULL;
  for (int replies = 0; replies < 2 && body; replies++) {
    for (const Node *wanted = body->nodes; wanted < body->nodes + body->count; wanted++) {
      if (wanted->op != &op_argument || node_is_replies(wanted) != replies)
        continue;
      fits = fits && k < node->operand_count &&
             type_equal(function_operand(function, node, k)->type, wanted->type);
      k++;
    }
  }
  if (body) {
    fits &= type_equal(node->type,
                       body->result_count ? function_type(body, body->results[0]) : type_void());
  } else if (fits && !node->symbol->obstacle && !type_is_void(node->type)) {
    const Node *last =
        node->operand_count ? function_operand(function, node, node->operand_count - 1U) : node;
    fits = node_is_replies(last) && type_same_element(last->type, node->type) &&
           type_lanes(last->type, 2) == REPLIES * type_lanes(node->type, 2);
  }
  return fits ||
         error_rule(error, "call-signature", "this call does not have the types of its callee");
}

const Op llvm_call = {"call", .primitive = PRIM_CALL, .traits = OP_EFFECT | OP_CONTEXT,
                      .detail = LLVM_OP(LLVM_FUNCTION, "?=*", .rule = verify_call)};
