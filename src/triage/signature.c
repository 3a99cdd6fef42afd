// A finding's signature and title. The signature holds only what the reduced case cannot lose.
#include <stdlib.h>

#include "check/attempt.h"
#include "check/domain.h"
#include "triage/triage.h"

// An op that this many of other families can replace is named after the plainest of them all.
enum { INTERCHANGEABLE = 2 };

typedef struct {
  Arena *arena;
  const char **items;
  size_t count;
} Words;

static void words_add(Words *words, const char *word) {
  if (word[0] && str_index(str_of(word), words->items, words->count) < 0)
    ARENA_PUSH(words->arena, words->items, words->count, word);
}

static int compare_words(const void *a, const void *b) {
  return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static const char *words_join(Words *words, const char *separator, bool sorted) {
  Text text = {.arena = words->arena};
  if (sorted && words->count > 0)
    qsort((void *)words->items, words->count, sizeof *words->items, compare_words);
  for (size_t i = 0; i < words->count; i++)
    text_printf(&text, "%s%s", i ? separator : "", words->items[i]);
  return text_string(&text);
}

static const char *family_of(Arena *arena, const Suspect *suspect, Value value) {
  const Op *op = suspect->now.function->nodes[value].op;
  Generalisation generalisation =
      suspect->generalisation ? suspect->generalisation[value] : (Generalisation){0};
  Words families = {.arena = arena};
  words_add(&families, op_family(op));
  for (size_t i = 0; i < generalisation.op_count; i++)
    words_add(&families, op_family(generalisation.ops[i]));
  const Features *features = suspect->step->features;
  for (size_t i = 0; families.count > INTERCHANGEABLE && i < features->op_count; i++)
    if (str_index(str_of(op_family(features->ops[i].op)), families.items, families.count) >= 0)
      return arena_printf(arena, "%s..", op_family(features->ops[i].op));
  return op_family(op);
}

static bool sets_scene(const Suspect *suspect, Value value) {
  const Domain *domain = suspect->step->domain;
  return domain->sets_scene && domain->sets_scene(suspect->step, suspect->now.function, value);
}

static Words ops_of(Arena *arena, const Suspect *suspect, bool families) {
  const Function *function = suspect->now.function;
  Words ops = {.arena = arena};
  for (int context = 0; context < 2 && ops.count == 0; context++) {
    for (Value value = 0; value < function->count; value++) {
      const Node *node = &function->nodes[value];
      if (node_is_op(node) &&
          (context || !((node->op->traits & OP_CONTEXT) || sets_scene(suspect, value))))
        words_add(&ops, families ? family_of(arena, suspect, value) : node->op->name);
    }
  }
  return ops;
}

// Flags, classes of types, and the like. With `families`, the two overflow flags are one: a rewrite
// that forgets one forgets the other.
static Words marks_of(Arena *arena, const Suspect *suspect, bool families) {
  const Function *function = suspect->now.function;
  Words marks = {.arena = arena};
  bool has_argument = false;
  for (size_t i = 0; i < function->count; i++) {
    const Node *node = &function->nodes[i];
    has_argument = has_argument || node->op == &op_argument ||
                   (node->op == &op_constant && sets_scene(suspect, (Value)i));
    if ((node->flags & FLAG_IMMEDIATE) || sets_scene(suspect, (Value)i))
      continue;
    uint32_t wraps = families ? node->flags & FLAGS_WRAP : 0;
    words_add(&marks, wraps ? "overflow" : "");
    for (uint32_t rest = node->flags & ~wraps; rest; rest &= rest - 1)
      words_add(&marks, dialect_flag_name(function->dialect, (unsigned)__builtin_ctz(rest)));
    if (node->rounding && !(function->attributes & FUNCTION_STRICT))
      words_add(&marks, "rounding");
    words_add(&marks, type_element_class(node->type));
    words_add(&marks, shape_class(function->dialect, node->type));
  }
  words_add(&marks, has_argument ? "" : "constants");
  return marks;
}

static const char *signature_head(Arena *arena, const Step *step, const Result *result) {
  bool disputed = result->verdict == VERDICT_DISPUTED;
  // Which pass was asked for makes no difference to a verifier.
  bool verifies = result->kind == KIND_ACCEPTS_INVALID || result->kind == KIND_REJECTS_VALID;
  const char *pass = verifies && step->verifier ? step->verifier->pass : step->pass;
  return arena_printf(arena, "%s|%s|%s|%s|%s|%s%s%s", step->domain->name, step->driver->name,
                      step->target, disputed ? "" : pass, kind_names[kind_class(result->kind)],
                      verdict_names[result->verdict], result->blame ? ":" : "",
                      result->blame ? blame_names[result->blame] : "");
}

const char *signature_early(Arena *arena, const Step *step, const Result *result) {
  const char *tail = result->verdict == VERDICT_DISPUTED     ? result->reason
                     : attempt_cause_is_vague(result->cause) ? NULL
                                                             : result->cause;
  return tail ? arena_printf(arena, "%s|%s", signature_head(arena, step, result), tail) : NULL;
}

const char *signature_of(Arena *arena, const Suspect *suspect) {
  const Result *result = &suspect->now.result;
  const char *early = signature_early(arena, suspect->step, result);
  if (early)
    return early;
  const Step *step = suspect->step;
  const char *shared = step->domain->shared_cause
                           ? step->domain->shared_cause(step, suspect->now.function, result)
                           : NULL;
  if (shared)
    return arena_printf(arena, "%s|%s", signature_head(arena, step, result), shared);
  Words ops = ops_of(arena, suspect, true);
  Words marks = marks_of(arena, suspect, true);
  return arena_printf(arena, "%s|%s|%s%s%s", signature_head(arena, suspect->step, result),
                      words_join(&ops, ",", true), words_join(&marks, ",", true),
                      result->cause ? "|" : "", result->cause ? result->cause : "");
}

const char *signature_title(Arena *arena, const Suspect *suspect) {
  static const char *const phrases[KIND_COUNT] = {
      [KIND_WRONG_VALUE] = "gives a wrong value for",
      [KIND_MORE_UNDEFINED] = "brings poison or undefined behaviour into",
      [KIND_WRONG_EXCEPTIONS] = "changes the exceptions of",
      [KIND_INVALID_OUTPUT] = "writes invalid output for",
      [KIND_CRASH] = "crashes on",
      [KIND_HANG] = "hangs on",
      [KIND_ACCEPTS_INVALID] = "accepts an invalid",
      [KIND_REJECTS_VALID] = "rejects a valid",
      [KIND_LINK_FAILURE] = "writes code that does not link for",
  };
  const Step *step = suspect->step;
  Words ops = ops_of(arena, suspect, false);
  Words marks = marks_of(arena, suspect, false);
  Kind kind = suspect->now.result.kind;
  const char *nothing = kind == KIND_ACCEPTS_INVALID || kind == KIND_REJECTS_VALID
                            ? "function with no op"
                            : "a function with no op";
  Text title = {.arena = arena};
  text_printf(&title, "%s %s%s%s %s %s", step->driver->name, step->target,
              step->target[0] ? " " : "", step->pass, phrases[kind],
              ops.count ? words_join(&ops, ", ", false) : nothing);
  if (marks.count > 0)
    text_printf(&title, " (%s)", words_join(&marks, ", ", true));
  return text_string(&title);
}
