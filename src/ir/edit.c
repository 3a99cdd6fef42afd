#include "ir/edit.h"

#include "ir/boundary.h"

static void renumber(Function *function, Value from, Value to, Value value, Value shift) {
  for (size_t i = 0; i <= function->count; i++) {
    bool is_node = i < function->count;
    Value *uses = is_node ? function->nodes[i].operands : function->results;
    size_t count = is_node ? function->nodes[i].operand_count : function->result_count;
    for (size_t k = 0; k < count; k++)
      if (uses[k] >= from && uses[k] <= to)
        uses[k] = shift ? uses[k] + shift : value;
  }
}

void edit_replace_uses(Function *function, Value old, Value value) {
  renumber(function, old, old, value, 0);
}

void edit_insert(Function *function, Value place, const Node *node) {
  Node inserted = *node;
  renumber(function, place, VALUE_NONE, 0, 1);
  function_add(function, &inserted);
  memmove(function->nodes + place + 1, function->nodes + place,
          (function->count - 1 - place) * sizeof(Node));
  function->nodes[place] = inserted;
}

void edit_remove(Function *function, Value first, Value end) {
  Value *order = ARENA_NEW(function->arena, Value, function->count);
  size_t count = 0;
  for (Value value = 0; value < function->count; value++)
    if (value < first || value >= end || !node_is_op(&function->nodes[value]))
      order[count++] = value;
  function_reorder(function, order, count);
}

// Keeps the top bits, and repeats the lowest of them. Small numbers stay, but for the width itself,
// and no other number becomes zero.
static void scale_int(Type from, const uint64_t *value, Type to, uint64_t *out) {
  for (int small = -2; small <= 2; small++)
    if (int_is(from.width, value, small))
      return;
  for (int offset = -1; offset <= 0; offset++) {
    if (int_is(from.width, value, from.width + offset)) {
      int_set(to.width, to.width + offset, out);
      return;
    }
  }
  int_set(to.width, 0, out);
  for (unsigned bit = 0; bit < to.width; bit++) {
    unsigned source = bit + from.width >= to.width ? bit + from.width - to.width : 0;
    out[bit / 64] |= (uint64_t)int_bit(value, source) << bit % 64;
  }
  if (int_is(to.width, out, 0))
    int_set(to.width, 1, out);
}

static void scale_float(Type from, const uint64_t *value, Type to, uint64_t *out) {
  const FloatFormat *source = type_format(from);
  const FloatFormat *format = type_format(to);
  FloatBits bits = float_load(source, value);
  FloatBits magnitude = bits & ~float_sign_bit(source);
  FloatBits sign = bits == magnitude ? 0 : float_sign_bit(format);
  if (magnitude == float_largest(source))
    float_store(format, sign | float_largest(format), out);
  else if (magnitude == float_smallest_normal(source))
    float_store(format, sign | float_smallest_normal(format), out);
  else if (magnitude == 1)
    float_store(format, sign | 1, out);
}

static const Constant *convert(Arena *arena, const Constant *constant, Type from, Type to,
                               bool scale) {
  Constant *converted = constant_new(arena, to, constant->lanes);
  for (size_t lane = 0; lane < constant->lanes; lane++) {
    const uint64_t *value = constant_lane(constant, lane);
    uint64_t *out = constant_lane(converted, lane);
    converted->states[lane] = constant->states[lane];
    boundary_convert(from, value, to, out);
    if (scale && type_is_float(from) == type_is_float(to))
      (type_is_float(from) ? scale_float : scale_int)(from, value, to, out);
  }
  return converted;
}

// What a pointer points to follows the values of that type.
static void change_pointee(const Function *function, Node *node, Type type) {
  node->pointee = arena_copy(function->arena, &type, sizeof type);
}

void edit_retype(Function *function, Type from, Type to, bool scale) {
  for (size_t i = 0; i < function->count; i++) {
    Node *node = &function->nodes[i];
    if (node->pointee && type_same_element(*node->pointee, from) && type_is_plain(from))
      change_pointee(function, node, type_shaped_like(to, *node->pointee));
    if (!edit_applies(node) || !type_same_element(node->type, from))
      continue;
    node->type = type_shaped_like(to, node->type);
    if (node->constant)
      node->constant = convert(function->arena, node->constant, from, to, scale);
  }
}

void edit_reshape(Function *function, Type from, Type to, size_t lane) {
  for (size_t i = 0; i < function->count; i++) {
    Node *node = &function->nodes[i];
    if (node->pointee && type_is_plain(*node->pointee) && type_same_shape(*node->pointee, from))
      change_pointee(function, node, type_shaped_like(*node->pointee, to));
    // A scalable shuffle's mask is a splat, which fits any length.
    bool is_mask = node->type.scalable && to.scalable;
    if (!(edit_applies(node) || is_mask) || !type_same_shape(node->type, from))
      continue;
    node->type = type_shaped_like(node->type, to);
    const Constant *old = node->constant;
    if (!old || old->lanes == 1)
      continue;
    bool splat = to.scalable && node->op == &op_constant;
    Constant *constant = constant_new(function->arena, node->type, splat ? 1 : type_lanes(to, 1));
    for (size_t k = 0; k < constant->lanes; k++) {
      words_copy(constant_lane(constant, k), constant_lane(old, lane + k), old->words);
      constant->states[k] = (uint8_t)constant_state(old, lane + k);
    }
    node->constant = constant;
  }
}

void edit_follow_widths(const Function *old, Function *function, const Type *from, const Type *to,
                        size_t count) {
  for (size_t n = 0; n < old->count; n++) {
    const Node *node = &old->nodes[n];
    if (node->op != &op_constant || !node->constant || !edit_applies(node) ||
        !type_is_int(node->type))
      continue;
    for (size_t i = 0; i < count; i++) {
      for (size_t k = 0; k <= i; k++) {
        int64_t before = from[i].width - (k < i ? from[k].width : 0);
        int64_t after = to[i].width - (k < i ? to[k].width : 0);
        if (constant_is(node->constant, node->type, before))
          function->nodes[n].constant =
              constant_of(function->arena, function->nodes[n].type, after);
      }
    }
  }
}
