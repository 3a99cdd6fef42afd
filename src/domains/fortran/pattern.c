#include "domains/fortran/pattern.h"

#define DECLINED "declined"
#define ERRATIC "run"

const char *call_pattern_symptom(Arena *arena, const FlangFault *fault) {
  static const char *const stages[] = {"none", "build", "build", "run", "declaration"};
  if (fault->erratic || fault_declines(fault))
    return fault->erratic ? ERRATIC : DECLINED;
  return arena_printf(arena, "%s: %s", stages[fault->stage], fault->cause ? fault->cause : "");
}

// Damaged memory can also end in any of the runtime's own messages.
bool call_pattern_symptom_covers(Arena *arena, const char *symptom, const FlangFault *fault) {
  return (strcmp(symptom, ERRATIC) == 0 && fault->stage == STAGE_RUN) ||
         strcmp(symptom, call_pattern_symptom(arena, fault)) == 0;
}

bool call_pattern_is_decline(const CallPattern *pattern) {
  return strcmp(pattern->symptom, DECLINED) == 0;
}

const char *call_pattern_print(Arena *arena, const CallPattern *pattern) {
  Text text = {.arena = arena};
  for (FortranTrait trait = 0; trait < TRAIT_CAUSAL_COUNT; trait++) {
    if (!pattern->values[trait])
      continue;
    text_printf(&text, "%s=", fortran_trait_name(trait));
    for (uint64_t set = pattern->values[trait]; set; set &= set - 1)
      text_printf(&text, "%s%c", fortran_value_name(arena, trait, (unsigned)__builtin_ctzll(set)),
                  set & (set - 1) ? ',' : ' ');
  }
  text_printf(&text, "| %s", pattern->symptom);
  return text_string(&text);
}

bool call_pattern_parse(const char *text, CallPattern *pattern) {
  const char *bar = strstr(text, "| ");
  if (!bar)
    return false;
  *pattern = (CallPattern){.symptom = bar + 2};
  for (Str rest = {text, (size_t)(bar - text)}, word, name; str_next(&rest, ' ', &word);) {
    int trait = str_next(&word, '=', &name) ? fortran_trait_named(name) : -1;
    if (trait < 0 || trait >= TRAIT_CAUSAL_COUNT || word.size == 0)
      return false;
    while (str_next(&word, ',', &name)) {
      int value = fortran_value_named(trait, name);
      if (value < 0)
        return false;
      pattern->values[trait] |= UINT64_C(1) << value;
    }
  }
  return true;
}

// The compiler goes by what is written, and the runtime by what that comes to.
static bool matches(const CallPattern *pattern, const FortranCall *call) {
  bool runs = str_starts(str_of(pattern->symptom), ERRATIC);
  for (FortranTrait trait = 0; trait < TRAIT_CAUSAL_COUNT; trait++) {
    if (pattern->values[trait] &&
        !(pattern->values[trait] &
          (runs ? fortran_effective_values(call, trait) : UINT64_C(1) << call->traits[trait])))
      return false;
  }
  return true;
}

const CallPattern *call_patterns_forbid(const CallPatterns *patterns, const FortranCall *call) {
  for (size_t i = 0; i < patterns->count; i++) {
    const CallPattern *pattern = &patterns->items[i];
    if ((call_pattern_is_decline(pattern) || str_starts(str_of(pattern->symptom), "build: ")) &&
        matches(pattern, call))
      return pattern;
  }
  return NULL;
}

const CallPattern *call_known_explain(Arena *arena, const CallPatterns *patterns,
                                      const FortranCall *call, const FlangFault *fault) {
  for (size_t i = 0; i < patterns->count; i++)
    if (matches(&patterns->items[i], call) &&
        call_pattern_symptom_covers(arena, patterns->items[i].symptom, fault))
      return &patterns->items[i];
  return NULL;
}
