// The primitives for objects and pointers. An argument points to the start of an object of
// MEMORY_BYTES, which is one of the things that a caller may pass.
#include "semantics/memory.h"
#include "semantics/primitives.h"

typedef struct {
  unsigned state;
  uint64_t address, number, offset;
  Object *object;
} Pointer;

static Pointer pointer_at(const Evaluator *evaluator, const Node *node, size_t k, size_t input) {
  const Column *column = eval_operand(evaluator, node, k);
  const uint64_t *words = column_cell(column, input);
  uint64_t number = words[1] < evaluator->memory->object_count ? words[1] : 0;
  return (Pointer){column->states[input], words[0], number, words[0] - memory_base(number),
                   &evaluator->memory->objects[number]};
}

static Column bytes_for(const Evaluator *evaluator, size_t size, size_t count) {
  return column_new(evaluator->lasting, type_vector(type_int(8), (unsigned)size, false), 1, count);
}

static void create(Evaluator *evaluator, const Node *node, Object *object) {
  if (node->operand_count > 0) {
    *object = (Object){*eval_operand(evaluator, node, 0), node->flags, .is_argument = true,
                       .borrowed = true};
    return;
  }
  const Symbol *global = node->symbol;
  size_t size = type_size(global ? global->type : *node->pointee, 1);
  *object = (Object){bytes_for(evaluator, size, global ? 1 : evaluator->memory->count),
                     .is_global = global != NULL};
  if (!global)
    return;
  memset(object->bytes.states, LANE_UNDEF, size);
  memory_write_constant(evaluator, (Bytes){object->bytes.bits, object->bytes.states}, global->type,
                        global->value);
}

void prim_object(Evaluator *evaluator, const Node *node, Column *out) {
  Object *object = &evaluator->memory->objects[node->spelling];
  if (!object->bytes.bits)
    create(evaluator, node, object);
  size_t size = object->bytes.lanes;
  for (size_t input = 0; input < evaluator->count; input++) {
    column_cell(out, input)[0] = memory_base(node->spelling);
    column_cell(out, input)[1] = node->spelling;
    if (object->is_argument || object->is_global)
      continue;
    size_t first = eval_row(evaluator, input) * size;
    memset(object->bytes.bits + first, 0, size * sizeof *object->bytes.bits);
    memset(object->bytes.states + first, LANE_UNDEF, size);
  }
}

void prim_offset(Evaluator *evaluator, const Node *node, Column *out) {
  const Column *offsets = eval_operand(evaluator, node, 1);
  for (size_t input = 0; input < evaluator->count; input++) {
    Pointer from = pointer_at(evaluator, node, 0, input);
    uint64_t step = offsets->bits[input];
    uint64_t address = from.address + step;
    size_t size = from.object->bytes.lanes;
    column_cell(out, input)[0] = address;
    column_cell(out, input)[1] = from.number;
    out->states[input] = eval_taint(from.state | offsets->states[input]);
    bool carries = address < from.address;
    bool leaves = step != 0 && (from.offset > size || from.offset + step > size);
    bool misaligned = node->alignment && (address & int_mask(node->alignment - 1U));
    if (!out->states[input] && (misaligned || ((node->flags & FLAG_INBOUNDS) && leaves) ||
                                ((node->flags & FLAG_NUW) && carries) ||
                                ((node->flags & FLAG_NSW) && carries != (step >> 63))))
      eval_fault(evaluator, out, input, op_rules(node->op)->on_flag);
  }
}

