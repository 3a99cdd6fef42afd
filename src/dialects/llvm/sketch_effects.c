// The ops of a sketch that touch memory, have an effect, or give a pair.
#include "base/hash.h"
#include "dialects/llvm/sketcher.h"

enum { TABLE_SIZE = 8 };

static Value object(Sketcher *sketcher, bool is_second) {
  Value *value = &sketcher->objects[is_second];
  if (*value == VALUE_NONE)
    *value = generate_argument(sketcher->generator, type_memory());
  return *value;
}

// Mostly like the first, but for a run of entries or for every so many.
static Constant *draw_entries(Sketcher *sketcher, Type array) {
  Generator *generator = sketcher->generator;
  Choice *choice = generator->choice;
  Type element = type_member(array, 0);
  const Constant *usual = generate_values(generator, element);
  const Constant *other = generate_values(generator, element);
  size_t first = choice_below(choice, TABLE_SIZE);
  size_t last = first + choice_below(choice, TABLE_SIZE - first);
  size_t stride = 1 + choice_below(choice, 3);
  bool all_differ = choice_percent(choice, 40);
  Constant *entries = constant_new(generator->arena, array, TABLE_SIZE);
  for (size_t i = 0; i < TABLE_SIZE; i++) {
    bool differs = i >= first && i <= last && (i - first) % stride == 0;
    const Constant *entry = all_differ ? generate_values(generator, element)
                            : differs  ? other
                                       : usual;
    words_copy(constant_lane(entries, i), entry->bits, entries->words);
  }
  return entries;
}

// The cases of a batch share a module, so a table is named after what it holds.
static Value table(Sketcher *sketcher) {
  Generator *generator = sketcher->generator;
  Arena *arena = generator->arena;
  Type type = sketcher->type;
  if (!type_is_scalar(type) || !llvm_lies_alike(type))
    return VALUE_NONE;
  Symbol global = {.type = type_array(arena, type, TABLE_SIZE, type_size(type, 1))};
  global.value = draw_entries(sketcher, global.type);
  global.words = type_size(global.type, 1);
  Str bits = {(const char *)global.value->bits,
              sizeof(uint64_t) * TABLE_SIZE * global.value->words};
  global.name = arena_printf(arena, "table.%llx",
                             (unsigned long long)hash_mix(hash_str(bits), llvm_type_key(&type)));
  return function_add(generator->function,
                      &(Node){&op_constant, type_memory(), constant_new(arena, type_memory(), 1),
                              .symbol = arena_copy(arena, &global, sizeof global)});
}

static Value with_overflow(Sketcher *sketcher, const char *name, Value a, Value b) {
  Generator *generator = sketcher->generator;
  Type type = function_type(generator->function, a);
  const char *callee = arena_printf(generator->arena, "llvm.%c%.3s.with.overflow",
                                    sketcher->is_signed ? 's' : 'u', name);
  return generate_named(generator, callee,
                        llvm_pair_type(generator->arena, type, type_shaped_like(type_int(1), type)),
                        a, b);
}

static Value member(Generator *generator, Value pair, size_t index) {
  Type type = function_type(generator->function, pair);
  if (!type_is_aggregate(type))
    return VALUE_NONE;
  return generate_node(
      generator,
      (Node){llvm_op("extractvalue"), type_member(type, index), .operand_count = 2,
             .operands = {pair, generate_immediate(generator, type_int(32), (int64_t)index)}});
}

bool sketch_effect(Sketcher *sketcher, const char *name, const Term *operands, size_t count,
                   Value *value) {
  enum { LOAD, LOAD2, TABLE, STORE, STORE2, ASSUME, VALUE, FLAG, FIRST_PAIR };
  static const char *const names[] = {"load",  "load2", "table",    "store",    "store2",  "assume",
                                      "value", "flag",  "add.pair", "sub.pair", "mul.pair"};
  int which = str_index(str_of(name), names, COUNT_OF(names));
  if (which < 0)
    return false;
  Generator *generator = sketcher->generator;
  Type type = sketcher->type;
  Value first = sketch_value(sketcher, operands[0], which <= STORE2 ? sketcher->counter : type);
  Value second = count > 1 ? sketch_value(sketcher, operands[1], type) : first;
  *value = VALUE_NONE;
  if (first == VALUE_NONE || second == VALUE_NONE)
    return true;
  if (which <= TABLE)
    *value =
        llvm_load_at(generator, which == TABLE ? table(sketcher) : object(sketcher, which == LOAD2),
                     first, type);
  else if (which <= STORE2)
    *value = llvm_store_at(generator, object(sketcher, which == STORE2), first, second) ? second
                                                                                        : *value;
  else if (which == ASSUME)
    *value = llvm_assume(generator, first) ? first : *value;
  else if (which < FIRST_PAIR)
    *value = member(generator, first, which == FLAG);
  else
    *value = with_overflow(sketcher, name, first, second);
  return true;
}
