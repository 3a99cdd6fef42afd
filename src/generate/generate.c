// Making a whole function: a first value, a chain of steps and idioms, and the results.
#include "generate/generate.h"

#include "base/hash.h"
#include "ir/flow.h"

enum { MAX_SHAPES = 64, MAX_TRIES = 2000, SAMPLE_TRIES = 60, PLAINEST_OPS = 6 };

Generator generate_begin(Arena *arena, const Features *features, Choice *choice) {
  static const unsigned lengths[] = {1, 2, 2, 3, 3, 3, 4, 4, 5, 6, 8};
  static const unsigned argument_percents[] = {35, 15, 15, 35, 60, 0};
  static const unsigned flag_percents[] = {0, 0, 30, 70};
  const Dialect *dialect = features->dialect;
  Generator generator = {.arena = arena,
                         .choice = choice,
                         .features = features,
                         .function = function_new(arena, dialect, "f"),
                         .last = VALUE_NONE,
                         .style = features->style,
                         .idiom_percent = 25,
                         .opening_percent = 60};
  generator.length = CHOICE_OF(choice, lengths);
  generator.argument_percent = CHOICE_OF(choice, argument_percents);
  generator.flag_percent = CHOICE_OF(choice, flag_percents);
  // Cases under the loose flags can only show crashes, so they are rare.
  generator.flags = choice_percent(choice, 5) ? UINT32_MAX : ~(uint32_t)FLAGS_LOOSE;
  if (generator.argument_percent == 0)
    generator.length = MIN(generator.length, 3U);
  if (dialect->begin)
    dialect->begin(&generator);
  return generator;
}

Value generate_start(Generator *generator, unsigned leads) {
  const Features *features = generator->features;
  Type type;
  if (!generate_element(generator, leads ? leads : LEAD_ANY, &type))
    return VALUE_NONE;
  unsigned weights[MAX_SHAPES];
  size_t count = MIN(features->shape_count, (size_t)MAX_SHAPES);
  for (size_t i = 0; i < count; i++)
    weights[i] = features->shapes[i].weight;
  if (count > 0)
    type = type_shaped_like(
        type, features->shapes[choice_weighted(generator->choice, weights, count)].type);
  if (features->dialect->pick_type)
    type = features->dialect->pick_type(generator, type);
  Value value = generator->argument_percent ? generate_argument(generator, type)
                                            : generate_constant(generator, type);
  if (value != VALUE_NONE)
    generator->last = value;
  return value;
}

static bool is_op(const Node *node) { return node_is_op(node); }

void generate_end(Generator *generator) {
  Function *function = generator->function;
  bool *used = ARENA_NEW(generator->arena, bool, function->count);
  used[generator->last] = true;
  if (function_type(function, generator->last).element != ELEMENT_MEMORY)
    function_add_result(function, generator->last);
  for (size_t i = function->count; i-- > 0;) {
    const Node *node = &function->nodes[i];
    if (!used[i] && node_is_op(node) && !(node->op->traits & OP_EFFECT) &&
        !type_is_void(node->type) && node->op != &op_carried &&
        generate_sees(generator, (Value)i) &&
        function->result_count < function->dialect->max_results)
      function_add_result(function, (Value)i);
    for (size_t k = 0; k < node->operand_count; k++)
      used[node->operands[k]] = true;
  }
  if (function->dialect->end)
    function->dialect->end(generator);
  if (function->dialect->normalise)
    function->dialect->normalise(function);
  function_keep(function, is_op);
}

static bool is_listed(const Op *op, const void *list) { return features_lists_op(list, op); }

void generate_extend(Generator *generator) {
  const Dialect *dialect = generator->function->dialect;
  const char *wanted = generator->features->wanted_ops;
  Choice *choice = generator->choice;
  choice_next_section(choice);
  if (wanted && choice_percent(choice, 35) &&
      generate_step_if(generator, generator->last, is_listed, wanted) != VALUE_NONE)
    return;
  if (generator->side_idiom && generator->side_idiom(generator))
    return;
  size_t way = 5 * choice_below(choice, 20);
  bool done = false;
  if (way + generator->idiom_percent >= 100 && dialect->idiom_count > 0)
    done = dialect->idioms[choice_below(choice, dialect->idiom_count)](generator);
  else if (way >= 45)
    done = generate_idiom(generator);
  // A chain that ends in a type that nothing takes goes on from an earlier value.
  if (!done && generate_step(generator, generator->last) == VALUE_NONE) {
    Value earlier = (Value)choice_below(choice, generator->function->count);
    const Node *node = &generator->function->nodes[earlier];
    if (!(node->flags & FLAG_IMMEDIATE) && !(node->op->traits & OP_EFFECT) &&
        generate_sees(generator, earlier))
      generate_step(generator, earlier);
  }
}

