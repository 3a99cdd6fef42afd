// The text of a pattern is a head and then a word for each node, in order:
//
//   1;TOOL;TARGET;PASS;COMMAND'S HASH;KIND;BLAME
//   OPS;PREDICATES;FLAGS;MODES;ELEMENT;SHAPE;OPERANDS[;CALLEE]
//
// OPS is "?" for any value, '#' and a class of constants, or a list of ops. ELEMENT ends in '+' if
// the others of its class do as well. Labels and terminators are nodes like any other, so an
// operand may stand after its user. CALLEE is a hash of what a call calls.
#include "triage/pattern.h"

#include <stdlib.h>

#include "base/hash.h"
#include "check/domain.h"
#include "ir/flow.h"

enum { MAX_NODES = 64, HEAD_FIELDS = 7, NODE_FIELDS = 8 };
// Stores and terminators have no users to tie them down, so a match could take very long to fail.
enum { MAX_TRIES = 1 << 12 };
enum { MODE_ROUNDING = 1, MODE_EXCEPTIONS = 2 };

// Its place in an OpMask.
static uint8_t digest_of(Str name) { return hash_str(name) % 128; }

// It also notes the digest of each of the first values' ops.
static OpMask mask_of(Query *query) {
  const Function *function = query->subject;
  bool is_set = query->summary != 0;
  for (size_t i = 0; !is_set && i < function->count; i++) {
    uint8_t digest = digest_of(str_of(function->nodes[i].op->name));
    query->summary |= (OpMask)1 << digest;
    if (i < COUNT_OF(query->digests))
      query->digests[i] = digest;
  }
  return query->summary;
}

// For each value, whether it depends on an argument. It may be used before its place, in a loop.
static const bool *values_varying(Arena *arena, const Function *function) {
  bool *varies = ARENA_NEW(arena, bool, function->count);
  for (bool grew = true; grew;) {
    grew = false;
    for (size_t i = 0; i < function->count; i++) {
      const Node *node = &function->nodes[i];
      bool does = node->op == &op_argument;
      for (size_t k = 0; k < node->operand_count; k++)
        does = does || varies[node->operands[k]];
      grew = grew || does != varies[i];
      varies[i] = does;
    }
  }
  return varies;
}

const char *shape_class(const Dialect *dialect, Type type) {
  const char *name = dialect->shape_class ? dialect->shape_class(type) : NULL;
  name = name && name[0] ? name : type_shape_name(type);
  return strcmp(name, "scalar") == 0 ? "" : name;
}

// Whether an integer is in the outer half of its signed range.
static bool is_large(const Node *node) {
  unsigned width = node->type.width;
  const uint64_t *bits = constant_lane(node->constant, 0);
  return type_is_plain(node->type) && !type_is_float(node->type) && width >= 8 &&
         int_bit(bits, width - 1) != int_bit(bits, width - 2);
}

// A global, poison, spelt unusually, with differing lanes, -1, 0, 1, large, or any other constant.
static char constant_class(const Node *node) {
  if (node->symbol || !node->constant)
    return 'g';
  for (size_t lane = 0; lane < node->constant->lanes; lane++)
    if (node->constant->states[lane] & LANE_UNKNOWN)
      return 'p';
  if (node->spelling)
    return 's';
  if (!constant_is_splat(node->constant))
    return 'd';
  for (int small = -1; small <= 1; small++)
    if (constant_is(node->constant, node->type, small))
      return "m01"[small + 1];
  return is_large(node) ? 'l' : 'c';
}

// The reducer leaves a constant large only where that matters, so a small one stands for both.
static bool constant_fits(const Node *node, char wanted) {
  if (node->op != &op_constant)
    return false;
  char class = constant_class(node);
  return class == wanted || (class == 'l' && wanted == 'c');
}

static unsigned modes_of(const Node *node) {
  return (node->rounding != ROUNDING_DEFAULT && node->rounding != ROUNDING_STATIC ? MODE_ROUNDING
                                                                                  : 0U) |
         (node->exceptions ? MODE_EXCEPTIONS : 0U);
}

static uint32_t callee_of(const Node *node) {
  if (node->op->primitive != PRIM_CALL)
    return 0;
  return (uint32_t)(node->symbol->body ? node->symbol->hash : hash_str(str_of(node->symbol->name)));
}

// Lines of a plan with one command differ only in the comment of their labels.
static uint32_t command_hash(const Step *step) {
  const char *comment = strstr(step->label, " # line ");
  return (uint32_t)hash_str(comment ? (Str){step->label, (size_t)(comment - step->label)}
                                    : str_of(step->label));
}

