#include "dialects/llvm/sketcher.h"

enum { MAX_OPERANDS = 3, ODD_LANES_PERCENT = 25 };

Str sketch_either(Choice *choice, Str words) {
  size_t count = 1;
  for (size_t i = 0; i < words.size; i++)
    count += words.data[i] == '|';
  Str word = words;
  for (size_t i = choice_below(choice, count) + 1; i > 0; i--)
    str_next(&words, '|', &word);
  return word;
}

static Str read_word(Sketcher *sketcher, bool *changed) {
  Str words = {sketcher->at, strcspn(sketcher->at, " )")};
  sketcher->at += words.size;
  sketcher->word++;
  *changed = sketcher->word == sketcher->changed[0] || sketcher->word == sketcher->changed[1];
  return sketch_either(sketcher->generator->choice, words);
}

static Term read_term(Sketcher *sketcher);

// That of the last operand which is a value: of a select, an arm's.
static Type type_among(const Sketcher *sketcher, const Term *operands, size_t count) {
  while (count > 0 && operands[count - 1].is_number)
    count--;
  return count ? function_type(sketcher->generator->function, operands[count - 1].value)
               : sketcher->type;
}

static Term apply(Sketcher *sketcher, Str word, Term *operands, size_t count, bool changed) {
  Choice *choice = sketcher->generator->choice;
  bool lossless = str_ends(word, "!");
  word.size -= lossless;
  enum { KIN, OTHER_SIGN, SWAP, EXTRA_OP, FLAG, UNCHANGED };
  size_t change =
      changed ? choice_weighted(choice, (unsigned[]){5, 2, 2, 2, 1}, UNCHANGED) : UNCHANGED;
  Type type = type_among(sketcher, operands, count);
  sketcher->is_signed ^= change == OTHER_SIGN;
  const char *name = sketch_op_name(sketcher, word, type);
  sketcher->is_signed ^= change == OTHER_SIGN;
  if (change == KIN || (change == OTHER_SIGN && str_is(word, name)))
    name = sketch_kin(sketcher, name, type);
  if (change == SWAP && count > 1) {
    Term last = operands[count - 1];
    operands[count - 1] = operands[count - 2];
    operands[count - 2] = last;
  }
  Term term = TERM_NONE;
  if (sketch_fold(name, operands, count, &term))
    return change == EXTRA_OP ? sketch_other(sketcher, term) : term;
  if (!sketch_lanes(sketcher, name, operands, count, &term.value))
    term.value = sketch_apply(sketcher, name, lossless != (change == FLAG), operands, count);
  if (change == EXTRA_OP && term_exists(term))
    term.value = sketch_apply(sketcher, "any", false, &term, 1);
  return term;
}

static Term read_op(Sketcher *sketcher) {
  bool changed = false;
  sketcher->at++;
  Str word = read_word(sketcher, &changed);
  Term operands[MAX_OPERANDS];
  size_t count = 0;
  for (; *sketcher->at == ' ' && count < MAX_OPERANDS; count++) {
    sketcher->at++;
    operands[count] = read_term(sketcher);
    if (!term_exists(operands[count]))
      return TERM_NONE;
  }
  if (*sketcher->at != ')' || count == 0)
    return TERM_NONE;
  sketcher->at++;
  return apply(sketcher, word, operands, count, changed);
}

static Term read_term(Sketcher *sketcher) {
  if (sketcher->at[0] && sketcher->at[1] == '=') {
    int name = sketcher->at[0] - 'a';
    sketcher->at += 2;
    sketcher->names[name] = read_term(sketcher);
    sketcher->named |= 1U << name;
    return sketcher->names[name];
  }
  if (*sketcher->at == '(')
    return read_op(sketcher);
  bool changed = false;
  Term term = sketch_atom(sketcher, read_word(sketcher, &changed));
  return changed && term_exists(term) ? sketch_other(sketcher, term) : term;
}

// An element of the features with a width in these bounds, and mostly the one of the usual width.
static Type element_between(Generator *generator, Element kind, unsigned least, unsigned most,
                            unsigned usual) {
  const Features *features = generator->features;
  unsigned *weights = ARENA_NEW(generator->arena, unsigned, features->element_count);
  unsigned total = 0;
  for (size_t i = 0; i < features->element_count; i++) {
    Type type = features->elements[i].type;
    if (features->elements[i].weight && type.element == kind && type.width >= least &&
        type.width <= most)
      total += weights[i] = type.width == usual ? 40 : type.width % 8 || type.width > 64 ? 1 : 8;
  }
  return total
             ? features
                   ->elements[choice_weighted(generator->choice, weights, features->element_count)]
                   .type
             : (Type){0};
}

static void name_value(Sketcher *sketcher, char name, Value value) {
  sketcher->names[name - 'a'] = (Term){value};
  sketcher->named |= (uint32_t)(value != VALUE_NONE) << (name - 'a');
}

Value sketch_build(Generator *generator, const char *sketch, Value x, Value b, bool perturbed) {
  Choice *choice = generator->choice;
  Type type = function_type(generator->function, x);
  unsigned width = type.width;
  Sketcher sketcher = {generator, sketch, type};
  size_t words = 1;
  for (const char *at = sketch; *at; at++)
    words += *at == ' ';
  if (perturbed) {
    sketcher.changed[0] = 1 + choice_below(choice, words);
    sketcher.changed[1] = choice_percent(choice, 25) ? 1 + choice_below(choice, words) : 0;
  }
  sketcher.is_signed = choice_percent(choice, 50);
  sketcher.wide = element_between(generator, type.element, width + 1, UINT16_MAX, 2 * width);
  sketcher.narrow = element_between(generator, type.element, 2, width - 1, width / 2);
  sketcher.other = element_between(generator, type_is_int(type) ? ELEMENT_FLOAT : ELEMENT_INT, 2,
                                   UINT16_MAX, MAX(width, 32U));
  if (!type_is_scalar(type) && choice_percent(choice, ODD_LANES_PERCENT))
    sketcher.odd_lanes = choice_bits(choice, 8) * UINT64_C(0x0101010101010101);
  name_value(&sketcher, 'x', x);
  name_value(&sketcher, 'b', b);
  size_t count = generator->function->count;
  Value last = generator->last;
  Term term = read_term(&sketcher);
  bool built = !term.is_number && term.value != VALUE_NONE && term.value >= count;
  if (!built)
    generator->function->count = count;
  generator->last = built ? term.value : last;
  return built ? term.value : VALUE_NONE;
}
