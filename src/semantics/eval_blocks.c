// Running blocks. Each input waits at one block. The earliest block at which any wait runs for all
// of those, on columns that hold only them, so inputs that leave a loop wait for the others, and an
// op on a path that an input does not take never sees it.
#include "semantics/primitives.h"

enum { STEPS_PER_INPUT = 16, FEW_INPUTS = 16, SLOWDOWN = 16, SLACK = 256 };

typedef struct {
  uint32_t first, last, count; // of the inputs that wait, linked by Machine.next
} Queue;

typedef struct {
  Evaluator *whole; // its columns hold every input
  Evaluator part;   // for the block that runs
  const Program *program;
  const Inputs *inputs;
  Queue *queues;  // for each label
  uint32_t *next; // for each input
  Value earliest; // no input waits before it
  uint32_t *rows;
  size_t *loaded; // for each value, the run of a block in which `part` got it
  size_t runs;
  bool *wanted;           // for each value: whether it is looked at after its block has run
  const Column **choices; // for each site's value, or NULL
} Machine;

static void wait_at(Machine *machine, uint32_t row, Value label) {
  Queue *queue = &machine->queues[label];
  *(queue->count++ ? &machine->next[queue->last] : &queue->first) = row;
  queue->last = row;
  machine->earliest = MIN(machine->earliest, label);
}

// The nth of the inputs that still run gets an nth of what the first does, so that a few long runs
// cost about as much as all the short ones.
static size_t limit_of(const Inputs *inputs, uint32_t row, size_t rank) {
  if (inputs->patience)
    return inputs->patience;
  if (inputs->lead)
    return inputs->lead[row].skipped || inputs->lead[row].undefined
               ? 0
               : SLOWDOWN * (size_t)inputs->lead[row].steps + SLACK;
  size_t budget = inputs->count <= FEW_INPUTS ? MOST_STEPS : STEPS_PER_INPUT * inputs->count;
  return MAX(MIN(budget / (rank + 1), (size_t)MOST_STEPS), (size_t)FEW_STEPS);
}

// Takes the inputs that wait at a label, less those that are done for.
static void admit(Machine *machine, Queue *queue) {
  size_t count = 0;
  for (uint32_t i = 0, row = queue->first; i < queue->count; i++, row = machine->next[row]) {
    Trace *trace = &machine->whole->traces[row];
    if (trace->undefined || trace->skipped)
      continue;
    if (trace->steps >= machine->program->code->count &&
        trace->steps >= limit_of(machine->inputs, row, count)) {
      trace->skipped = trace->endless = true;
      trace->stuck = machine->inputs->patience > 0;
      continue;
    }
    trace->steps++;
    machine->rows[count] = row;
    machine->part.traces[count++] = *trace;
  }
  queue->count = 0;
  machine->part.count = count;
}

// Nearly all values are so, and copying them is most of the cost of a loop.
static bool is_one_word(const Column *column) {
  return column->lanes == 1 && column->words == 1 && !column->other;
}

static void gather(Machine *machine, Column *to, const Column *from) {
  Evaluator *part = &machine->part;
  const uint32_t *rows = machine->rows;
  size_t count = part->count;
  *to = column_sized(part->arena, from->lanes, from->words, count);
  if (!is_one_word(from)) {
    for (size_t i = 0; i < count; i++)
      column_copy_cells(part, to, i * to->lanes, from, rows[i] * to->lanes, to->lanes);
    return;
  }
  Column source = *from;
  Column target = *to;
  for (size_t i = 0; i < count; i++) {
    target.bits[i] = source.bits[rows[i]];
    target.states[i] = source.states[rows[i]];
  }
}

static void scatter(Machine *machine, Value value, const Column *from) {
  Column *to = &machine->whole->values[value];
  const uint32_t *rows = machine->rows;
  size_t count = machine->part.count;
  if (!is_one_word(to) || !is_one_word(from)) {
    for (size_t i = 0; i < count; i++)
      column_copy_cells(machine->whole, to, rows[i] * to->lanes, from, i * to->lanes, to->lanes);
    return;
  }
  Column source = *from;
  Column target = *to;
  for (size_t i = 0; i < count; i++) {
    target.bits[rows[i]] = source.bits[i];
    target.states[rows[i]] = source.states[i];
  }
}

static const Column *load(Machine *machine, Value value) {
  if (machine->loaded[value] != machine->runs)
    gather(machine, &machine->part.values[value], &machine->whole->values[value]);
  machine->loaded[value] = machine->runs;
  return &machine->part.values[value];
}

static void run_node(Machine *machine, Value value) {
  const Node *node = &machine->program->code->nodes[value];
  Primitive primitive = node->op->primitive;
  if (primitive == PRIM_SET) {
    scatter(machine, node->operands[1], load(machine, node->operands[0]));
    return;
  }
  if (primitive == PRIM_GROUP || primitive == PRIM_SLOT)
    return;
  for (size_t k = 0; k < node->operand_count; k++)
    load(machine, node->operands[k]);
  Column choices;
  if (machine->choices[value])
    gather(machine, &choices, machine->choices[value]);
  machine->part.choices.columns = machine->choices[value] ? &choices : NULL;
  eval_value(&machine->part, value);
  machine->loaded[value] = machine->runs;
  if (machine->wanted[value] && !type_is_void(node->type))
    scatter(machine, value, &machine->part.values[value]);
}

