#include "fuzz/feedback.h"

#include "base/hash.h"
#include "fuzz/engine.h"
#include "triage/pattern.h"

static uint64_t mix_word(uint64_t hash, const char *word) {
  return hash_mix(hash, hash_str(str_of(word)));
}

static uint64_t mix_type(uint64_t hash, const Function *function, Type type) {
  return mix_word(mix_word(hash, type_element_class(type)), shape_class(function->dialect, type));
}

static size_t count_like(const Function *function, const Node *like) {
  size_t count = 0;
  for (const Node *node = function->nodes; node < function->nodes + function->count; node++)
    count += node->op == like->op && node->predicate == like->predicate &&
             node->flags == like->flags && type_equal(node->type, like->type);
  return count;
}

// Whether `other` has fewer such ops.
static bool is_surplus(const Function *function, const Node *node, const Function *other) {
  return node_is_op(node) && count_like(function, node) > count_like(other, node);
}

// A rewrite is told by the op that went, with its class of type, with the ops that went with it,
// and with those that came.
static void note_rewrites(uint64_t pass, const Function *before, const Function *after) {
  for (const Node *gone = before->nodes; gone < before->nodes + before->count; gone++) {
    if (!is_surplus(before, gone, after))
      continue;
    uint64_t rewrite = mix_word(pass, op_family(gone->op));
    engine_note(mix_type(rewrite, before, gone->type));
    for (size_t k = 0; k < gone->operand_count; k++) {
      const Node *operand = function_operand(before, gone, k);
      if (!node_is_op(operand) || is_surplus(before, operand, after))
        engine_note(mix_word(hash_mix(rewrite, k), op_family(operand->op)));
    }
    for (const Node *come = after->nodes; come < after->nodes + after->count; come++)
      if (is_surplus(after, come, before) && type_equal(come->type, gone->type))
        engine_note(mix_word(~rewrite, op_family(come->op)));
  }
}

// Where the output is not read, it is only known which ops the reference took, on which types.
static void note_verdict(uint64_t pass, const Function *function, bool rejected) {
  for (const Node *node = function->nodes; node < function->nodes + function->count; node++)
    if (node_is_op(node))
      engine_note(
          mix_type(mix_word(hash_mix(pass, rejected), op_family(node->op)), function, node->type));
}

void feedback_note(const Step *step, const Case *subject) {
  uint64_t pass = mix_word(mix_word(0, step->pass), step->target);
  const Result *result = &subject->result;
  if (step->mode != STEP_TRANSFORM)
    note_verdict(pass, subject->function, result->output);
  else if (result->changed && result->after)
    note_rewrites(pass, subject->function, result->after);
}
