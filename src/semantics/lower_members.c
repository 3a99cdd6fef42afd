// Lowering aggregates: each becomes a PRIM_GROUP of its members, and no other node sees one.
#include "semantics/lowering.h"

static const Op group = {"group", .primitive = PRIM_GROUP};

static const Node *node_of(const Lowering *lowering, Value value) {
  return &lowering->code->nodes[value];
}

static Type whole_type(const Lowering *lowering, const Node *node) {
  bool writes = node->op->primitive == PRIM_STORE || node->op->primitive == PRIM_SET;
  return writes ? node_of(lowering, node->operands[0])->type : node->type;
}

bool lowering_has_members(const Lowering *lowering, const Node *node) {
  return type_is_aggregate(whole_type(lowering, node)) && node->op->primitive != PRIM_GROUP;
}

Value expand_group(Expansion *x, Value first, Value second) {
  return lowering_add(x->lowering, &group, x->node->type, 2, (Value[]){first, second});
}

Value expand_members(Expansion *x, Type type, const Value *members) {
  return lowering_add(x->lowering, &group, type, type.members->count, members);
}

Value expand_member(const Expansion *x, Value aggregate, size_t index) {
  return node_of(x->lowering, aggregate)->operands[index];
}

static Value add_number(Lowering *lowering, size_t number) {
  const Constant *constant = constant_of(lowering->code->arena, type_int(64), (int64_t)number);
  return lowering_emit(lowering, (Node){&op_constant, type_int(64), constant});
}

// A member of an argument, out of that argument's lanes from `first` on.
static Value unpack(Lowering *lowering, Value lanes, size_t first, Type type) {
  static const Op extract = {"argument", .primitive = PRIM_EXTRACT};
  static const Op narrow = {"argument", .primitive = PRIM_RESIZE};
  static const Op reinterpret = {"argument", .primitive = PRIM_BITCAST};
  if (type_is_aggregate(type)) {
    Value members[NODE_MAX_OPERANDS];
    for (size_t i = 0; i < type.members->count; i++)
      members[i] = unpack(lowering, lanes, first + type_member_lane(type, i), type_member(type, i));
    return lowering_add(lowering, &group, type, type.members->count, members);
  }
  Type wide = type_shaped_like(node_of(lowering, lanes)->type, type);
  Value value =
      lowering_add(lowering, &extract, wide, 2, (Value[]){lanes, add_number(lowering, first)});
  if (type.width < wide.width)
    value =
        lowering_add(lowering, &narrow, type_shaped_like(type_int(type.width), type), 1, &value);
  return lowering_add(lowering, &reinterpret, type, 1, &value);
}

// A store leaves the padding undef.
static void clear_padding(Lowering *lowering, Value pointer, Type type) {
  static const Op fill = {"store", .primitive = PRIM_FILL};
  const Constant *undef = constant_of_state(lowering->code->arena, type_int(8), LANE_UNDEF);
  Value byte = lowering_emit(lowering, (Node){&op_constant, type_int(8), undef});
  Value size = add_number(lowering, type_size(type, 1));
  lowering_emit(lowering,
                (Node){&fill, type_void(), .operand_count = 3, .operands = {pointer, byte, size}});
}

static Value lower_member(Lowering *lowering, Node node, Type whole, size_t index) {
  static const Op offset = {"member", .primitive = PRIM_OFFSET};
  node.type = type_is_void(node.type) ? node.type : type_member(whole, index);
  if (node.op == &op_constant)
    node.constant = constant_member(lowering->code->arena, node.constant, whole, index);
  for (size_t k = 0; k < node.operand_count; k++)
    if (node_of(lowering, node.operands[k])->op->primitive == PRIM_GROUP)
      node.operands[k] = node_of(lowering, node.operands[k])->operands[index];
  if (index > 0 && (node.op->primitive == PRIM_LOAD || node.op->primitive == PRIM_STORE)) {
    Value *pointer = &node.operands[node.operand_count - 1];
    Value bytes = add_number(lowering, type_member_offset(whole, index));
    *pointer = lowering_add(lowering, &offset, type_address(), 2, (Value[]){*pointer, bytes});
    node.alignment = 1;
  }
  return lowering_emit(lowering, node);
}

Value lowering_members(Lowering *lowering, Node node) {
  Type whole = whole_type(lowering, &node);
  if (node.op == &op_argument) {
    node.type = type_shaped_like(type_int(whole.width), whole);
    return unpack(lowering, lowering_emit(lowering, node), 0, whole);
  }
  if (node.op->primitive == PRIM_STORE)
    clear_padding(lowering, node.operands[1], whole);
  Value members[NODE_MAX_OPERANDS];
  for (size_t i = 0; i < whole.members->count; i++)
    members[i] = lower_member(lowering, node, whole, i);
  return lowering_add(lowering, &group, whole, whole.members->count, members);
}

static size_t index_at(const Lowering *lowering, const Node *node, size_t k) {
  return *node_of(lowering, node->operands[k])->constant->bits;
}

// `aggregate`, with the node's second operand in the place that its indices from `k` on name.
static Value replace(Lowering *lowering, const Node *node, Value aggregate, size_t k) {
  if (k == node->operand_count)
    return node->operands[1];
  Node changed = *node_of(lowering, aggregate);
  Value *member = &changed.operands[index_at(lowering, node, k)];
  *member = replace(lowering, node, *member, k + 1);
  return lowering_emit(lowering, changed);
}

Value lowering_access(Lowering *lowering, const Node *node) {
  Value value = node->operands[0];
  if (node->op->primitive == PRIM_SET_MEMBER)
    return replace(lowering, node, value, 2);
  for (size_t k = 1; k < node->operand_count; k++)
    value = node_of(lowering, value)->operands[index_at(lowering, node, k)];
  return value;
}

void lowering_leaves(Lowering *lowering, Value value, Value **leaves, size_t *count) {
  static const Op address = {"address", .primitive = PRIM_ADDRESS};
  Node node = *node_of(lowering, value);
  if (node.op->primitive == PRIM_GROUP) {
    for (size_t k = 0; k < node.operand_count; k++)
      lowering_leaves(lowering, node.operands[k], leaves, count);
    return;
  }
  if (type_is_pointer(node.type))
    value = lowering_add(lowering, &address, type_int(64), 1, &value);
  ARENA_PUSH(lowering->code->arena, *leaves, *count, value);
}
