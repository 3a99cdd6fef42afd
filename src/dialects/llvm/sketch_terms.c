// The words of a sketch that are no ops: values, constants and numbers.
#include <stdlib.h>

#include "dialects/llvm/sketcher.h"

static Term number_term(Number usual, Number odd) { return (Term){VALUE_NONE, true, {usual, odd}}; }
static Term same_in_all(Number number) { return number_term(number, number); }
static Number power(unsigned bit) { return bit < 128 ? (Number)1 << bit : 0; }

static Term limit(unsigned width, bool is_signed, bool is_upper) {
  if (width == 0)
    return TERM_NONE;
  if (is_upper)
    return same_in_all(power(width - is_signed) - 1);
  return same_in_all(is_signed ? -power(width - 1) : 0);
}

// Constants that programs hold: small ones, masks and powers of two, beside the boundaries.
static Number draw_number(Sketcher *sketcher) {
  Generator *generator = sketcher->generator;
  Choice *choice = generator->choice;
  unsigned width = MIN(sketcher->type.width, 128U);
  size_t kind = choice_below(choice, 8);
  uint64_t words[2] = {0};
  if (kind < 2)
    words[0] = 1 + choice_below(choice, 16);
  else if (kind < 4)
    int_set_power(width, (unsigned)choice_below(choice, width), -(int64_t)(kind - 2), words);
  else
    words_copy(words, generate_values(generator, type_int(width))->bits, int_words(width));
  Number number = ((Number)words[1] << 64 | words[0]) & (power(width) - 1);
  return sketcher->is_signed && number >> (width - 1) ? number - power(width) : number;
}

static Number draw_amount(Sketcher *sketcher) {
  Choice *choice = sketcher->generator->choice;
  unsigned width = sketcher->type.width;
  const unsigned usual[] = {1, width - 1, width / 2, 2, 3, 4, 8};
  return (choice_percent(choice, 50) ? choice_below(choice, width) : CHOICE_OF(choice, usual)) %
         width;
}

// A mask that fits a shift amount, or a neighbour of the other constant.
static Term relative_of(Sketcher *sketcher, Term term, bool is_amount) {
  Number all = power(MIN(sketcher->type.width, 128U)) - 1;
  size_t way = choice_below(sketcher->generator->choice, 5);
  for (size_t i = 0; i < 2; i++) {
    Number n = term.numbers[i];
    unsigned k = (unsigned)n % 128;
    const Number masks[] = {all << k, all >> k, power(k) - 1, power(k), ~(all >> k)};
    const Number near[] = {n + 1, n - 1, -n, ~n, n};
    term.numbers[i] = is_amount ? masks[way] : near[way];
  }
  return term;
}

static Term draw_twice(Sketcher *sketcher, Number (*draw)(Sketcher *sketcher)) {
  Number usual = draw(sketcher);
  return number_term(usual, sketcher->odd_lanes ? draw(sketcher) : usual);
}

static Term draw_constant(Sketcher *sketcher, char name) {
  const char relatives[] = {'k', name == 'c' ? 'd' : 'c'};
  for (size_t i = 0; i < COUNT_OF(relatives); i++) {
    Term other = sketcher->names[relatives[i] - 'a'];
    if (other.is_number && !other.decimal && choice_percent(sketcher->generator->choice, 35))
      return relative_of(sketcher, other, i == 0);
  }
  return draw_twice(sketcher, draw_number);
}

// Mostly a new argument: an idiom on constants is folded before it is matched.
static Value draw_value(Sketcher *sketcher, Type type) {
  Generator *generator = sketcher->generator;
  return choice_percent(generator->choice, 25) ? generate_operand(generator, type)
                                               : generate_argument(generator, type);
}

static Value counter_number(Sketcher *sketcher, int64_t number) {
  return sketch_value(sketcher, same_in_all((Number)number), sketcher->counter);
}