// The label that an input goes to; VALUE_NONE if its run ends here.
static Value successor(Machine *machine, const Node *node, size_t input) {
  Trace *trace = &machine->part.traces[input];
  Primitive primitive = node->op->primitive;
  if (primitive == PRIM_JUMP)
    return node->operands[0];
  trace->halted = primitive == PRIM_HALT;
  const Column *tested = node->operand_count ? load(machine, node->operands[0]) : NULL;
  unsigned state = tested ? tested->states[input] : 0;
  // A dialect with no poison does not say that a branch on an undefined value is worse than a
  // choice.
  bool traps = node->op->code != FAULT_SKIP &&
               (state == LANE_POISON ||
                (state == LANE_UNDEF && machine->program->code->dialect->has_poison));
  if (primitive == PRIM_UNREACHABLE || traps)
    trace->undefined |= !trace->skipped;
  else if (state)
    trace->skipped = true;
  if (!tested || state)
    return VALUE_NONE;
  if (primitive == PRIM_BRANCH)
    return node->operands[tested->bits[input] ? 1 : 2];
  for (size_t k = 2; k < node->operand_count; k += 2)
    if (words_equal(column_cell(tested, input),
                    function_operand(machine->program->code, node, k)->constant->bits,
                    tested->words))
      return node->operands[k + 1];
  return node->operands[1];
}

static void run_block(Machine *machine, Value label) {
  const Function *code = machine->program->code;
  ArenaMark mark = arena_mark(machine->part.arena);
  machine->runs++;
  admit(machine, &machine->queues[label]);
  Value value = label + 1;
  for (; machine->part.count && value < code->count && !node_ends_block(&code->nodes[value]);
       value++)
    run_node(machine, value);
  for (size_t i = 0; i < machine->part.count; i++) {
    Value to = value < code->count ? successor(machine, &code->nodes[value], i) : VALUE_NONE;
    machine->whole->traces[machine->rows[i]] = machine->part.traces[i];
    if (to != VALUE_NONE)
      wait_at(machine, machine->rows[i], to);
  }
  arena_rewind(machine->part.arena, mark);
}

// Gives a column over all inputs to each value that needs one. Whoever runs one input, or makes
// choices, looks at them all.
static void allocate(Machine *machine, Value first) {
  const Function *code = machine->program->code;
  Evaluator *whole = machine->whole;
  bool all = whole->count == 1 || machine->program->site_count > 0;
  for (size_t i = 0; i < code->result_count; i++)
    machine->wanted[code->results[i]] = true;
  for (Value value = first, label = first; value < code->count; value++) {
    const Node *node = &code->nodes[value];
    label = node->op == &op_label ? value : label;
    for (size_t k = 0; k < node->operand_count; k++)
      machine->wanted[node->operands[k]] |= node->operands[k] < label;
  }
  for (Value value = 0; value < code->count; value++) {
    const Node *node = &code->nodes[value];
    bool is_slot = node->op->primitive == PRIM_SLOT;
    machine->wanted[value] |= all;
    if ((is_slot || (value >= first && machine->wanted[value])) &&
        node->op->primitive != PRIM_GROUP && !type_is_void(node->type))
      whole->values[value] =
          column_new(whole->arena, node->type, whole->environment.vscale, whole->count);
  }
}

void eval_blocks(Evaluator *evaluator, const Program *program, const Inputs *inputs, Value first) {
  Arena *arena = evaluator->arena;
  Arena scratch = {0};
  size_t nodes = program->code->count;
  Machine machine = {evaluator,
                     *evaluator,
                     program,
                     inputs,
                     .queues = ARENA_NEW(arena, Queue, nodes),
                     .next = ARENA_NEW(arena, uint32_t, inputs->count),
                     .earliest = first,
                     .rows = ARENA_NEW(arena, uint32_t, inputs->count),
                     .loaded = ARENA_NEW(arena, size_t, nodes),
                     .wanted = ARENA_NEW(arena, bool, nodes),
                     .choices = ARENA_NEW(arena, const Column *, nodes)};
  machine.part.arena = &scratch;
  machine.part.rows = machine.rows;
  machine.part.values = ARENA_NEW(arena, Column, nodes);
  machine.part.traces = ARENA_NEW(arena, Trace, inputs->count);
  for (size_t i = 0; inputs->choices.columns && i < program->site_count; i++)
    machine.choices[program->sites[i].value] = &inputs->choices.columns[i];
  allocate(&machine, first);
  for (uint32_t row = 0; row < inputs->count; row++)
    wait_at(&machine, row, first);
  while (machine.earliest < nodes)
    if (machine.queues[machine.earliest].count > 0)
      run_block(&machine, machine.earliest);
    else
      machine.earliest++;
  arena_free(&scratch);
}
