// Types and literals, in spellings that every supported release reads.
#include "dialects/llvm/syntax.h"

// Its type, or with a constant, that.
static void print_aggregate(Text *out, Type type, const Constant *constant) {
  const Members *members = type.members;
  text_add(out, members->is_array ? "[" : members->packed ? "<{ " : "{ ");
  if (members->is_array && !constant)
    text_printf(out, "%zu x ", members->count);
  for (size_t i = 0; i < (members->is_array && !constant ? 1 : members->count); i++) {
    text_add(out, i ? ", " : "");
    llvm_print_type(out, type_member(type, i));
    if (!constant)
      continue;
    Arena scratch = {.small = true};
    text_add_char(out, ' ');
    llvm_print_constant(out, type_member(type, i), constant_member(&scratch, constant, type, i));
    arena_free(&scratch);
  }
  text_add(out, members->is_array ? "]" : members->packed ? " }>" : " }");
}

void llvm_print_type(Text *out, Type type) {
  if (type_is_aggregate(type)) {
    print_aggregate(out, type, NULL);
    return;
  }
  if (!type_is_plain(type)) {
    type_print_element(out, type);
    return;
  }
  if (!type_is_scalar(type)) {
    text_add(out, type.scalable ? "<vscale x " : "<");
    text_add_u64(out, (uint64_t)type.dims[0]);
    text_add(out, " x ");
  }
  if (type_is_float(type) && type.format < LLVM_FORMAT_COUNT)
    text_add(out, llvm_formats[type.format].name);
  else
    type_print_element(out, type);
  if (!type_is_scalar(type))
    text_add_char(out, '>');
}

// Prints a double as a decimal if it is a small multiple of 1/16, which has few digits.
static bool print_short_decimal(Text *out, uint64_t bits) {
  enum { FRACTION_BITS = 52, BIAS = 1023, SIXTEENTH = 625 };
  int exponent = (int)(bits << 1 >> (FRACTION_BITS + 1)) - BIAS;
  uint64_t sixteenths = 0;
  if (bits << 1) {
    uint64_t significand = (bits & int_mask(FRACTION_BITS)) | UINT64_C(1) << FRACTION_BITS;
    unsigned shift = (unsigned)(FRACTION_BITS - 4 - exponent);
    if (exponent < -4 || exponent > 32 || (significand & int_mask(shift)))
      return false;
    sixteenths = significand >> shift;
  }
  text_add(out, bits >> 63 ? "-" : "");
  text_add_u64(out, sixteenths / 16);
  text_add_char(out, '.');
  uint64_t rest = sixteenths % 16 * SIXTEENTH;
  do {
    text_add_char(out, (char)('0' + rest / 1000));
    rest = rest % 1000 * 10;
  } while (rest);
  return true;
}

static void print_float(Text *out, Type type, const uint64_t *bits) {
  uint64_t wide = type.width <= 64 ? llvm_to_double(type.format, *bits) : 0;
  if (type.width <= 64 && print_short_decimal(out, wide))
    return;
  char mark = llvm_formats[type.format].mark;
  text_add(out, "0x");
  if (!mark) {
    int_print_hex(out, 64, &wide);
    return;
  }
  text_add_char(out, mark);
  // An fp128 has its low word first.
  int_print_hex(out, type.width, type.width == 128 ? (const uint64_t[]){bits[1], bits[0]} : bits);
}

static void print_lane(Text *out, Type type, const Constant *constant, size_t lane) {
  const uint64_t *bits = constant_lane(constant, lane);
  unsigned state = constant_state(constant, lane);
  if (state & LANE_UNKNOWN)
    text_add(out, state & LANE_POISON ? "poison" : "undef");
  else if (type_is_float(type))
    print_float(out, type, bits);
  else if (type.width == 1)
    text_add(out, *bits ? "true" : "false");
  else
    int_print(out, type.width, true, bits);
}

static void print_typed_lane(Text *out, Type element, const Constant *constant, size_t lane) {
  llvm_print_type(out, element);
  text_add_char(out, ' ');
  print_lane(out, element, constant, lane);
}

void llvm_print_splat(Text *out, Type type, const Constant *constant) {
  text_add(out, "splat (");
  print_typed_lane(out, type_element(type), constant, 0);
  text_add_char(out, ')');
}

void llvm_print_constant(Text *out, Type type, const Constant *constant) {
  bool is_splat = constant_is_splat(constant);
  if (type_is_scalar(type) || (is_splat && (constant->states[0] & LANE_UNKNOWN))) {
    print_lane(out, type, constant, 0);
  } else if (is_splat && int_is(type.width, constant->bits, 0)) {
    text_add(out, type_is_pointer(type) ? "null" : "zeroinitializer");
  } else if (type_is_aggregate(type)) {
    print_aggregate(out, type, constant);
  } else if (is_splat || type.scalable) {
    llvm_print_splat(out, type, constant);
  } else {
    for (size_t lane = 0; lane < (size_t)type.dims[0]; lane++) {
      text_add(out, lane ? ", " : "<");
      print_typed_lane(out, type_element(type), constant, lane);
    }
    text_add_char(out, '>');
  }
}
