#include "check/value_text.h"

#include "num/int.h"

static void add_number(Text *out, Str text, Type type, bool with_bits) {
  uint64_t bits[INT_MAX_WORDS] = {0};
  bool is_float = type_is_float(type);
  if (type.width < 2 || is_float != str_starts(text, "0x") ||
      int_parse(text, type.width, bits) <= INT_TOO_WIDE) {
    text_add_str(out, text);
    return;
  }
  const FloatFormat *format = is_float ? type_format(type) : NULL;
  if (!format) {
    text_add_str(out, text);
  } else if (float_is_nan(format, float_load(format, bits))) {
    text_add(out, float_is_signalling(format, float_load(format, bits)) ? "signalling NaN" : "NaN");
    with_bits = true;
  } else if (!float_print_exact(out, format, float_load(format, bits))) {
    text_add(out, "about ");
    float_print(out, format, float_load(format, bits));
  }
  if (with_bits) {
    text_add(out, " (0x");
    int_print_hex(out, type.width, bits);
    text_add(out, ")");
  }
}

const char *value_text(Arena *arena, const char *value, Type element, bool bits) {
  static const char marks[] = "[],| ";
  if (element.element == ELEMENT_MEMORY)
    return value;
  Text out = {.arena = arena};
  while (*value) {
    size_t size = strcspn(value, marks);
    if (size)
      add_number(&out, (Str){value, size}, element, bits);
    else
      text_add_char(&out, *value);
    value += MAX(size, (size_t)1);
  }
  return text_string(&out);
}