// Where objects lie is not known, so only what follows from their being apart is. Gives the
// Relations that the two may have.
static unsigned relations_of(Pointer a, Pointer b, bool is_signed) {
  const unsigned unequal = RELATION_LESS | RELATION_GREATER;
  if (a.number == b.number && a.offset == b.offset)
    return RELATION_EQUAL;
  if (a.number == b.number && !is_signed &&
      (a.number == 0 || MAX(a.offset, b.offset) <= a.object->bytes.lanes))
    return a.offset < b.offset ? RELATION_LESS : RELATION_GREATER;
  if (a.number == b.number)
    return unequal;
  bool a_inside = a.offset < MAX(a.object->bytes.lanes, a.number == 0);
  bool b_inside = b.offset < MAX(b.object->bytes.lanes, b.number == 0);
  if (!a_inside || !b_inside || (a.object->is_global && b.object->is_global))
    return unequal | RELATION_EQUAL;
  if (!is_signed && (a.number == 0 || b.number == 0))
    return a.number == 0 ? RELATION_LESS : RELATION_GREATER;
  return unequal;
}

static unsigned relation_in_place(Pointer a, Pointer b, bool is_signed) {
  uint64_t sign = (uint64_t)is_signed << 63;
  return a.address == b.address                    ? RELATION_EQUAL
         : (a.address ^ sign) < (b.address ^ sign) ? RELATION_LESS
                                                   : RELATION_GREATER;
}

void prim_pointer_compare(Evaluator *evaluator, const Node *node, Column *out) {
  for (size_t input = 0; input < evaluator->count; input++) {
    Pointer a = pointer_at(evaluator, node, 0, input);
    Pointer b = pointer_at(evaluator, node, 1, input);
    bool is_signed = node->predicate & PREDICATE_SIGNED;
    unsigned relations = evaluator->memory->placed && !(a.object->is_global && b.object->is_global)
                             ? relation_in_place(a, b, is_signed)
                             : relations_of(a, b, is_signed);
    unsigned holding = relations & node->predicate;
    out->bits[input] = holding != 0;
    // It is one value, but not one that a pass is free to choose.
    out->states[input] =
        eval_taint(a.state | b.state | (holding && holding != relations ? LANE_ANY : 0));
  }
}

void prim_address(Evaluator *evaluator, const Node *node, Column *out) {
  for (size_t input = 0; input < evaluator->count; input++) {
    Pointer pointer = pointer_at(evaluator, node, 0, input);
    bool is_seen =
        pointer.number == 0 || (node->op->code == ADDRESS_AS_NUMBER ? evaluator->memory->placed
                                                                    : pointer.object->is_argument);
    out->bits[input] = pointer.address;
    out->states[input] = eval_taint(pointer.state | (is_seen ? 0 : LANE_ANY));
  }
}

static Bytes fail(Evaluator *evaluator, size_t input, Fault fault) {
  Trace *trace = &evaluator->traces[input];
  trace->undefined |= fault == FAULT_UB && !trace->skipped;
  trace->skipped |= fault == FAULT_SKIP;
  return (Bytes){0};
}

typedef struct {
  size_t operand, size;
  unsigned alignment; // as Node.alignment
  bool writes;
} Access;

// What is usual for a type depends on the target, but is at most this.
static size_t natural_alignment(size_t size) {
  size_t alignment = 1;
  while (alignment < size)
    alignment *= 2;
  return alignment;
}

static void own_bytes(const Evaluator *evaluator, Object *object) {
  Column copy = bytes_for(evaluator, object->bytes.lanes, evaluator->memory->count);
  size_t cells = copy.lanes * evaluator->memory->count;
  memcpy(copy.bits, object->bytes.bits, cells * sizeof *copy.bits);
  memcpy(copy.states, object->bytes.states, cells);
  object->bytes = copy;
  object->borrowed = false;
}

