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

static const void *read_pattern(Arena *arena, const Step *step, const char *text) {
  (void)step;
  CallPattern pattern;
  return call_pattern_parse(text, &pattern) ? arena_copy(arena, &pattern, sizeof pattern) : NULL;
}

static bool predicts_failure(const void *read, Query *query) {
  const CallPattern *pattern = read;
  return (call_pattern_is_decline(pattern) || str_starts(str_of(pattern->symptom), "build: ")) &&
         matches(pattern, query->subject);
}

static Fit fit(Arena *arena, const void *read, Query *query) {
  const CallPattern *pattern = read;
  bool fits = matches(pattern, query->subject) &&
              call_pattern_symptom_covers(arena, pattern->symptom, query->fault);
  return fits ? FIT_WHOLE : FIT_NONE;
}

const PatternSyntax call_patterns = {read_pattern, predicts_failure, fit};
