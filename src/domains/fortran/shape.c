#include "domains/fortran/shape.h"

#define DECLINED "declined"
#define ERRATIC "run"

const char *call_shape_symptom(Arena *arena, const FlangFault *fault) {
  static const char *const stages[] = {"none", "build", "build", "run", "declaration"};
  if (fault->erratic || fault_declines(fault))
    return fault->erratic ? ERRATIC : DECLINED;
  return arena_printf(arena, "%s: %s", stages[fault->stage], fault->cause ? fault->cause : "");
}

// Damaged memory can also end in any of the runtime's own messages.
bool call_shape_symptom_covers(Arena *arena, const char *symptom, const FlangFault *fault) {
  return (strcmp(symptom, ERRATIC) == 0 && fault->stage == STAGE_RUN) ||
         strcmp(symptom, call_shape_symptom(arena, fault)) == 0;
}

bool call_shape_is_decline(const CallShape *shape) { return strcmp(shape->symptom, DECLINED) == 0; }

const char *call_shape_print(Arena *arena, const CallShape *shape) {
  Text text = {.arena = arena};
  for (FortranTrait trait = 0; trait < TRAIT_CAUSAL_COUNT; trait++) {
    if (!shape->values[trait])
      continue;
    text_printf(&text, "%s=", fortran_trait_name(trait));
    for (uint64_t set = shape->values[trait]; set; set &= set - 1)
      text_printf(&text, "%s%c", fortran_value_name(arena, trait, (unsigned)__builtin_ctzll(set)),
                  set & (set - 1) ? ',' : ' ');
  }
  text_printf(&text, "| %s", shape->symptom);
  return text_string(&text);
}

bool call_shape_parse(const char *text, CallShape *shape) {
  const char *bar = strstr(text, "| ");
  if (!bar)
    return false;
  *shape = (CallShape){.symptom = bar + 2};
  for (Str rest = {text, (size_t)(bar - text)}, word, name; str_next(&rest, ' ', &word);) {
    int trait = str_next(&word, '=', &name) ? fortran_trait_named(name) : -1;
    if (trait < 0 || trait >= TRAIT_CAUSAL_COUNT || word.size == 0)
      return false;
    while (str_next(&word, ',', &name)) {
      int value = fortran_value_named(trait, name);
      if (value < 0)
        return false;
      shape->values[trait] |= UINT64_C(1) << value;
    }
  }
  return true;
}

// The compiler goes by what is written, and the runtime by what that comes to.
static bool matches(const CallShape *shape, const FortranCall *call) {
  bool runs = str_starts(str_of(shape->symptom), ERRATIC);
  for (FortranTrait trait = 0; trait < TRAIT_CAUSAL_COUNT; trait++) {
    if (shape->values[trait] &&
        !(shape->values[trait] &
          (runs ? fortran_effective_values(call, trait) : UINT64_C(1) << call->traits[trait])))
      return false;
  }
  return true;
}

const CallShape *call_shapes_forbid(const CallShapes *shapes, const FortranCall *call) {
  for (size_t i = 0; i < shapes->count; i++) {
    const CallShape *shape = &shapes->items[i];
    if ((call_shape_is_decline(shape) || str_starts(str_of(shape->symptom), "build: ")) &&
        matches(shape, call))
      return shape;
  }
  return NULL;
}

const CallShape *call_shapes_explain(Arena *arena, const CallShapes *shapes,
                                     const FortranCall *call, const FlangFault *fault) {
  for (size_t i = 0; i < shapes->count; i++)
    if (matches(&shapes->items[i], call) &&
        call_shape_symptom_covers(arena, shapes->items[i].symptom, fault))
      return &shapes->items[i];
  return NULL;
}