// No cells if the input cannot make this access.
static Bytes reach(Evaluator *evaluator, const Node *node, size_t input, Access access) {
  Pointer pointer = pointer_at(evaluator, node, access.operand, input);
  Object *object = pointer.object;
  size_t size = object->bytes.lanes;
  if (pointer.state)
    return fail(evaluator, input,
                pointer.state == LANE_POISON || pointer.state == LANE_UNDEF ? FAULT_UB
                                                                            : FAULT_SKIP);
  if (!object->bytes.bits || pointer.offset > size || access.size > size - pointer.offset ||
      (access.alignment && (pointer.offset & int_mask(access.alignment - 1))) ||
      (access.writes && (object->is_global || (object->flags & FLAG_UNWRITTEN))))
    return fail(evaluator, input, FAULT_UB);
  if ((!access.alignment && pointer.offset % natural_alignment(access.size)) ||
      (!access.writes && (object->flags & FLAG_UNREAD)))
    return fail(evaluator, input, FAULT_SKIP);
  if (access.writes && object->borrowed)
    own_bytes(evaluator, object);
  size_t first = (object->is_global ? 0 : eval_row(evaluator, input) * size) + pointer.offset;
  return (Bytes){object->bytes.bits + first, object->bytes.states + first};
}

void prim_load(Evaluator *evaluator, const Node *node, Column *out) {
  Access access = {0, type_size(node->type, evaluator->environment.vscale), node->alignment};
  for (size_t input = 0; input < evaluator->count; input++) {
    Bytes bytes = reach(evaluator, node, input, access);
    if (bytes.cells)
      memory_read(evaluator, bytes, node->type, out, input);
    else
      memset(out->states + input * out->lanes, LANE_ANY, out->lanes);
  }
}

void prim_store(Evaluator *evaluator, const Node *node, Column *out) {
  (void)out;
  Type type = function_operand(evaluator->function, node, 0)->type;
  Access access = {1, type_size(type, evaluator->environment.vscale), node->alignment, true};
  for (size_t input = 0; input < evaluator->count; input++) {
    Bytes bytes = reach(evaluator, node, input, access);
    if (bytes.cells)
      memory_write(evaluator->memory, bytes, type, eval_operand(evaluator, node, 0), input);
  }
}

// How many bytes a copy or a fill covers.
static size_t extent(Evaluator *evaluator, const Node *node, size_t input) {
  if (node->operand_count < 3) {
    Pointer to = pointer_at(evaluator, node, 0, input);
    return to.state ? 0 : to.object->bytes.lanes - MIN(to.offset, to.object->bytes.lanes);
  }
  const Column *size = eval_operand(evaluator, node, 2);
  if (!size->states[input])
    return *column_cell(size, input);
  fail(evaluator, input, size->states[input] == LANE_POISON ? FAULT_UB : FAULT_SKIP);
  return 0;
}

void prim_copy(Evaluator *evaluator, const Node *node, Column *out) {
  (void)out;
  for (size_t input = 0; input < evaluator->count; input++) {
    size_t size = extent(evaluator, node, input);
    Bytes to = size ? reach(evaluator, node, input, (Access){0, size, 1, true}) : (Bytes){0};
    Bytes from = to.cells ? reach(evaluator, node, input, (Access){1, size, 1}) : to;
    if (!from.cells)
      continue;
    Pointer a = pointer_at(evaluator, node, 0, input);
    Pointer b = pointer_at(evaluator, node, 1, input);
    uint64_t distance = MAX(a.address, b.address) - MIN(a.address, b.address);
    if (node->op->code == COPY_APART && distance > 0 && distance < size)
      fail(evaluator, input, FAULT_UB);
    memmove(to.cells, from.cells, size * sizeof *to.cells);
    memmove(to.states, from.states, size);
  }
}

void prim_fill(Evaluator *evaluator, const Node *node, Column *out) {
  (void)out;
  const Column *byte = eval_operand(evaluator, node, 1);
  for (size_t input = 0; input < evaluator->count; input++) {
    size_t size = extent(evaluator, node, input);
    Bytes to = size ? reach(evaluator, node, input, (Access){0, size, 1, true}) : (Bytes){0};
    uint8_t state = byte->states[input];
    for (size_t i = 0; to.cells && i < size; i++) {
      to.cells[i] = byte->bits[input];
      to.states[i] = state & LANE_EITHER ? eval_blur(state) : state;
    }
  }
}