static bool is_complete(const Function *function) {
  const Dialect *dialect = function->dialect;
  return function_op_count(function) > 0 &&
         (!dialect->verify_function || dialect->verify_function(function, NULL));
}

static Function *try_function(Arena *arena, const Features *features, Choice *choice) {
  Generator generator = generate_begin(arena, features, choice);
  NodeBuffer buffer;
  function_borrow(generator.function, &buffer);
  if (generate_start(&generator, LEAD_ANY) == VALUE_NONE)
    return NULL;
  if (features->opening && choice_percent(choice, generator.opening_percent))
    features->opening(&generator);
  for (unsigned tries = 0;
       tries < 2 * generator.length && function_op_count(generator.function) < generator.length;
       tries++) {
    generate_extend(&generator);
    if (choice_is_ending(choice))
      break;
  }
  if (features->dialect->finish)
    features->dialect->finish(&generator);
  generate_end(&generator);
  function_give_back(generator.function, &buffer);
  return is_complete(generator.function) ? generator.function : NULL;
}

bool generate_is_wanted(Arena *arena, const Features *features, const Function *function) {
  bool has_op = !features->wanted_ops;
  bool has_type = !features->wanted_types;
  for (size_t i = 0; i < function->count && !(has_op && has_type); i++) {
    const Node *node = &function->nodes[i];
    has_op = has_op || features_lists_op(features->wanted_ops, node->op);
    has_type = has_type ||
               (!(node->flags & FLAG_IMMEDIATE) &&
                features_lists_type(arena, features->dialect, features->wanted_types, node->type));
  }
  return has_op && has_type &&
         (!features->filter ||
          filter_admits(arena, features->filter, features->dialect, makeup_of(arena, function)));
}

Function *generate_until(Arena *arena, const Features *features, Choice *choice,
                         Function *(*try)(Arena *arena, const Features *features, Choice *choice)) {
  Choice spare;
  for (int tries = 0; tries < MAX_TRIES; tries++) {
    ArenaMark mark = arena_mark(arena);
    Function *function = try(arena, features, choice);
    if (function && generate_is_wanted(arena, features, function))
      return function;
    arena_rewind(arena, mark);
    // Once a fuzzer's bytes have run out, every further try would be the same.
    if (!choice->seeded && choice->used >= choice->bytes.size) {
      spare = choice_from_seed(hash_str(choice->bytes));
      choice = &spare;
    }
  }
  return NULL;
}

Function *generate_function(Arena *arena, const Features *features, Choice *choice) {
  return generate_until(arena, features, choice, try_function);
}

Function *generate_sample(Arena *arena, const Features *features, const Op *op, uint32_t flags) {
  Features plain = features_clone(arena, features);
  plain.wanted_ops = plain.wanted_types = NULL;
  // What a row makes beside its own op must be of the plainest too.
  for (size_t i = PLAINEST_OPS; i < plain.op_count; i++)
    plain.ops[i].weight = 0;
  bool swapped = false; // by Dialect.decorate, for a twin that suits FUNCTION_STRICT
  for (int tries = 0; tries < SAMPLE_TRIES; tries++) {
    // Each try lets in more of the types, which are listed plainest first.
    for (size_t i = 0; i < plain.element_count; i++)
      plain.elements[i].weight =
          features->elements[i].weight && (int)i < MIN(1 + tries, 4 + tries / 3);
    for (size_t i = 0; i < plain.shape_count; i++)
      plain.shapes[i].weight = i == 0 || (features->shapes[i].weight && (int)i <= tries / 6);
    Choice choice = choice_from_seed((uint64_t)tries);
    Generator generator = generate_begin(arena, &plain, &choice);
    generator.argument_percent = 100;
    generator.flags = 0;
    if (swapped)
      generator.function->attributes = op->traits & OP_EXCEPTIONS ? FUNCTION_STRICT : 0;
    Value value = generate_op(&generator, op, generate_start(&generator, op->leads));
    if (value == VALUE_NONE)
      continue;
    if (!swapped && (generator.function->nodes[value].op->traits ^ op->traits) & OP_EXCEPTIONS) {
      swapped = true;
      continue;
    }
    for (size_t i = 0; i < generator.function->count; i++)
      generator.function->nodes[i].flags |= generator.function->nodes[i].op == op ? flags : 0;
    generate_end(&generator);
    if (function_verify(generator.function, NULL) == VALIDITY_VALID)
      return generator.function;
  }
  return NULL;
}
