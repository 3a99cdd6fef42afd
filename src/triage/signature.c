// A finding's signature: tool, target, pass, kind, and what the reduced case cannot lose.
#include <stdlib.h>

#include "check/attempt.h"
#include "ir/graph.h"
#include "triage/triage.h"

// An op that this many of other families can replace is named after the first of them all.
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

static const char *words_join(Words *words) {
  Text text = {.arena = words->arena};
  if (words->count > 0)
    qsort((void *)words->items, words->count, sizeof *words->items, compare_words);
  for (size_t i = 0; i < words->count; i++)
    text_printf(&text, "%s%s", i ? "," : "", words->items[i]);
  return text_string(&text);
}

// Only a sample of other ops is tried in a failure's case, so there its family stands for an op.
// The root of wrong code is never named after another family: that may be a second fault's.
static const char *general_name(Arena *arena, const Suspect *suspect, Value value, bool is_root) {
  const Node *node = &suspect->now.function->nodes[value];
  Generalisation others =
      suspect->generalisation ? suspect->generalisation[value] : (Generalisation){0};
  bool sampled = !kind_is_wrong_code(suspect->now.result.kind);
  const char *name = sampled ? op_family(node->op) : node->op->name;
  Words families = {.arena = arena};
  words_add(&families, op_family(node->op));
  for (size_t i = 0; i < others.op_count; i++) {
    words_add(&families, op_family(others.ops[i]));
    name = strcmp(op_family(others.ops[i]), op_family(node->op)) ? name : op_family(node->op);
  }
  if (families.count > INTERCHANGEABLE && (sampled || !is_root)) {
    const char *all = words_join(&families);
    return arena_printf(arena, "%.*s..", (int)strcspn(all, ","), all);
  }
  const char *const *predicates = op_predicate_names(node->op);
  if (predicates && predicates[node->predicate] && !sampled && !others.predicates)
    return arena_printf(arena, "%s %s", name, predicates[node->predicate]);
  return name;
}

static bool mixes_signedness(const Function *function, const Node *node) {
  for (size_t k = 0; k < node->operand_count; k++) {
    const Node *operand = function_operand(function, node, k);
    if (type_is_int(node->type) && type_is_int(operand->type) &&
        !(operand->flags & FLAG_IMMEDIATE) && operand->type.signedness != node->type.signedness)
      return true;
  }
  return false;
}

// With `general`, the two overflow flags are one: a rewrite that forgets one forgets the other.
static void add_marks(Words *marks, const Function *function, const Node *node, bool general) {
  uint32_t wraps = general ? node->flags & FLAGS_WRAP : 0;
  words_add(marks, wraps ? "overflow" : "");
  for (uint32_t rest = node->flags & ~wraps; rest; rest &= rest - 1)
    words_add(marks, dialect_flag_name(function->dialect, (unsigned)__builtin_ctz(rest)));
  if (node->rounding && !(function->attributes & FUNCTION_STRICT))
    words_add(marks, "rounding");
  words_add(marks, node->op == &op_constant && node->spelling ? "other-literal" : "");
  words_add(marks, mixes_signedness(function, node) ? "mixed-signedness" : "");
  words_add(marks, type_element_class(node->type));
  words_add(marks, type_is_pointer(node->type) ? "" : shape_class(function->dialect, node->type));
}

// What computes says more than a branch, and that more than a context op. In a loop that the case
// cannot lose, it mostly only shows how many trips were made.
static int rank_of(const Node *node) {
  if (node->op == &op_for || node->op == &op_loop)
    return 3;
  return node->op->traits & OP_CONTEXT ? 0 : node_is_flow(node) ? 1 : 2;
}

Value signature_root(const Function *function) {
  Value root = VALUE_NONE;
  for (Value value = 0; value < function->count; value++)
    if (node_is_op(&function->nodes[value]) &&
        (root == VALUE_NONE || rank_of(&function->nodes[value]) >= rank_of(&function->nodes[root])))
      root = value;
  return root;
}

