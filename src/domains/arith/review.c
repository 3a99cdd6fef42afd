// What MLIR's documents leave open, and what tells one of its faults from another.
#include "dialects/mlir/arith.h"
#include "domains/arith/arith.h"
#include "triage/known.h"

static const char narrowing[] = "arith-int-range-narrowing";
static const char shifts[] = "shli,shrui,shrsi";
static const char scaling[] = "scaling_extf,scaling_truncf";

static bool holds(const Function *function, const char *ops) {
  for (size_t i = 0; i < function->count; i++)
    if (features_lists_op(ops, function->nodes[i].op))
      return true;
  return false;
}

static bool has_element(const Function *function, Type element) {
  for (size_t i = 0; i < function->count; i++)
    if (type_same_element(function->nodes[i].type, element))
      return true;
  return false;
}

// Releases count tf32 as 19 bits or as 32, which decides the casts that it allows.
static bool hangs_on_tf32(const Function *function, const Result *result) {
  bool on_width = result->kind == KIND_ACCEPTS_INVALID
                      ? str_is(str_of(result->cause), "cast-width")
                      : result->kind == KIND_REJECTS_VALID &&
                            holds(function, "extf,truncf,bitcast,scaling_extf,scaling_truncf");
  return on_width && has_element(function, type_float(FORMAT_TF32));
}

static const char *verifier_dispute(const char *rule) {
  static const char *const disputes[][2] = {
      {ARITH_RULE_COMPATIBLE_SHAPE,
       "the documentation asks for the same type or shape; the traits ask for a compatible one"},
      {ARITH_RULE_SCALE_SHAPE,
       "the documentation expects a scale in the shape of the input; no trait asks for that"},
      {ARITH_RULE_UNRANKED_CAST,
       "whether unranked tensors have the same dimensions is not specified"},
  };
  for (size_t i = 0; rule && i < COUNT_OF(disputes); i++)
    if (strcmp(rule, disputes[i][0]) == 0)
      return disputes[i][1];
  return NULL;
}

// Whether one of these ops can be behind a difference in values. For poison, that takes another op
// which uses its result.
static bool may_cause(const Function *function, Kind kind, const char *ops) {
  if (kind == KIND_WRONG_VALUE)
    return holds(function, ops);
  for (size_t i = 0; i < function->count; i++)
    for (size_t k = 0; k < function->nodes[i].operand_count; k++)
      if (features_lists_op(ops, function_operand(function, &function->nodes[i], k)->op))
        return true;
  return false;
}

static const char *value_dispute(const Step *step, const Function *function, Kind kind) {
  bool floats = str_list_has(step->pass, "arith-emulate-unsupported-floats");
  bool ints = str_list_has(step->pass, "arith-emulate-wide-int");
  if ((floats && may_cause(function, kind, "scaling_truncf")) ||
      ((floats || ints) && may_cause(function, kind, "itofp")))
    return "an emulated conversion to a float is not promised to round only once";
  if (floats && kind == KIND_WRONG_VALUE && strchr(step->pass, ','))
    return "emulation lets later passes remove the roundings between emulated ops";
  if (ints && may_cause(function, kind, "index_cast"))
    return "wide-integer emulation takes index to be no wider than the widest integer";
  return NULL;
}

// The words of the tool's first error that name no op, type or number.
static const char *complaint(Arena *arena, const char *output) {
  const char *at = output ? strstr(output, "error: ") : NULL;
  Text text = {.arena = arena};
  bool quoted = false;
  Str word;
  if (!at)
    return NULL;
  at += strlen("error: ");
  for (Str rest = {at, strcspn(at, "\r\n")}; str_next(&rest, ' ', &word);) {
    if (!quoted && word.size > 0 && strcspn(word.data, "'0123456789") >= word.size)
      text_printf(&text, "%s%.*s", text.size ? " " : "", STR_ARG(word));
    for (size_t i = 0; i < word.size; i++)
      quoted ^= word.data[i] == '\'';
  }
  return text.data;
}

// The class of the type that the tool's first error ends with, or NULL.
static const char *refused_type(Arena *arena, const char *output) {
  static const char mark[] = "but got '";
  const char *at = strstr(output, "error: ");
  Str line = {at, strcspn(at, "\r\n")};
  at = str_find(line, mark);
  if (!at)
    return NULL;
  at += strlen(mark);
  Str name = {at, strcspn(at, "'")};
  if (str_starts(name, "vector<")) {
    if (str_find(name, "["))
      return "scalable";
    at += strlen("vector<");
    name.data = at + strspn(at, "0123456789x");
  }
  name.size = strcspn(name.data, "<>'");
  Type type;
  if (!type_from_name(name, &type))
    return str_dup(arena, name);
  if (type_is_int(type))
    return type.width == 1 ? "i1" : "integer";
  return type_is_float(type) ? "float" : "index";
}

