// The rare classes of type on which a tool fails whatever the op, as the known patterns tell.
#include "base/hash.h"
#include "base/map.h"
#include "triage/pattern.h"

enum { RARE_ONE_IN = 50, MANY_OP_SETS = 4 };

static bool has_class(const Dialect *dialect, Type type, const char *class) {
  return strcmp(type_element_class(type), class) == 0 ||
         strcmp(shape_class(dialect, type), class) == 0;
}

static bool is_rare(const Dialect *dialect, const TypeFeature *types, size_t count,
                    const char *class) {
  unsigned total = 0;
  unsigned own = 0;
  for (size_t i = 0; class[0] && i < count; i++) {
    total += types[i].weight;
    own += has_class(dialect, types[i].type, class) ? types[i].weight : 0;
  }
  return own > 0 && own * RARE_ONE_IN < total;
}

// How a class of type figures in the patterns that spoil a batch.
typedef struct {
  Map held;                       // by signature: how many of its patterns hold the class
  uint64_t op_sets[MANY_OP_SETS]; // each an op_set_hash
  size_t op_set_count;
} Census;

static bool holds_class(const Pattern *pattern, const char *class) {
  for (size_t i = 0; pattern->costly && i < pattern->count; i++)
    if (strcmp(type_element_class(pattern->nodes[i].element), class) == 0 ||
        strcmp(pattern->nodes[i].shape, class) == 0)
      return true;
  return false;
}

// The same for the same ops, in whatever order and however often each occurs.
static uint64_t op_set_hash(Arena *arena, const Pattern *pattern) {
  Map seen = {.arena = arena};
  uint64_t hash = 0;
  for (size_t i = 0; i < pattern->count; i++)
    for (size_t k = 0; k < pattern->nodes[i].op_count; k++) {
      Str name = str_of(pattern->nodes[i].ops[k]);
      hash += (*map_slot(&seen, name))++ ? 0 : hash_str(name);
    }
  return hash;
}

static void count_op_set(Census *census, uint64_t ops) {
  size_t i = 0;
  while (i < census->op_set_count && census->op_sets[i] != ops)
    i++;
  if (i == census->op_set_count && i < MANY_OP_SETS)
    census->op_sets[census->op_set_count++] = ops;
}

// Whether the class itself is what fails, under many ops. A fault needs it if most of its patterns
// hold it: the others were only reduced from a case that had it.
static bool is_crash_prone(Arena *arena, const KnownSet *set, Map *totals, const char *class) {
  Census census = {.held = {.arena = arena}};
  const KnownPattern *end = set->patterns + set->count;
  for (const KnownPattern *known = set->patterns; known < end; known++)
    if (holds_class(known->pattern, class))
      ++*map_slot(&census.held, str_of(known->signature));
  for (const KnownPattern *known = set->patterns; known < end; known++) {
    Str signature = str_of(known->signature);
    if (holds_class(known->pattern, class) &&
        *map_slot(&census.held, signature) * 2 > *map_slot(totals, signature))
      count_op_set(&census, op_set_hash(arena, known->pattern));
  }
  return census.op_set_count == MANY_OP_SETS;
}

void known_find_crash_prone(KnownSet *set) {
  Arena *arena = set->arena;
  const Features *features = set->step->features;
  const char *favoured = set->step->row ? set->step->row->types : NULL;
  Map totals = {.arena = arena};
  for (size_t i = 0; i < set->count; i++)
    *map_slot(&totals, str_of(set->patterns[i].signature)) +=
        ((const Pattern *)set->patterns[i].pattern)->costly;
  Map seen = {.arena = arena};
  for (size_t i = 0; i < features->element_count + features->shape_count; i++) {
    bool is_element = i < features->element_count;
    const char *class =
        is_element
            ? type_element_class(features->elements[i].type)
            : shape_class(features->dialect, features->shapes[i - features->element_count].type);
    if ((*map_slot(&seen, str_of(class)))++ || str_list_has(favoured, class) ||
        !is_rare(features->dialect, is_element ? features->elements : features->shapes,
                 is_element ? features->element_count : features->shape_count, class) ||
        !is_crash_prone(arena, set, &totals, class))
      continue;
    ARENA_PUSH(arena, set->crash_prone, set->crash_prone_count, class);
  }
}

bool known_is_crash_prone(const KnownSet *set, const Function *function) {
  for (size_t i = 0; i < set->crash_prone_count; i++)
    for (size_t k = 0; k < function->count; k++)
      if (has_class(function->dialect, function->nodes[k].type, set->crash_prone[i]))
        return true;
  return false;
}
