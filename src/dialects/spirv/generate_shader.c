// Where control flow, variables and calls enter a generated function.
#include "dialects/spirv/generate.h"
#include "dialects/spirv/types.h"
#include "ir/flow.h"

enum { SIDE_PERCENT = 40, MOST_NODES = 70 };

static bool add_flow(Generator *generator, const Op *op, Value operand) {
  Node node = {op, type_void(), .operand_count = operand != VALUE_NONE, .operands = {operand}};
  function_add(generator->function, &node);
  return true;
}

// spirv_end gives it a value of the right type, once that is known.
static bool return_now(Generator *generator) {
  Type type = function_type(generator->function, generator->last);
  return add_flow(generator, &op_return, generate_chain(generator, type));
}

static bool discard(Generator *generator) {
  function_add(generator->function,
               &(Node){&spirv_shader_ops[SPIRV_KILL], type_void(), .symbol = &spirv_kill});
  return add_flow(generator, &op_unreachable, VALUE_NONE);
}

static bool leave_early(Generator *generator) {
  return generate_guarded(generator, choice_percent(generator->choice, 88) ? return_now : discard);
}

static bool access_on_one_path(Generator *generator) {
  return spirv_access_variable(generator) && generate_guarded(generator, spirv_access_variable) &&
         spirv_access_variable(generator);
}

// Only a loop of a few trips asks to be unrolled.
static bool hinted_loop(Generator *generator) {
  Function *function = generator->function;
  Value first = (Value)function->count;
  if (!generate_fixed_loop(generator))
    return false;
  while (function->nodes[first].op != &op_loop)
    first++;
  if (choice_percent(generator->choice, 85))
    function->nodes[first].flags = SPIRV_UNROLL;
  return true;
}

static bool may_hold_shader(const Generator *generator) {
  Type type = function_type(generator->function, generator->last);
  return !spirv_is_kernel(generator->function) && type_is_plain(type) &&
         !spirv_is_cooperative(type) && generator->function->count < MOST_NODES;
}

static bool any_idiom(Generator *generator) {
  static const Idiom idioms[] = {
      generate_if,           generate_if,           generate_cases,        leave_early,
      generate_counted_loop, generate_while_loop,   hinted_loop,           generate_invariant,
      generate_invariant,    spirv_access_variable, spirv_access_variable, spirv_access_variable,
      access_on_one_path,    spirv_copy_variable,   spirv_call_function};
  Value last = generator->last;
  generator->style |= STYLE_SHADER;
  if (CHOICE_OF(generator->choice, idioms)(generator))
    return true;
  generator->last = last;
  return false;
}

static bool side_idiom(Generator *generator) {
  return choice_percent(generator->choice, SIDE_PERCENT) && may_hold_shader(generator) &&
         any_idiom(generator);
}

// What comes round a loop must keep its type, signedness and all. Decorations are mostly left to
// straight-line code, where their faults are quicker to find.
void spirv_allow_shader(Generator *generator) {
  if (!generator->side_idiom && choice_percent(generator->choice, 92)) {
    generator->flags &= FLAGS_WRAP;
    generator->flag_percent = 0;
  }
  generator->side_idiom = side_idiom;
  generator->style &= ~(uint32_t)STYLE_MIXED;
}

// It often starts from an integer, as those are judged on every input. A few more steps follow,
// however long the opening is.
static bool open_with(Generator *generator, Idiom idiom) {
  if (!may_hold_shader(generator))
    return false;
  spirv_allow_shader(generator);
  generator->style |= STYLE_SHADER;
  Type element;
  if (choice_percent(generator->choice, 50) && generate_element(generator, LEAD_INT, &element))
    generator->last = generate_argument(generator, element);
  if (choice_percent(generator->choice, 25))
    generate_extend(generator);
  bool done = may_hold_shader(generator) && idiom(generator);
  generator->length = (unsigned)(function_op_count(generator->function) +
                                 (done ? choice_below(generator->choice, 3) : 3));
  return done;
}

bool spirv_open_branch(Generator *generator) {
  static const Idiom idioms[] = {generate_if, generate_if, generate_cases, generate_cases,
                                 leave_early};
  return open_with(generator, CHOICE_OF(generator->choice, idioms));
}

bool spirv_open_loop(Generator *generator) {
  static const Idiom idioms[] = {generate_counted_loop, generate_counted_loop, generate_while_loop,
                                 hinted_loop};
  return open_with(generator, CHOICE_OF(generator->choice, idioms));
}

bool spirv_open_fixed_loop(Generator *generator) { return open_with(generator, hinted_loop); }

bool spirv_open_memory(Generator *generator) {
  static const Idiom idioms[] = {spirv_access_variable, access_on_one_path, spirv_copy_variable};
  return open_with(generator, CHOICE_OF(generator->choice, idioms)) &&
         open_with(generator, any_idiom);
}

bool spirv_open_call(Generator *generator) { return open_with(generator, spirv_call_function); }

bool spirv_open_shader(Generator *generator) {
  static const Idiom openings[] = {spirv_open_branch, spirv_open_loop, spirv_open_fixed_loop,
                                   spirv_open_memory, spirv_open_call};
  return CHOICE_OF(generator->choice, openings)(generator);
}