// Most invalid output comes of one omission that many ops share: a conversion forgets a type, a
// helper builds a bad constant. Only folds and expansions are written op by op.
static const char *output_cause(Arena *arena, const Step *step, const Function *function,
                                const char *output) {
  const char *words = complaint(arena, output);
  const char *type = words && step->mode == STEP_CONVERT ? refused_type(arena, output) : NULL;
  bool expands = str_list_has(step->pass, "arith-expand");
  if (type)
    return arena_printf(arena, "an op gets a type that it does not take: %s", type);
  if (!words || strstr(words, "static shape") || strstr(words, "scalable vectors") ||
      !(expands || str_list_has(step->pass, "canonicalize")))
    return words;
  return expands && holds(function, scaling) ? arena_printf(arena, "a scaling op: %s", words)
                                             : NULL;
}

void arith_review(Arena *arena, const Step *step, const Function *function, Result *result) {
  const char *dispute = NULL;
  if (hangs_on_tf32(function, result))
    dispute = "how many bits tf32 has is not specified";
  else if (result->kind == KIND_ACCEPTS_INVALID)
    dispute = verifier_dispute(result->cause);
  else if (kind_class(result->kind) == KIND_WRONG_VALUE && result->blame == BLAME_REFERENCE)
    dispute = value_dispute(step, function, result->kind);
  else if (result->kind == KIND_INVALID_OUTPUT)
    result->cause = output_cause(arena, step, function, result->output);
  if (dispute) {
    result->verdict = VERDICT_DISPUTED;
    result->reason = dispute;
  }
}

// A pass that works from ranges goes wrong on one op. Those before it only give it a range, and a
// compare after it only shows that range. Narrowing's fault shows at once, so its op is the last.
bool arith_sets_scene(const Step *step, const Function *function, Value value) {
  static const char bounds[] = "minmaxsi,minmaxui,andi,ori,remui,remsi,ext,cmpi,select";
  const Node *node = &function->nodes[value];
  if (strcmp(step->pass, narrowing) == 0)
    return value + 1 < function->count;
  return str_list_has("int-range-optimizations,arith-unsigned-when-equivalent", step->pass) &&
         (node->op == &op_constant || features_lists_op(bounds, node->op));
}

static bool reads_sign(const Node *node) {
  if (node->op->traits & OP_INT_PREDICATE)
    return op_predicate_names(node->op)[node->predicate][0] == 's';
  return features_lists_op("minmaxsi,divsi,remsi,ceildivsi,floordivsi,shrsi", node->op);
}

// Narrowing has one rule for all ops. Its faults differ in what makes an op depend on its width.
static const char *narrowing_cause(const Function *function, const Result *result) {
  const Node *node = &function->nodes[function->count - 1];
  bool undefined = result->kind == KIND_MORE_UNDEFINED;
  if (node->flags & FLAGS_WRAP)
    return "overflow flags";
  if (undefined && features_lists_op(shifts, node->op))
    return "shift amount";
  if (reads_sign(node))
    return undefined ? "signed overflow" : "signed op";
  return features_lists_op("minmaxui,divui,remui,ceildivui,shrui", node->op) ? "unsigned op" : NULL;
}

// A rule that joins two casts is the same for all types. It is wrong in its value or in its flags.
static const char *joined_casts(const Function *function) {
  if (function->count != 3 || function->nodes[0].op != &op_argument)
    return NULL;
  const Node *inner = &function->nodes[1];
  const Node *outer = &function->nodes[2];
  if (inner->operand_count != 1 || outer->operand_count != 1 || outer->operands[0] != 1)
    return NULL;
  return arena_printf(function->arena, "%s of %s%s", op_family(outer->op), op_family(inner->op),
                      inner->flags || outer->flags ? ", with flags" : "");
}

const char *arith_shared_cause(const Step *step, const Function *function, const Result *result) {
  // Numbers of no bits are read out of bounds, and what then crashes is a matter of luck.
  if (result->kind == KIND_CRASH && has_element(function, type_int(0)))
    return "i0";
  if (!kind_is_wrong_code(result->kind))
    return NULL;
  if (strcmp(step->pass, narrowing) == 0)
    return narrowing_cause(function, result);
  if (strcmp(step->pass, "arith-emulate-wide-int") == 0)
    return result->kind == KIND_MORE_UNDEFINED && holds(function, shifts) ? "shift amount" : NULL;
  if (strcmp(step->pass, "canonicalize") == 0)
    return joined_casts(function);
  if (strcmp(step->pass, "arith-expand") != 0 || !holds(function, scaling))
    return NULL;
  return holds(function, "scaling_extf") ? "arith.scaling_extf" : "arith.scaling_truncf";
}
