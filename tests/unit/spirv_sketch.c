#include "spirv_sketch.h"

#include <stdlib.h>

#include "dialects/spirv/ops.h"
#include "dialects/spirv/types.h"
#include "test.h"

static Type read_type(const char *word, const char **rest) {
  const char *at = word + strspn(word, "fsuibol");
  at += strspn(at, "0123456789");
  Type type;
  assert_true(type_from_name((Str){word, (size_t)(at - word)}, &type));
  while (*at && *at != ':') {
    char mark = *at++;
    char *end = NULL;
    size_t count = strtoul(at, &end, 10);
    at = end;
    if (mark == 'x') {
      type = type_vector(type, (unsigned)count, false);
    } else if (mark == 'm' || mark == 's') {
      type = spirv_composite(mark == 'm' ? SHAPE_MATRIX : SHAPE_STRUCT, type, count);
    } else if (mark == 'v') {
      type.shape = SHAPE_COOPERATIVE_VECTOR;
    } else {
      Type outline = {.shape = mark == 'k' ? SHAPE_COOPERATIVE_MATRIX : SHAPE_COOPERATIVE_MATRIX_NV,
                      .rank = mark == 'k' ? 4 : 3,
                      .dims = {SpvScopeSubgroup, 16, 16, mark == 'k' ? USE_ACCUMULATOR : 0}};
      for (size_t i = 0; *at == (i ? ',' : ':'); i++, at = end)
        outline.dims[i] = (int32_t)strtol(at + 1, &end, 10);
      type = type_shaped_like(type, outline);
    }
  }
  *rest = at;
  return type;
}

static Value add_constant(Function *function, Type type, const char *text, uint32_t flags) {
  Node node = {.op = &op_constant, .type = type, .flags = flags};
  Error error = {0};
  if (!constant_parse(function->arena, str_of(text), type, 1, &node.constant, &error))
    fail_msg("%s: %s", text, error.message);
  return function_add(function, &node);
}

static Value read_operand(Function *function, const char *word, Value last) {
  if (word[0] == '%')
    return word[1] ? 0 : last;
  if (word[0] == '#') {
    size_t lanes = 1;
    for (const char *at = word; (at = strchr(at + 1, ','));)
      lanes++;
    return add_constant(function, spirv_vector(spirv_uint(32), lanes), word + 1, FLAG_IMMEDIATE);
  }
  const char *rest = NULL;
  Type type = read_type(word, &rest);
  return *rest ? add_constant(function, type, rest + 1, 0) : function_add_argument(function, type);
}

static void read_flag(Node *node, const char *name) {
  int rounding = str_index(str_of(name), rounding_names, ROUND_COUNT);
  if (rounding >= 0) {
    node->rounding = (uint8_t)(ROUNDING_STATIC + rounding);
    return;
  }
  unsigned bit = 0;
  while (bit < 32 && strcmp(dialect_flag_name(&spirv_dialect, bit), name) != 0)
    bit++;
  assert_in_range(bit, 0, 31);
  node->flags |= 1U << bit % 32;
}

static Value read_op(Function *function, Str text, Value last) {
  Node node = {0};
  const char *rest = NULL;
  Str word;
  for (size_t place = 0; str_next(&text, ' ', &word); place++) {
    const char *string = str_dup(function->arena, word);
    if (place == 0)
      node.op = dialect_op(&spirv_dialect, word);
    else if (place == 1)
      node.type = read_type(string, &rest);
    else if (string[0] == '+')
      read_flag(&node, string + 1);
    else if (string[0] != '=')
      node.operands[node.operand_count++] = read_operand(function, string, last);
  }
  assert_non_null(node.op);
  return function_add(function, &node);
}

Function *sketch(Arena *arena, const char *text) {
  Function *function = function_new(arena, &spirv_dialect, "f");
  if (str_starts(str_of(text), "kernel ")) {
    function->attributes = SPIRV_KERNEL;
    text += strlen("kernel ");
  }
  Value last = VALUE_NONE;
  Str op;
  for (Str rest = str_of(text); str_next(&rest, ';', &op);)
    last = read_op(function, str_trim(op), last);
  function_add_result(function, last);
  return function;
}

Chunk sketch_read(Arena *arena, Str bytes) {
  Module module;
  spirv_read(arena, &spirv_dialect, &(Source){.text = bytes, .binary = true}, &module);
  return module.chunks[0];
}

Chunk sketch_round_trip(Arena *arena, const Function *function) {
  return sketch_read(arena, dialect_print_one(arena, function));
}