const char *pattern_of(Arena *arena, const Step *step, const Function *function,
                       const Result *result, const Generalisation *generalisation) {
  Text text = {.arena = arena};
  text_printf(&text, "1;%s;%s;%s;%x;%s;%s", step->driver->name, step->target, step->pass,
              command_hash(step), kind_names[result_class(result)], blame_names[result->blame]);
  // Disputes and verifiers' gaps are known by their signature alone.
  bool has_nodes = kind_fails_batch(result_class(result)) ||
                   (result->verdict == VERDICT_DIVERGE && result->kind != KIND_ACCEPTS_INVALID);
  for (size_t i = 0; has_nodes && i < function->count; i++) {
    const Node *node = &function->nodes[i];
    Generalisation loose = generalisation ? generalisation[i] : (Generalisation){0};
    if (node->op == &op_constant)
      text_printf(&text, " #%c", constant_class(node));
    else
      text_printf(&text, " %s", node_is_op(node) ? node->op->name : "?");
    for (size_t k = 0; k < loose.op_count; k++)
      text_printf(&text, ",%s", loose.ops[k]->name);
    text_printf(&text, ";%x;%x;%x;", loose.predicates | 1U << node->predicate,
                node->flags & ~(uint32_t)FLAG_IMMEDIATE, modes_of(node));
    type_print_element(&text, node->type);
    text_printf(&text, "%s;%s;", loose.any_element ? "+" : "",
                shape_class(function->dialect, node->type));
    for (size_t k = 0; k < node->operand_count; k++)
      text_printf(&text, "%s%u", k ? "," : "", node->operands[k]);
    if (callee_of(node))
      text_printf(&text, ";%x", callee_of(node));
  }
  return text_string(&text);
}

static bool split_fields(Str word, Str *fields, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (!str_next(&word, ';', &fields[i]))
      fields[i] = (Str){"", 0};
  return fields[0].size > 0;
}

static uint32_t hex_field(Str field) { return (uint32_t)strtoul(field.data, NULL, 16); }

static bool read_node(Arena *arena, Str word, size_t count, PatternNode *node) {
  Str fields[NODE_FIELDS];
  if (!split_fields(word, fields, NODE_FIELDS) || fields[4].size == 0)
    return false;
  *node = (PatternNode){.predicates = hex_field(fields[1]),
                        .flags = hex_field(fields[2]),
                        .modes = hex_field(fields[3]),
                        .callee = hex_field(fields[7]),
                        .any_element = str_ends(fields[4], "+"),
                        .shape = str_dup(arena, fields[5])};
  Str piece;
  if (fields[0].data[0] == '#') {
    node->constant = fields[0].data[1];
  } else if (!str_is(fields[0], "?")) {
    while (str_next(&fields[0], ',', &piece)) {
      ARENA_PUSH(arena, node->ops, node->op_count, str_dup(arena, piece));
      node->mask |= (OpMask)1 << digest_of(piece);
    }
  }
  while (fields[6].size && str_next(&fields[6], ',', &piece)) {
    uint64_t operand = 0;
    if (!str_to_u64(piece, &operand) || operand >= count ||
        node->operand_count == NODE_MAX_OPERANDS)
      return false;
    node->operands[node->operand_count++] = (uint8_t)operand;
  }
  Str element = str_slice(fields[4], 0, fields[4].size - node->any_element);
  // The members of an aggregate are not written, and a node without a value has no type to keep.
  if (str_is(element, "void") || str_is(element, "aggregate")) {
    node->element = type_void();
    node->any_element = true;
  } else if (!type_from_name(element, &node->element)) {
    node->element = (Type){.element = ELEMENT_OPAQUE};
  }
  return true;
}

