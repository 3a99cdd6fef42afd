#include "ir/op.h"

const Op op_argument = {.name = "argument"};
const Op op_constant = {.name = "constant"};
const Op op_unknown = {.name = "unknown"};

const char *const flag_names[FLAG_DIALECT_SHIFT] = {
    "nsw",  "nuw", "exact", "disjoint", "nneg", "samesign", "saturate", "nnan",
    "ninf", "nsz", "arcp",  "contract", "afn",  "reassoc",  "noundef",  "immediate",
};

const char *const int_predicate_names[PREDICATE_COUNT] = {
    [RELATION_EQUAL] = "eq",
    [RELATION_GREATER | RELATION_LESS] = "ne",
    [RELATION_GREATER] = "ugt",
    [RELATION_GREATER | RELATION_EQUAL] = "uge",
    [RELATION_LESS] = "ult",
    [RELATION_LESS | RELATION_EQUAL] = "ule",
    [PREDICATE_SIGNED | RELATION_GREATER] = "sgt",
    [PREDICATE_SIGNED | RELATION_GREATER | RELATION_EQUAL] = "sge",
    [PREDICATE_SIGNED | RELATION_LESS] = "slt",
    [PREDICATE_SIGNED | RELATION_LESS | RELATION_EQUAL] = "sle",
};

const char *const float_predicate_names[PREDICATE_COUNT] = {
    "false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord",
    "uno",   "ueq", "ugt", "uge", "ult", "ule", "une", "true",
};

const FaultRules *op_rules(const Op *op) {
  static const FaultRules usual = {.on_remainder_wrap = FAULT_UB};
  return op->rules ? op->rules : &usual;
}

unsigned predicate_mirror(unsigned predicate) {
  const unsigned order = RELATION_GREATER | RELATION_LESS;
  bool one_sided = (predicate & order) != 0 && (predicate & order) != order;
  return one_sided ? predicate ^ order : predicate;
}

const char *const *op_predicate_names(const Op *op) {
  if (op->traits & OP_INT_PREDICATE)
    return int_predicate_names;
  return op->traits & OP_FLOAT_PREDICATE ? float_predicate_names : NULL;
}

bool op_can_replace(const Op *op, const Op *old) {
  const unsigned attributes =
      OP_INT_PREDICATE | OP_FLOAT_PREDICATE | OP_ROUNDING | OP_EXCEPTIONS | OP_TWO_RESULTS;
  if (op == old || ((op->traits ^ old->traits) & attributes))
    return false;
  if (!op->form || !old->form)
    return op->build && op->build == old->build;
  // A shift amount and another signedness are only hints for the generator.
  size_t i = 0;
  while (
      op->form[i] && old->form[i] &&
      (op->form[i] == old->form[i] || (strchr("TUS", op->form[i]) && strchr("TUS", old->form[i]))))
    i++;
  return !op->form[i] && !old->form[i] && (op->leads & old->leads);
}
