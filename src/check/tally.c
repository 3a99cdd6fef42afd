#include "check/tally.h"

#include <stdlib.h>

#include "base/hash.h"

enum { SLOTS = 1024 }; // more than a dialect has ops, or elements and shapes

typedef struct {
  uint64_t key;
  const Node *node; // the first that had the key
  size_t count, unsupported;
  size_t last_case; // one more than the last case that was counted
} Slot;

static void count(Slot *slots, uint64_t key, const Node *node, size_t index, bool unsupported) {
  size_t at = hash_mix(0, key) % SLOTS;
  for (size_t tries = 0; slots[at].node && slots[at].key != key; at = (at + 1) % SLOTS)
    if (++tries == SLOTS)
      return;
  Slot *slot = &slots[at];
  if (slot->last_case == index + 1)
    return;
  *slot = (Slot){key, slot->node ? slot->node : node, slot->count + 1,
                 slot->unsupported + unsupported, index + 1};
}

static uint64_t ops_hash(const Function *function, const Function *without) {
  uint64_t hash = 0;
  for (size_t i = 0; i < function->count; i++) {
    const Op *op = function->nodes[i].op;
    bool skipped = !node_is_op(&function->nodes[i]);
    for (size_t k = 0; k < i && !skipped; k++)
      skipped = function->nodes[k].op == op;
    for (size_t k = 0; k < without->count && !skipped; k++)
      skipped = without->nodes[k].op == op;
    hash += skipped ? 0 : hash_str(str_of(op->name));
  }
  return hash;
}

uint64_t tally_rewrite(const Case *subject) {
  const Function *after = subject->result.after;
  if (!after || !subject->result.changed || function_op_count(subject->function) > 3)
    return 0;
  return hash_mix(ops_hash(subject->function, after), ops_hash(after, subject->function)) |
         UINT64_C(1) << 63;
}

static int compare_counters(const void *a, const void *b) {
  return strcmp(((const Counter *)a)->name, ((const Counter *)b)->name);
}

void tally_cases(Arena *arena, const Batch *batch, JobResult *job_result) {
  Slot *ops = ARENA_NEW(arena, Slot, SLOTS);
  Slot *elements = ARENA_NEW(arena, Slot, SLOTS);
  Slot *shapes = ARENA_NEW(arena, Slot, SLOTS);
  for (size_t i = 0; i < batch->count; i++) {
    const Case *subject = batch->cases[i];
    const Result *result = &subject->result;
    bool unsupported = result->verdict == VERDICT_UNSUPPORTED;
    job_result->unsupported += unsupported;
    job_result->changed += result->changed;
    job_result->checked += result->inputs > 0 && !unsupported;
    job_result->inputs += result->inputs;
    if (result->reason && !result_diverges(result))
      counters_add(arena, &job_result->notes, result->reason, 1, unsupported);
    uint64_t rewrite = tally_rewrite(subject);
    if (rewrite)
      ARENA_PUSH(arena, job_result->rewrites, job_result->rewrite_count, rewrite);
    for (size_t k = 0; k < subject->function->count; k++) {
      const Node *node = &subject->function->nodes[k];
      Type type = node->type;
      if (node_is_op(node))
        count(ops, (uintptr_t)node->op, node, i, unsupported);
      if (node->flags & FLAG_IMMEDIATE)
        continue;
      count(elements,
            (uint64_t)type.width << 24 | type.format << 16 | type.signedness << 8 | type.element,
            node, i, unsupported);
      if (!type_is_scalar(type))
        count(shapes, type.shape * 2U + (type.scalable != 0), node, i, unsupported);
    }
  }
  for (size_t i = 0; i < SLOTS; i++) {
    if (ops[i].node)
      counters_add(arena, &job_result->ops, ops[i].node->op->name, ops[i].count,
                   ops[i].unsupported);
    if (shapes[i].node)
      counters_add(arena, &job_result->types, type_shape_name(shapes[i].node->type),
                   shapes[i].count, shapes[i].unsupported);
    if (elements[i].node) {
      Text name = {.arena = arena};
      type_print_element(&name, elements[i].node->type);
      counters_add(arena, &job_result->types, text_string(&name), elements[i].count,
                   elements[i].unsupported);
    }
  }
  // The slots of ops depend on their addresses.
  if (job_result->ops.count > 0)
    qsort(job_result->ops.items, job_result->ops.count, sizeof(Counter), compare_counters);
}