static const void *read_pattern(Arena *arena, const Step *step, const char *text) {
  Str rest = str_of(text);
  Str word;
  Str head[HEAD_FIELDS];
  if (!str_next(&rest, ' ', &word) || !split_fields(word, head, HEAD_FIELDS) ||
      !str_is(head[0], "1") || !str_is(head[1], step->driver->name) ||
      !str_is(head[2], step->target))
    return NULL;
  int kind = str_index(head[5], kind_names, KIND_COUNT);
  int blame = str_index(head[6], blame_names, BLAME_COUNT);
  Pattern pattern = {.kind = (Kind)kind, .blame = (Blame)blame};
  bool applies = false;
  for (size_t i = 0; i <= step->basic_count; i++) {
    const Step *scope = i < step->basic_count ? step->basics[i] : step;
    applies = applies || str_is(head[3], scope->pass);
    pattern.predicts_failure =
        pattern.predicts_failure || hex_field(head[4]) == command_hash(scope);
  }
  if (!applies || kind < 0 || blame < 0)
    return NULL;
  pattern.predicts_failure = pattern.predicts_failure && kind_fails_batch(pattern.kind);
  size_t count = 0;
  for (Str words = rest; str_next(&words, ' ', &word);)
    count++;
  while (str_next(&rest, ' ', &word)) {
    PatternNode node;
    if (count > MAX_NODES || !read_node(arena, word, count, &node))
      return NULL;
    ARENA_PUSH(arena, pattern.nodes, pattern.count, node);
  }
  for (size_t i = pattern.count; i-- > 0 && pattern.mask_count < COUNT_OF(pattern.masks);)
    if (pattern.nodes[i].mask)
      pattern.masks[pattern.mask_count++] = pattern.nodes[i].mask;
  pattern.costly =
      pattern.predicts_failure &&
      (!step->driver->robust || pattern.kind == KIND_CRASH || pattern.kind == KIND_HANG);
  return pattern.count > 0 ? arena_copy(arena, &pattern, sizeof pattern) : NULL;
}

typedef struct {
  const Pattern *pattern;
  const Function *function;
  const Query *query; // for that function, after mask_of
  // To predict, types and constants must be like the pattern's. To explain, their class is enough,
  // and whatever depends on no argument counts as a constant.
  bool exact;
  const bool *varies; // for each value; NULL if `exact`
  size_t tries;
} Match;

typedef struct {
  Value values[MAX_NODES]; // one more than the value of each of the pattern's nodes, or 0
} Binding;

static bool type_fits(const Match *match, const PatternNode *wanted, Type type) {
  if (match->exact && !wanted->any_element && wanted->element.element != ELEMENT_OPAQUE) {
    if (!type_same_element(type, wanted->element))
      return false;
  } else {
    const char *class = type_element_class(wanted->element);
    if (type_is_float(type) != type_is_float(wanted->element) ||
        (class[0] && strcmp(class, type_element_class(type)) != 0))
      return false;
  }
  return !wanted->shape[0] ||
         strcmp(wanted->shape, shape_class(match->function->dialect, type)) == 0;
}

static bool node_fits(const Match *match, const PatternNode *wanted, Value value) {
  const Node *node = &match->function->nodes[value];
  if (wanted->mask && value < COUNT_OF(match->query->digests) &&
      !(wanted->mask >> match->query->digests[value] & 1))
    return false;
  // A hang costs too much to try other predicates on, so any is taken to keep it.
  bool any_predicate = match->exact && match->pattern->kind == KIND_HANG;
  if (wanted->op_count > 0 &&
      (node->operand_count != wanted->operand_count ||
       !(any_predicate || wanted->predicates >> node->predicate & 1) ||
       (wanted->flags & ~node->flags) || (wanted->modes & ~modes_of(node)) ||
       wanted->callee != callee_of(node)))
    return false;
  if (wanted->constant &&
      (match->exact ? !constant_fits(node, wanted->constant) : match->varies[value]))
    return false;
  // A literal that is written the plain way does not stand for one that is not.
  if (wanted->constant == 's' && node->op == &op_constant && !node->spelling)
    return false;
  return type_fits(match, wanted, node->type) &&
         (wanted->op_count == 0 ||
          str_index(str_of(node->op->name), wanted->ops, wanted->op_count) >= 0);
}

static bool bind_operands(const Match *match, Binding *binding, size_t index, const Node *node,
                          size_t swap) {
  const PatternNode *wanted = &match->pattern->nodes[index];
  for (size_t k = 0; k < wanted->operand_count; k++) {
    const PatternNode *operand = &match->pattern->nodes[wanted->operands[k]];
    Value value = node->operands[k ^ swap];
    Value *bound = &binding->values[wanted->operands[k]];
    if (*bound && !operand->constant ? *bound != value + 1 : !node_fits(match, operand, value))
      return false;
    *bound = value + 1;
  }
  return true;
}

