// Copies of one scalar chain, lane by lane, as an unrolled loop leaves them for the vectorisers.
#include "dialects/llvm/plain.h"

enum { MAX_NODES = 16, MAX_LANES = 8, MAX_OPS = 32 };

typedef struct {
  Generator *generator;
  Node chain[MAX_NODES];
  size_t count, lanes;
  Value result;
  Value sources[MAX_NODES]; // for an argument: a vector or an array of lanes, or one scalar for all
  bool varies[MAX_NODES];   // for a constant
  unsigned odd_percent;     // how often a copy is not like the others
  bool in_memory;
} Copier;

static bool is_scalar_op(const Op *op, const void *context) {
  (void)context;
  return op->form && !strchr(op->form, 'E') && !op->build;
}

// Takes a short chain out of the function again.
static bool draw_chain(Copier *copier) {
  Generator *generator = copier->generator;
  Function *function = generator->function;
  Type element = type_element(function_type(function, generator->last));
  function->count = 0;
  generator->last = generate_argument(generator, element);
  if (!choice_percent(generator->choice, 25) ||
      !plain_idiom(generator, FAMILY_ALL & ~(FAMILY_LANES | FAMILY_MEMORY | FAMILIES_SCALAR)))
    for (size_t ops = 1 + choice_below(generator->choice, 3); ops > 0; ops--)
      generate_step_if(generator, generator->last, is_scalar_op, NULL);
  bool fits = function->count <= MAX_NODES && function_op_count(function) > 0;
  for (size_t i = 0; fits && i < function->count; i++)
    fits = type_is_scalar(function->nodes[i].type) && type_is_plain(function->nodes[i].type) &&
           !(function->nodes[i].op->traits & (OP_TWO_RESULTS | OP_EFFECT));
  if (!fits)
    return false;
  copier->count = function->count;
  copier->result = generator->last;
  memcpy(copier->chain, function->nodes, function->count * sizeof(Node));
  while (copier->lanes > 2 && copier->lanes * function_op_count(function) > MAX_OPS)
    copier->lanes /= 2;
  function->count = 0;
  return true;
}

static Value copy_argument(Copier *copier, size_t index, size_t lane) {
  Generator *generator = copier->generator;
  Choice *choice = generator->choice;
  Type type = copier->chain[index].type;
  Type all = copier->in_memory && llvm_lies_alike(type)
                 ? type_memory()
                 : type_vector(type, (unsigned)copier->lanes, false);
  if (lane == 0)
    copier->sources[index] =
        generate_argument(generator, index > 0 && choice_percent(choice, 25) ? type : all);
  Value source = copier->sources[index];
  if (source == VALUE_NONE || type_is_scalar(function_type(generator->function, source)))
    return source;
  if (choice_percent(choice, copier->odd_percent))
    lane = choice_below(choice, copier->lanes);
  Value place = generate_immediate(generator, type_int(64), (int64_t)lane);
  return type_is_pointer(all) ? llvm_load_at(generator, source, place, type)
                              : generate_named(generator, "extractelement", type, source, place);
}

static Value copy_constant(Copier *copier, size_t index, size_t lane) {
  Generator *generator = copier->generator;
  const Node *node = &copier->chain[index];
  if (lane == 0)
    copier->varies[index] =
        !(node->flags & FLAG_IMMEDIATE) && choice_percent(generator->choice, 50);
  if (lane == 0 || !copier->varies[index])
    return function_add(generator->function, node);
  // A shift stays in range.
  if (type_is_int(node->type) && node->type.width <= 64 && *node->constant->bits < node->type.width)
    return generate_given(generator, node->type,
                          constant_of(generator->arena, node->type,
                                      (int64_t)choice_below(generator->choice, node->type.width)));
  return generate_constant(generator, node->type);
}

// An odd lane lacks the op, has another, has other flags, or has its operands the other way round.
static Value copy_op(Copier *copier, size_t index, const Value *copies) {
  Generator *generator = copier->generator;
  Choice *choice = generator->choice;
  const Features *features = generator->features;
  Node node = copier->chain[index];
  for (size_t k = 0; k < node.operand_count; k++)
    if ((node.operands[k] = copies[node.operands[k]]) == VALUE_NONE)
      return VALUE_NONE;
  Value same = VALUE_NONE;
  Node odd = node;
  size_t way = choice_percent(choice, copier->odd_percent) ? 1 + choice_below(choice, 4) : 0;
  if (way == 1 && type_equal(node.type, function_type(generator->function, node.operands[0])))
    return node.operands[0];
  if (way == 2) {
    size_t start = choice_below(choice, 12);
    for (size_t i = 0; i < features->op_count && odd.op == node.op; i++) {
      const Op *op = features->ops[(start + i) % features->op_count].op;
      odd.op = op_can_replace(op, node.op) ? op : node.op;
    }
  } else if (way == 4 && node.operand_count == 2) {
    odd.operands[0] = node.operands[1];
    odd.operands[1] = node.operands[0];
  }
  odd.flags = 0;
  if (way > 1)
    same = generate_node(generator, odd);
  return same != VALUE_NONE ? same : function_add(generator->function, &node);
}

