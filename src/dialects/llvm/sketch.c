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
  while (count > 1 && operands[count - 1].is_number)
    count--;
  return sketch_type(sketcher, operands[count - 1]);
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
  if (!sketch_lanes(sketcher, name, operands, count, &term.value) &&
      !sketch_effect(sketcher, name, operands, count, &term.value))
    term.value = sketch_apply(sketcher, name, lossless != (change == FLAG), operands, count);
  if (change == EXTRA_OP && term_exists(term))
    term.value = sketch_apply(sketcher, "any", false, &term, 1);
  return term;
}

Term sketch_operand(Sketcher *sketcher) {
  if (*sketcher->at != ' ' && *sketcher->at != '(')
    return TERM_NONE;
  sketcher->at++;
  return read_term(sketcher);
}

static bool branches(const Sketcher *sketcher, Str word) {
  Generator *generator = sketcher->generator;
  return str_is(word, "if") || (str_is(word, "select") && (generator->style & SKETCH_BRANCHES) &&
                                choice_percent(generator->choice, 70));
}

static Term read_form(Sketcher *sketcher) {
  bool changed = false;
  Str word = read_word(sketcher, &changed);
  if (str_is(word, "do"))
    return sketch_sequence(sketcher);
  if (str_is(word, "loop"))
    return sketch_loop(sketcher);
  Term operands[MAX_OPERANDS];
  size_t count = 0;
  for (; *sketcher->at == ' ' && count < MAX_OPERANDS; count++) {
    operands[count] = sketch_operand(sketcher);
    if (!term_exists(operands[count]))
      return TERM_NONE;
    if (count == 0 && branches(sketcher, word) && sketch_may_branch(sketcher, operands[0]))
      return sketch_branch(sketcher, operands[0]);
  }
  word = str_is(word, "if") ? str_of("select") : word;
  return count > 0 ? apply(sketcher, word, operands, count, changed) : TERM_NONE;
}

static Term read_term(Sketcher *sketcher) {
  if (sketcher->at[0] && sketcher->at[1] == '=') {
    int name = sketcher->at[0] - 'a';
    sketcher->at += 2;
    sketcher->names[name] = read_term(sketcher);
    sketcher->named |= 1U << name;
    return sketcher->names[name];
  }
  if (*sketcher->at == '(') {
    sketcher->at++;
    Term term = read_form(sketcher);
    return term_exists(term) && *sketcher->at++ == ')' ? term : TERM_NONE;
  }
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
  Sketcher sketcher = {generator, sketch, type, .objects = {VALUE_NONE, VALUE_NONE}};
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
  sketcher.counter = type_is_int(type) && width >= 8 && choice_percent(choice, 60)
                         ? type_element(type)
                         : type_int(8U << choice_weighted(choice, (unsigned[]){2, 1, 5, 4}, 4));
  if (!type_is_scalar(type) && choice_percent(choice, ODD_LANES_PERCENT))
    sketcher.odd_lanes = choice_bits(choice, 8) * UINT64_C(0x0101010101010101);
  name_value(&sketcher, 'x', x);
  name_value(&sketcher, 'b', b);
  size_t count = generator->function->count;
  Value last = generator->last;
  unsigned depth = generator->depth;
  Term term = read_term(&sketcher);
  bool built = !term.is_number && term.value != VALUE_NONE && term.value >= count &&
               generate_sees(generator, term.value) && type_is_plain(sketch_type(&sketcher, term));
  generator->depth = depth;
  if (!built)
    generator->function->count = count;
  generator->last = built ? term.value : last;
  return built ? term.value : VALUE_NONE;
}
