// Objects, pointers into them, and the ops that move values through them.
#include "dialects/llvm/llvm.h"
#include "dialects/llvm/semantics.h"
#include "generate/generate.h"

static bool build_store(Generator *generator, Node *node) {
  Type type = function_type(generator->function, generator->last);
  node->type = type_void();
  node->operand_count = 2;
  node->operands[0] = generator->last;
  node->operands[1] = VALUE_NONE;
  for (Value value = 0; value < generator->function->count; value++)
    if (generator->function->nodes[value].op == &op_argument &&
        function_type(generator->function, value).element == ELEMENT_MEMORY)
      node->operands[1] = value;
  if (node->operands[1] == VALUE_NONE || choice_percent(generator->choice, 25))
    node->operands[1] = generate_argument(generator, type_memory());
  // Fewer bits than that have padding, whose contents are not specified.
  return type.width > 1 || type_lanes(type, 1) % 16 == 0;
}

// At the start of a chain, in place of its first value; later, of what has just been stored.
static bool build_load(Generator *generator, Node *node) {
  Node store = {.op = generate_find(generator, "store")};
  if (!build_store(generator, &store))
    return false;
  node->type = function_type(generator->function, generator->last);
  node->operand_count = 1;
  node->operands[0] = store.operands[1];
  return function_op_count(generator->function) == 0 ||
         generate_node(generator, store) != VALUE_NONE;
}

static bool verify_alloca(const Function *function, const Node *node, Error *error) {
  (void)function;
  return node->pointee || error_rule(error, "alloca-type", "an alloca needs a type");
}

// An index may also name a lane of a vector.
static Type indexed_by(Type type, size_t member) {
  return type.members ? type_member(type, member) : type_element(type);
}

static bool verify_indices(const Function *function, const Node *node, Error *error) {
  if (!node->pointee || node->operand_count == 0 ||
      !type_is_pointer(function_operand(function, node, 0)->type))
    return error_rule(error, "index-base", "getelementptr needs a type and a pointer");
  Type type = *node->pointee;
  for (size_t k = 1; k < node->operand_count; k++) {
    const Node *index = function_operand(function, node, k);
    const Constant *fixed = function_constant(function, node->operands[k]);
    if (!type_is_int(index->type) || !type_is_scalar(index->type) || type_is_scalar(type) ||
        type_is_pointer(type))
      return error_rule(error, "index-type", "an index is an integer, and names a member");
    bool is_struct = type.members && !type.members->is_array;
    if (is_struct && (!fixed || fixed->states[0] || index->type.width != 32 ||
                      *fixed->bits >= type.members->count))
      return error_rule(error, "index-member",
                        "an index into a struct is a constant i32 that names a member");
    type = indexed_by(type, is_struct ? *fixed->bits : 0);
  }
  return true;
}

static Value scaled_index(Expansion *x, Value index, size_t stride, uint32_t wrap) {
  Type type = type_int(64);
  unsigned width = expand_type(x, index).width;
  if (width != type.width)
    index = expand_node(x, PRIM_RESIZE, CAST_SIGNED,
                        (Node){.type = type,
                               .flags = width > type.width ? wrap : 0,
                               .operand_count = 1,
                               .operands = {index}});
  if (stride == 1)
    return index;
  Value factor = expand_constant(x, type, (int64_t)stride);
  return expand_node(
      x, PRIM_INT, INT_MUL,
      (Node){.type = type, .flags = wrap, .operand_count = 2, .operands = {index, factor}});
}

static Value expand_indices(Expansion *x) {
  uint32_t flags = x->node->flags | (x->node->flags & FLAG_INBOUNDS ? FLAG_NSW : 0);
  Type type = *x->node->pointee;
  Value pointer = x->in[0];
  for (size_t k = 1; k < x->node->operand_count; k++) {
    bool is_array = !type.members || type.members->is_array;
    size_t member = is_array ? 1 : *function_constant(x->function, x->node->operands[k])->bits;
    size_t bytes = type.members ? type_member_offset(type, member) : type.width / 8U;
    // Where lanes are not as far apart as the members of an array, the offset is not specified.
    if (!type.members && (type.width < 8 || (type.width & (type.width - 1))))
      pointer = expand_fault_if(x, expand_constant(x, type_int(1), 1), FAULT_SKIP, pointer);
    Value offset = is_array ? scaled_index(x, x->in[k], bytes, flags & FLAGS_WRAP)
                            : expand_constant(x, type_int(64), (int64_t)bytes);
    pointer = expand_node(x, PRIM_OFFSET, 0,
                          (Node){.type = x->node->type,
                                 .flags = flags,
                                 .operand_count = 2,
                                 .operands = {pointer, offset}});
    type = indexed_by(type, member);
  }
  return pointer;
}

static Value expand_address(Expansion *x) {
  Node address = {.type = type_int(64), .operand_count = 1, .operands = {x->in[0]}};
  Value value = expand_node(x, PRIM_ADDRESS, ADDRESS_AS_NUMBER, address);
  return x->node->type.width == 64 ? value : expand_resize(x, value, false, x->node->type);
}

// An object holds undef when its life begins, and Op.code is what it holds afterwards.
static Value expand_lifetime(Expansion *x) {
  Value byte = expand_state(x, type_int(8), x->node->op->code);
  return expand_binary(x, PRIM_FILL, 0, type_void(), x->in[1], byte);
}

const Op llvm_memory_ops[] = {
    {"load", .primitive = PRIM_LOAD, .build = build_load,
     .detail = LLVM_OP(LLVM_LOAD, "T=p", .t = LLVM_ANY)},
    {"store", .primitive = PRIM_STORE, .build = build_store, .weight = 4, .traits = OP_EFFECT,
     .detail = LLVM_OP(LLVM_STORE, "v=Tp", .t = LLVM_ANY)},
};

#define BLOCK(name, meaning, code_, letters, suffix_)                                              \
  {"llvm." name, .primitive = (meaning), .code = (code_), .traits = OP_EFFECT,                     \
   .detail =                                                                                       \
       LLVM_OP(LLVM_CALL, letters, LLVM_INT | LLVM_SCALAR, .immediates = 8, .suffix = (suffix_))}
#define LIFETIME(name, state)                                                                      \
  {"llvm.lifetime." name, .expand = expand_lifetime, .code = (state),                              \
   .traits = OP_EFFECT | OP_CONTEXT,                                                               \
   .detail = LLVM_OP(LLVM_CALL, "v=xp", .immediates = 1, .suffix = ".p0")}

const Op llvm_object_ops[] = {
    {"alloca", .primitive = PRIM_OBJECT, .traits = OP_CONTEXT,
     .detail = LLVM_OP(LLVM_ALLOCA, "p=", .rule = verify_alloca)},
    {"getelementptr", .expand = expand_indices, .flags = FLAG_INBOUNDS | FLAGS_WRAP,
     .traits = OP_CONTEXT, .detail = LLVM_OP(LLVM_INDEX, "p=*", .rule = verify_indices)},
    BLOCK("memset", PRIM_FILL, 0, "v=pcTb", ".p0"),
    BLOCK("memcpy", PRIM_COPY, COPY_APART, "v=ppTb", ".p0.p0"),
    BLOCK("memmove", PRIM_COPY, COPY_OVERLAPPING, "v=ppTb", ".p0.p0"),
    LIFETIME("start", LANE_UNDEF),
    LIFETIME("end", LANE_POISON),
    {"ptrtoint", .expand = expand_address,
     .detail = LLVM_OP(LLVM_CAST, "T=p", LLVM_INT | LLVM_SCALAR)},
};