static Value copy_chain(Copier *copier, size_t lane) {
  Value copies[MAX_NODES];
  for (size_t i = 0; i < copier->count; i++) {
    const Op *op = copier->chain[i].op;
    copies[i] = op == &op_argument   ? copy_argument(copier, i, lane)
                : op == &op_constant ? copy_constant(copier, i, lane)
                                     : copy_op(copier, i, copies);
  }
  return copies[copier->result];
}

static Value gather(Generator *generator, const Value *results, size_t lanes) {
  Type type = type_vector(function_type(generator->function, results[0]), (unsigned)lanes, false);
  Value vector =
      generate_given(generator, type, constant_of_state(generator->arena, type, LANE_POISON));
  for (size_t lane = 0; lane < lanes; lane++)
    vector = generate_node(
        generator,
        (Node){.op = generate_find(generator, "insertelement"),
               .type = type,
               .operand_count = 3,
               .operands = {vector, results[lane],
                            generate_immediate(generator, type_int(64), (int64_t)lane)}});
  return vector;
}

static Value scatter(Generator *generator, const Value *results, size_t lanes) {
  Value object = generate_argument(generator, type_memory());
  for (size_t lane = 0; lane < lanes; lane++)
    if (!llvm_store_at(generator, object,
                       generate_immediate(generator, type_int(64), (int64_t)lane), results[lane]))
      return gather(generator, results, lanes);
  return generator->last = results[0];
}

// As a sum is. Booleans may be joined by selects, which keep the poison of later ones out.
static Value fold(Generator *generator, const Value *results, size_t lanes) {
  static const char *const on_ints[] = {"add", "add", "xor",       "or",
                                        "and", "mul", "llvm.smax", "llvm.umin"};
  static const char *const on_floats[] = {"fadd", "fmul", "llvm.maxnum", "llvm.minimum"};
  Choice *choice = generator->choice;
  Type type = function_type(generator->function, results[0]);
  const char *name =
      type_is_float(type) ? CHOICE_OF(choice, on_floats) : CHOICE_OF(choice, on_ints);
  bool selects = type.width == 1 && choice_percent(choice, 50);
  bool is_or = choice_percent(choice, 50);
  Value sum = results[0];
  for (size_t lane = 1; lane < lanes; lane++) {
    Value next = results[choice_percent(choice, 10) ? choice_below(choice, lanes) : lane];
    if (!selects) {
      sum = generate_named(generator, name, type, sum, next);
      continue;
    }
    Value fixed = generate_given(generator, type, constant_of(generator->arena, type, is_or));
    sum = generate_node(generator,
                        (Node){.op = generate_find(generator, "select"),
                               .type = type,
                               .operand_count = 3,
                               .operands = {sum, is_or ? fixed : next, is_or ? next : fixed}});
  }
  return sum;
}

bool plain_lane_copies(Generator *generator) {
  static const size_t lane_counts[] = {4, 2, 4, 2, 4, MAX_LANES, 3};
  static const unsigned odd_percents[] = {0, 10, 25};
  Choice *choice = generator->choice;
  Function *function = generator->function;
  if (function_op_count(function) > 0)
    return false;
  Type first = function_type(function, generator->last);
  Copier copier = {generator, .lanes = CHOICE_OF(choice, lane_counts)};
  copier.odd_percent = CHOICE_OF(choice, odd_percents);
  copier.in_memory = choice_percent(choice, 25);
  Value results[MAX_LANES] = {0};
  bool whole = draw_chain(&copier);
  for (size_t lane = 0; whole && lane < copier.lanes; lane++)
    whole = (results[lane] = copy_chain(&copier, lane)) != VALUE_NONE;
  if (whole && (choice_percent(choice, 35) ? fold
                : copier.in_memory ? scatter
                                   : gather)(generator, results, copier.lanes) != VALUE_NONE)
    return true;
  function->count = 0;
  generator->last = generate_argument(generator, first);
  return false;
}