// A small number, an argument cut down to one, or any argument.
static Value draw_count(Sketcher *sketcher) {
  Generator *generator = sketcher->generator;
  Choice *choice = generator->choice;
  size_t way = choice_below(choice, 10);
  if (way < 4)
    return counter_number(sketcher, 1 + (int64_t)choice_below(choice, 24));
  Value argument = generate_argument(generator, sketcher->counter);
  if (way < 7)
    return argument;
  Value mask = counter_number(sketcher, (8 << choice_below(choice, 3)) - 1);
  return generate_int_op(generator, INT_AND, argument, mask);
}

// In range, and of any type that can name every lane.
static Value draw_lane(Sketcher *sketcher) {
  Generator *generator = sketcher->generator;
  size_t lanes = type_lanes(sketcher->type, 1);
  unsigned needed = 1;
  while ((size_t)1 << needed < lanes)
    needed++;
  Type type = choice_percent(generator->choice, 25) ? type_int(needed) : sketcher->counter;
  Value index = generate_argument(generator, type);
  if (choice_percent(generator->choice, 40))
    index = generate_named(generator, "freeze", type, index, VALUE_ABSENT);
  if ((size_t)1 << MIN(type.width, 16) == lanes)
    return index;
  bool masks = !(lanes & (lanes - 1)) && choice_percent(generator->choice, 70);
  Value bound = sketch_value(sketcher, same_in_all(lanes - masks), type);
  return generate_named(generator, masks ? "and" : "urem", type, index, bound);
}

static Term draw_name(Sketcher *sketcher, char name) {
  Generator *generator = sketcher->generator;
  Type type = sketcher->type;
  switch (name) {
  case 'c':
  case 'd':
    return type_is_float(type) ? (Term){generate_constant(generator, type)}
                               : draw_constant(sketcher, name);
  case 'k':
  case 'j':
    return draw_twice(sketcher, draw_amount);
  case 'l':
  case 'm':
    return same_in_all(choice_below(generator->choice, type_lanes(type, 1)));
  case 'i':
    return (Term){choice_percent(generator->choice, 75) ? counter_number(sketcher, 0)
                                                        : draw_count(sketcher)};
  case 'n':
    return (Term){draw_count(sketcher)};
  case 'w':
    return (Term){draw_lane(sketcher)};
  case 'b':
    return (Term){draw_value(sketcher, type_shaped_like(type_int(1), type))};
  case 'e':
    return (Term){draw_value(sketcher, type_element(type))};
  case 'a':
  case 'y':
  case 'z':
    return (Term){draw_value(sketcher, type)};
  default:
    return TERM_NONE;
  }
}

static Term named_number(const Sketcher *sketcher, Str word) {
  if (str_is(word, "W") || str_is(word, "NW")) {
    unsigned width = word.size == 1 ? sketcher->type.width : sketcher->narrow.width;
    return width ? same_in_all(width) : TERM_NONE;
  }
  char prefix = word.size > strlen("MAX") ? word.data[0] : 'T';
  Type type = prefix == 'N' ? sketcher->narrow : prefix == 'O' ? sketcher->other : sketcher->type;
  bool is_signed = prefix == 'S' || (prefix != 'U' && sketcher->is_signed);
  return limit(type.width, is_signed, str_ends(word, "MAX"));
}

Term sketch_atom(Sketcher *sketcher, Str word) {
  char first = word.data[0];
  if (word.size == 1 && first >= 'a' && first <= 'z') {
    if (!(sketcher->named >> (first - 'a') & 1))
      sketcher->names[first - 'a'] = draw_name(sketcher, first);
    sketcher->named |= 1U << (first - 'a');
    return sketcher->names[first - 'a'];
  }
  if (first >= 'A' && first <= 'Z')
    return named_number(sketcher, word);
  char *end = NULL;
  Term term = same_in_all((Number)strtoll(word.data, &end, 0));
  if (end != word.data + word.size)
    term.decimal = str_dup(sketcher->generator->arena, word);
  return term;
}