// The fault may lie in a function that the case calls.
static void add_callee(Words *others, const Node *call) {
  const Function *body = call->op->primitive == PRIM_CALL ? call->symbol->body : NULL;
  for (size_t i = 0; body && i < body->count; i++) {
    const Node *node = &body->nodes[i];
    if (node_is_op(node) && rank_of(node) > 0)
      words_add(others, node->op->name);
    add_callee(others, node);
  }
}

Essence signature_essence(Arena *arena, const Suspect *suspect, bool general) {
  const Function *function = suspect->now.function;
  Value root = signature_root(function);
  Essence essence = {.root = ""};
  Words others = {.arena = arena};
  Words marks = {.arena = arena};
  bool has_argument = false;
  Graph graph = graph_of(arena, function);
  for (Value value = 0; value < function->count; value++) {
    const Node *node = &function->nodes[value];
    has_argument = has_argument || node->op == &op_argument;
    if (!(node->flags & FLAG_IMMEDIATE))
      add_marks(&marks, function, node, general);
    add_callee(&others, node);
    words_add(&marks, graph_outlives_loop(&graph, function, value) ? "live-out" : "");
    words_add(&marks, node->op->primitive == PRIM_CALL ? "call" : "");
    if (!node_is_op(node) || (value != root && (node->op->traits & OP_CONTEXT)))
      continue;
    const char *name =
        general ? general_name(arena, suspect, value, value == root) : node->op->name;
    if (value == root)
      essence.root = name;
    else if (value + 1 != root || !node_is_twin(node, node + 1))
      words_add(&others, name);
  }
  words_add(&marks, has_argument ? "" : "constants");
  words_add(&marks, function_has_loop(function) ? "loop" : "");
  essence.others = words_join(&others);
  essence.marks = words_join(&marks);
  return essence;
}

static const char *signature_head(Arena *arena, const Step *step, const Result *result) {
  bool disputed = result->verdict == VERDICT_DISPUTED;
  // Which pass was asked for makes no difference to a verifier.
  bool verifies = result->kind == KIND_ACCEPTS_INVALID || result->kind == KIND_REJECTS_VALID;
  const char *pass = verifies && step->verifier ? step->verifier->pass : step->pass;
  return arena_printf(arena, "%s|%s|%s|%s|%s%s%s", step->driver->name, step->target,
                      disputed ? "" : pass, kind_names[kind_class(result->kind)],
                      verdict_names[result->verdict], result->blame ? ":" : "",
                      result->blame ? blame_names[result->blame] : "");
}

// For a hang, and where compiled code fails, Result.cause is a sentence of ours.
const char *signature_symptom(const Result *result) {
  return result->kind == KIND_HANG || result->observed ? NULL : result->cause;
}

const char *signature_early(Arena *arena, const Step *step, const Result *result) {
  const char *tail =
      result->verdict == VERDICT_DISPUTED ? result->reason : signature_symptom(result);
  bool is_vague = result->kind == KIND_INVALID_OUTPUT || attempt_cause_is_vague(tail);
  if (result->verdict != VERDICT_DISPUTED && is_vague)
    return NULL;
  return arena_printf(arena, "%s|%s", signature_head(arena, step, result), tail);
}

const char *signature_of(Arena *arena, const Suspect *suspect) {
  const Result *result = &suspect->now.result;
  const char *early = signature_early(arena, suspect->step, result);
  if (early)
    return early;
  Essence essence = signature_essence(arena, suspect, true);
  const char *symptom = signature_symptom(result);
  if (!symptom && result->observed && !kind_is_wrong_code(result->kind))
    symptom = "run-time";
  return arena_printf(arena, "%s|%s%s%s|%s%s%s", signature_head(arena, suspect->step, result),
                      essence.root, essence.others[0] ? "<" : "", essence.others, essence.marks,
                      symptom ? "|" : "", symptom ? symptom : "");
}
