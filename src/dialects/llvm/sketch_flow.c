// The forms of a sketch that do not simply run all their operands: sequences, branches and loops.
#include "dialects/llvm/sketcher.h"

enum { MAX_CARRIED = 4, MAX_DEPTH = 2 };

static Value add_flow(Sketcher *sketcher, const Op *op, Type type, Value a, Value b) {
  Node node = {op, type, .operand_count = (uint8_t)((a != VALUE_ABSENT) + (b != VALUE_ABSENT)),
               .operands = {a, b}};
  return function_add(sketcher->generator->function, &node);
}

static Value open_region(Sketcher *sketcher, const Op *op, Value operand) {
  sketcher->generator->depth++;
  sketcher->generator->has_regions = true;
  return add_flow(sketcher, op, type_void(), operand, VALUE_ABSENT);
}

static Value close_region(Sketcher *sketcher, Value divider) {
  sketcher->generator->depth--;
  return add_flow(sketcher, &op_end, type_void(), divider, VALUE_ABSENT);
}

static bool is_at_hand(const Sketcher *sketcher, Term term) {
  return term.is_number ||
         (term.value != VALUE_NONE && generate_sees(sketcher->generator, term.value));
}

bool sketch_may_branch(const Sketcher *sketcher, Term condition) {
  return !condition.is_number && is_at_hand(sketcher, condition) &&
         type_equal(sketch_type(sketcher, condition), type_int(1)) &&
         sketcher->generator->depth < MAX_DEPTH;
}

Term sketch_branch(Sketcher *sketcher, Term condition) {
  Value divider = open_region(sketcher, &op_if, condition.value);
  Term then = sketch_operand(sketcher);
  if (!is_at_hand(sketcher, then))
    return TERM_NONE;
  divider = add_flow(sketcher, &op_else, type_void(), divider, VALUE_ABSENT);
  Term otherwise = sketch_operand(sketcher);
  if (!is_at_hand(sketcher, otherwise))
    return TERM_NONE;
  Node merge = {&op_merge, sketch_type(sketcher, then.is_number ? otherwise : then),
                .operand_count = 3};
  merge.operands[1] = sketch_value(sketcher, then, merge.type);
  merge.operands[2] = sketch_value(sketcher, otherwise, merge.type);
  Function *function = sketcher->generator->function;
  for (size_t k = 1; k < merge.operand_count; k++)
    if (merge.operands[k] == VALUE_NONE || !type_is_plain(merge.type) ||
        !type_equal(function_type(function, merge.operands[k]), merge.type))
      return TERM_NONE;
  merge.operands[0] = close_region(sketcher, divider);
  return (Term){function_add(function, &merge)};
}

Term sketch_sequence(Sketcher *sketcher) {
  Term term = sketch_operand(sketcher);
  while (term_exists(term) && *sketcher->at == ' ')
    term = sketch_operand(sketcher);
  return term;
}

typedef struct {
  Term *name;
  Value first, carried;
  Term at_test; // what the name stands for after the loop
} Carried;

// " (a=x i)". 0 if a first value cannot be built.
static size_t read_carried(Sketcher *sketcher, Carried *values) {
  size_t count = 0;
  for (sketcher->at++; *sketcher->at != ')' && count < MAX_CARRIED; count++) {
    values[count].name = &sketcher->names[sketcher->at[1] - 'a'];
    Term first = sketch_operand(sketcher);
    if (!is_at_hand(sketcher, first) ||
        (values[count].first = sketch_value(sketcher, first, sketcher->type)) == VALUE_NONE)
      return 0;
  }
  return *sketcher->at++ == ')' ? count : 0;
}

// The condition of a "(while ..)". VALUE_NONE if it is no scalar boolean.
static Value read_test(Sketcher *sketcher) {
  sketcher->at += strlen(" (while");
  sketcher->word++;
  Term test = sketch_operand(sketcher);
  return !test.is_number && is_at_hand(sketcher, test) &&
                 type_equal(sketch_type(sketcher, test), type_int(1)) && *sketcher->at++ == ')'
             ? test.value
             : VALUE_NONE;
}

Term sketch_loop(Sketcher *sketcher) {
  Function *function = sketcher->generator->function;
  Carried values[MAX_CARRIED];
  size_t count = sketcher->generator->depth < MAX_DEPTH ? read_carried(sketcher, values) : 0;
  if (count == 0)
    return TERM_NONE;
  Value loop = open_region(sketcher, &op_loop, VALUE_ABSENT);
  for (Carried *value = values; value < values + count; value++) {
    value->carried =
        add_flow(sketcher, &op_carried, function_type(function, value->first), loop, value->first);
    *value->name = (Term){value->carried};
  }
  Value divider = VALUE_NONE;
  while (*sketcher->at == ' ') {
    if (!str_starts(str_of(sketcher->at), " (while ")) {
      if (!term_exists(sketch_operand(sketcher)))
        return TERM_NONE;
      continue;
    }
    Value test = read_test(sketcher);
    if (test == VALUE_NONE)
      return TERM_NONE;
    divider = add_flow(sketcher, &op_while, type_void(), loop, test);
    for (Carried *value = values; value < values + count; value++)
      value->at_test = *value->name;
  }
  for (Carried *value = values; value < values + count; value++) {
    Type type = function_type(function, value->carried);
    if (divider == VALUE_NONE || value->name->is_number || !is_at_hand(sketcher, *value->name) ||
        !type_equal(sketch_type(sketcher, *value->name), type))
      return TERM_NONE;
    add_flow(sketcher, &op_next, type_void(), value->carried, value->name->value);
    *value->name = value->at_test;
  }
  close_region(sketcher, divider);
  return values[0].at_test;
}