static void store_number(Type type, Number number, uint64_t *out) {
  bool negative = number >> 127;
  if (type_is_int(type)) {
    int_resize(128, true, (uint64_t[]){(uint64_t)number, (uint64_t)(number >> 64)}, type.width,
               out);
    return;
  }
  const FloatFormat *format = type_format(type);
  float_store(format,
              float_make(format, negative, negative ? -number : number, 0, ROUND_NEAREST_EVEN).bits,
              out);
}

Value sketch_value(Sketcher *sketcher, Term term, Type type) {
  Generator *generator = sketcher->generator;
  if (!term.is_number)
    return term.value;
  if (!type_is_plain(type))
    return VALUE_NONE;
  if (term.decimal) {
    const Constant *parsed = NULL;
    return constant_parse(generator->arena, str_of(term.decimal), type, 1, &parsed, NULL)
               ? generate_given(generator, type, parsed)
               : VALUE_NONE;
  }
  bool has_hole = sketcher->odd_lanes && choice_percent(generator->choice, 12);
  size_t lanes = term.numbers[0] == term.numbers[1] && !has_hole ? 1 : type_lanes(type, 1);
  Constant *constant = constant_new(generator->arena, type, lanes);
  size_t hole = has_hole && lanes > 1 ? choice_below(generator->choice, lanes) : lanes;
  for (size_t lane = 0; lane < lanes; lane++)
    if (lane == hole)
      constant->states[lane] = LANE_POISON;
    else
      store_number(type, term.numbers[lanes > 1 && (sketcher->odd_lanes >> lane % 64 & 1)],
                   constant_lane(constant, lane));
  return generate_given(generator, type, constant);
}

Term sketch_other(Sketcher *sketcher, Term term) {
  Generator *generator = sketcher->generator;
  Choice *choice = generator->choice;
  if (choice_percent(choice, 2))
    return sketch_atom(sketcher, sketch_either(choice, str_of("undef|undef|poison")));
  if (!term.is_number) {
    Type type = function_type(generator->function, term.value);
    if (!type_is_plain(type))
      return term;
    Value other = choice_percent(choice, 40) ? sketch_apply(sketcher, "any", false, &term, 1)
                                             : generate_operand(generator, type);
    return (Term){other};
  }
  if (term.decimal)
    return sketch_atom(sketcher,
                       sketch_either(choice, str_of("0.0|-0.0|1.0|-1.0|0.5|2.0|inf|-inf|c")));
  // Where lanes differ, only some may miss.
  for (size_t way = choice_below(choice, 9), i = sketcher->odd_lanes != 0; i < 2; i++) {
    Number n = term.numbers[i];
    const Number near[] = {n + 1, n - 1, n + 1, n - 1, -n, ~n, 2 * n, (Number)((__int128)n >> 1)};
    term.numbers[i] = way < COUNT_OF(near) ? near[way] : draw_number(sketcher);
  }
  if (!sketcher->odd_lanes)
    term.numbers[1] = term.numbers[0];
  return term;
}

bool sketch_fold(const char *name, const Term *operands, size_t count, Term *result) {
  static const char *const names[] = {"add", "sub",  "mul",  "and",  "or",  "xor",
                                      "shl", "lshr", "ashr", "udiv", "not", "neg"};
  for (size_t i = 0; i < count; i++)
    if (!operands[i].is_number || operands[i].decimal)
      return false;
  int which = str_index(str_of(name), names, COUNT_OF(names));
  if (which < 0)
    return false;
  *result = same_in_all(0);
  for (size_t i = 0; i < 2; i++) {
    Number a = operands[0].numbers[i];
    Number b = operands[count - 1].numbers[i];
    unsigned shift = (unsigned)b % 128;
    const Number values[] = {a + b,         a - b,      a * b,
                             a & b,         a | b,      a ^ b,
                             a << shift,    a >> shift, (Number)((__int128)a >> shift),
                             b ? a / b : 0, ~a,         -a};
    result->numbers[i] = values[which];
  }
  return true;
}
