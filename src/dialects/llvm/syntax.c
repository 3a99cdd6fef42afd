#include "dialects/llvm/syntax.h"

#include "base/hash.h"

const LlvmFormat llvm_formats[LLVM_FORMAT_COUNT] = {
    [FORMAT_F32] = {"float", 0},      [FORMAT_F64] = {"double", 0},
    [FORMAT_F16] = {"half", 'H'},     [FORMAT_BF16] = {"bfloat", 'R'},
    [FORMAT_F80] = {"x86_fp80", 'K'}, [FORMAT_F128] = {"fp128", 'L'},
};

const char *const llvm_rounding_names[ROUNDING_STATIC + ROUND_COUNT] = {
    [ROUNDING_DYNAMIC] = "round.dynamic",
    [ROUNDING_STATIC + ROUND_NEAREST_EVEN] = "round.tonearest",
    [ROUNDING_STATIC + ROUND_DOWNWARD] = "round.downward",
    [ROUNDING_STATIC + ROUND_UPWARD] = "round.upward",
    [ROUNDING_STATIC + ROUND_TOWARD_ZERO] = "round.towardzero",
    [ROUNDING_STATIC + ROUND_NEAREST_AWAY] = "round.tonearestaway",
};

const char *const llvm_exceptions_names[EXCEPTIONS_STRICT + 1] = {
    [EXCEPTIONS_IGNORE] = "fpexcept.ignore",
    [EXCEPTIONS_MAYTRAP] = "fpexcept.maytrap",
    [EXCEPTIONS_STRICT] = "fpexcept.strict",
};

const OpTable llvm_shared_tables[13] = {
    LLVM_TABLE(llvm_basic_ops),       LLVM_TABLE(llvm_int_ops),
    LLVM_TABLE(llvm_lane_ops),        LLVM_TABLE(llvm_vector_ops),
    LLVM_TABLE(llvm_sign_ops),        LLVM_TABLE(llvm_float_ops),
    LLVM_TABLE(llvm_constrained_ops), LLVM_TABLE(llvm_constrained_math_ops),
    LLVM_TABLE(llvm_math_ops),        LLVM_TABLE(llvm_memory_ops),
    LLVM_TABLE(llvm_object_ops),      LLVM_TABLE(llvm_member_ops),
    LLVM_TABLE(llvm_extra_ops),
};

const Op *llvm_op(const char *name) {
  for (size_t t = 0; t < COUNT_OF(llvm_shared_tables); t++) {
    const OpTable *table = &llvm_shared_tables[t];
    for (size_t i = 0; i < table->count; i++)
      if (strcmp(table->ops[i].name, name) == 0)
        return &table->ops[i];
  }
  return NULL;
}

const Type *llvm_overload(const Function *function, const Node *node, char letter) {
  const char *types = llvm_detail(node->op)->types;
  if (types[0] == letter)
    return &node->type;
  for (size_t k = 0; k < node->operand_count && types[2 + k]; k++)
    if (types[2 + k] == letter)
      return &function_operand(function, node, k)->type;
  return NULL;
}

// A NaN of one format in another, with the top bits of its fraction.
static uint64_t move_nan(const FloatFormat *from, uint64_t bits, const FloatFormat *to) {
  uint64_t fraction = (bits & int_mask(from->precision - 1)) << (65 - from->precision);
  return (bits >> (from->width - 1)) << (to->width - 1) | (uint64_t)float_infinity(to) |
         fraction >> (65 - to->precision);
}

static uint64_t move(FloatFormatId from, uint64_t bits, FloatFormatId to) {
  if (from == to)
    return bits;
  if (float_is_nan(&float_formats[from], bits))
    return move_nan(&float_formats[from], bits, &float_formats[to]);
  return (uint64_t)float_convert(&float_formats[from], bits, &float_formats[to], ROUND_NEAREST_EVEN)
      .bits;
}

uint64_t llvm_to_double(FloatFormatId format, uint64_t bits) {
  return move(format, bits, FORMAT_F64);
}

bool llvm_from_double(FloatFormatId format, uint64_t wide, uint64_t *bits) {
  *bits = move(FORMAT_F64, wide, format);
  return llvm_to_double(format, *bits) == wide;
}

uint64_t llvm_type_key(const Type *type) {
  if (!type || type->element == ELEMENT_OPAQUE)
    return 0;
  if (type_is_aggregate(*type)) {
    uint64_t key = type->members->count;
    for (size_t i = 0; i < (type->members->is_array ? 1 : type->members->count); i++)
      key = hash_mix(key, llvm_type_key(&type->members->types[i]));
    return key;
  }
  return (uint64_t)type->dims[0] << 32 | (uint64_t)type->width << 16 |
         (uint64_t)(type->scalable << 8 | type->format << 4 | type->element);
}

unsigned char llvm_take_byte(Str *text) {
  const char *at = text->data;
  uint64_t byte = (unsigned char)*at;
  size_t size = str_starts(*text, "\\\\") ? 2 : 1;
  uint64_t escaped = 0;
  if (text->size >= 3 && at[0] == '\\' &&
      int_parse((Str){(char[]){'0', 'x', at[1], at[2]}, 4}, 8, &escaped) != INT_MALFORMED) {
    byte = escaped;
    size = 3;
  }
  *text = str_slice(*text, size, text->size);
  return (unsigned char)byte;
}

const char *llvm_symbol_name(Arena *arena, const char *name) {
  Text symbol = {.arena = arena};
  for (Str rest = str_of(name); rest.size > 0;)
    text_add_char(&symbol, (char)llvm_take_byte(&rest));
  return text_string(&symbol);
}