// Binds the nodes before `end`, last first. One that no user has bound may be any value, unless
// it is all that the pattern has.
static bool bind(Match *match, const Binding *binding, size_t end) {
  if (end-- == 0)
    return true;
  const PatternNode *wanted = &match->pattern->nodes[end];
  Value bound = binding->values[end];
  if (!bound && !wanted->op_count && !wanted->constant && match->pattern->count > 1)
    return bind(match, binding, end);
  for (Value value = bound ? bound - 1 : 0; value < (bound ? bound : match->function->count);
       value++) {
    if (!bound && !node_fits(match, wanted, value))
      continue;
    if (++match->tries > MAX_TRIES)
      return false;
    const Node *node = &match->function->nodes[value];
    bool swaps = wanted->operand_count == 2 && (node->op->traits & OP_COMMUTATIVE);
    for (size_t swap = 0; swap <= swaps; swap++) {
      Binding tried = *binding;
      tried.values[end] = value + 1;
      if (bind_operands(match, &tried, end, node, swap) && bind(match, &tried, end))
        return true;
    }
  }
  return false;
}

// A wrong constant fold does not explain what goes wrong with the same op on arguments.
static bool fits_loosely(const Match *match, const PatternNode *wanted, Value value) {
  bool folds = wanted->operand_count > 0;
  for (size_t k = 0; k < wanted->operand_count; k++)
    folds = folds && match->pattern->nodes[wanted->operands[k]].constant;
  return !(folds && match->varies && match->varies[value]) && node_fits(match, wanted, value);
}

static bool may_hold(const Pattern *pattern, OpMask ops) {
  bool may = true;
  for (size_t i = 0; i < pattern->mask_count; i++)
    may &= (pattern->masks[i] & ops) != 0;
  return may;
}

// An op may become a constant, so any value of its type stands for one.
static bool holds_ops(const Match *match) {
  for (size_t i = 0; i < match->pattern->count; i++) {
    const PatternNode *wanted = &match->pattern->nodes[i];
    Value value = 0;
    while (value < match->function->count &&
           !(wanted->constant ? type_fits(match, wanted, match->function->nodes[value].type)
                              : fits_loosely(match, wanted, value)))
      value++;
    if (value == match->function->count)
      return false;
  }
  return true;
}

static const Binding unbound;

static bool predicts_failure(const void *read, Query *query) {
  const Pattern *pattern = read;
  return pattern->predicts_failure && may_hold(pattern, mask_of(query)) &&
         bind(&(Match){pattern, query->subject, query, .exact = true}, &unbound, pattern->count);
}

static size_t op_count(const Pattern *pattern) {
  size_t count = 0;
  for (size_t i = 0; i < pattern->count; i++)
    count += pattern->nodes[i].op_count > 0;
  return count;
}

static Fit fit(Arena *arena, const void *read, Query *query) {
  const Pattern *pattern = read;
  const Function *function = query->subject;
  const Result *result = query->fault;
  if (result->verdict != VERDICT_DIVERGE || pattern->kind != result_class(result) ||
      pattern->blame != result->blame || !may_hold(pattern, mask_of(query)))
    return FIT_NONE;
  ArenaMark mark = arena_mark(arena);
  Match match = {pattern, function, query, .varies = values_varying(arena, function)};
  Fit found = FIT_NONE;
  if (bind(&match, &unbound, pattern->count))
    found = FIT_WHOLE;
  else if (function_op_count(function) >= op_count(pattern) && holds_ops(&match))
    found = FIT_LOOSE;
  arena_rewind(arena, mark);
  return found;
}

const PatternSyntax function_patterns = {read_pattern, predicts_failure, fit};

static bool lacks_its_poison(const Pattern *pattern, const Function *function) {
  bool needs = false;
  for (size_t i = 0; i < pattern->count; i++)
    needs = needs || pattern->nodes[i].constant == 'p';
  for (size_t i = 0; needs && i < function->count; i++)
    needs = function->nodes[i].op != &op_constant || constant_class(&function->nodes[i]) != 'p';
  return needs;
}

Risk known_risk(const KnownSet *set, const Function *function) {
  const PlanRow *row = set->step->row;
  if (row && row->may_decline && row->may_decline(row, function))
    return RISK_DECLINE;
  if (known_is_crash_prone(set, function))
    return RISK_TYPE;
  Query query = {function};
  OpMask ops = mask_of(&query);
  for (size_t i = 0; i < set->count; i++) {
    const Pattern *pattern = set->patterns[i].pattern;
    if (pattern->costly && may_hold(pattern, ops) && !lacks_its_poison(pattern, function) &&
        holds_ops(&(Match){pattern, function, &query}))
      return RISK_OPS;
  }
  return RISK_NONE;
}

KnownSet known_costly(const KnownSet *set) {
  KnownSet costly = *set;
  costly.patterns = NULL;
  costly.count = 0;
  for (size_t i = 0; i < set->count; i++)
    if (((const Pattern *)set->patterns[i].pattern)->costly)
      ARENA_PUSH(set->arena, costly.patterns, costly.count, set->patterns[i]);
  return costly;
}
