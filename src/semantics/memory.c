// A byte's state says what is known of that byte alone. A lane that is more than its bits, such as
// a pointer, a free NaN or an i1, also leaves a note in the upper bits of each of its cells. A load
// of the same kind that finds all those notes gets the lane back as it was.
#include "semantics/memory.h"

enum { OTHER_SHIFT = 8, STATE_SHIFT = 16, INDEX_SHIFT = 24, KIND_SHIFT = 34, SERIAL_SHIFT = 49 };

static unsigned bytes_of(Type type) { return (unsigned)type_size(type_element(type), 1); }

// Never 0.
static uint64_t kind_of(Type type) {
  return 1U << 14 | (unsigned)type_is_float(type) << 13 | (type_is_pointer(type) ? 0U : type.width);
}

static uint64_t byte_of(const uint64_t *words, size_t index) {
  return words[index / 8] >> index % 8 * 8 & 0xFF;
}

static uint8_t state_of_bytes(Type type, const Column *value, size_t cell) {
  unsigned state = value->states[cell];
  if (state == LANE_POISON)
    return LANE_POISON;
  if (type_is_pointer(type) || type.width % 8)
    return LANE_ANY;
  if ((state & LANE_NAN) && !(state & (LANE_UNKNOWN | LANE_EITHER)) &&
      !float_is_nan(type_format(type), float_load(type_format(type), column_cell(value, cell))))
    return 0;
  return state == LANE_UNDEF ? LANE_UNDEF : eval_blur(state);
}

static void write_lane(Memory *memory, Bytes to, Type type, const Column *value, size_t cell) {
  const uint64_t *words = column_cell(value, cell);
  const uint64_t *other = value->other ? value->other + cell * value->words : NULL;
  uint8_t state = state_of_bytes(type, value, cell);
  bool is_pointer = type_is_pointer(type);
  bool noted = state && !(is_pointer && (value->states[cell] || words[1] > UINT8_MAX));
  uint64_t note = (uint64_t)value->states[cell] << STATE_SHIFT | kind_of(type) << KIND_SHIFT |
                  (uint64_t)(noted ? ++memory->serial : 0) << SERIAL_SHIFT;
  for (size_t i = 0, count = bytes_of(type); i < count; i++) {
    to.states[i] = state;
    to.cells[i] = byte_of(words, i);
    uint64_t second = is_pointer ? words[1] : other ? byte_of(other, i) : 0;
    if (noted)
      to.cells[i] |= second << OTHER_SHIFT | (uint64_t)i << INDEX_SHIFT | note;
  }
}

static bool read_notes(Evaluator *evaluator, Bytes from, Type type, Column *value, size_t cell) {
  size_t count = bytes_of(type);
  uint64_t note = from.cells[0] >> KIND_SHIFT;
  if ((note & int_mask(SERIAL_SHIFT - KIND_SHIFT)) != kind_of(type))
    return false;
  for (size_t i = 0; i < count; i++)
    if (from.cells[i] >> KIND_SHIFT != note ||
        (from.cells[i] >> INDEX_SHIFT & int_mask(KIND_SHIFT - INDEX_SHIFT)) != i)
      return false;
  value->states[cell] = (uint8_t)(from.cells[0] >> STATE_SHIFT);
  if (type_is_pointer(type))
    column_cell(value, cell)[1] = from.cells[0] >> OTHER_SHIFT & 0xFF;
  for (size_t i = 0; i < count && (value->states[cell] & (LANE_EITHER | LANE_SOME)); i++)
    column_other(evaluator, value, cell)[i / 8] |= (from.cells[i] >> OTHER_SHIFT & 0xFF)
                                                   << i % 8 * 8;
  return true;
}

static void read_lane(Evaluator *evaluator, Bytes from, Type type, Column *value, size_t cell) {
  uint64_t *words = column_cell(value, cell);
  uint64_t known[INT_MAX_WORDS];
  unsigned states = 0;
  bool all_undef = true;
  size_t count = bytes_of(type);
  for (size_t i = 0; i < count; i++) {
    words[i / 8] |= (from.cells[i] & 0xFF) << i % 8 * 8;
    states |= from.states[i];
    all_undef &= from.states[i] == LANE_UNDEF;
  }
  if (type.width % 64)
    words[value->words - 1] &= int_mask(type.width % 64);
  if (states && read_notes(evaluator, from, type, value, cell))
    return;
  // Other bytes give no pointer but null, and are not defined for a type that does not fill them.
  if (type_is_pointer(type) ? words[0] || states : type.width % 8 != 0)
    states |= LANE_ANY;
  value->states[cell] = all_undef ? LANE_UNDEF : eval_blur(states);
  if (!(value->states[cell] & LANE_SOME))
    return;
  int_set(type.width, 0, known);
  for (size_t i = 0; i < count; i++)
    known[i / 8] |= from.states[i] ? 0 : UINT64_C(0xFF) << i % 8 * 8;
  eval_know(evaluator, value, type, cell, known);
}

static bool is_packed(Type type, const Column *value) { return type.width % 8 && value->lanes > 1; }

static void write_packed(Bytes to, Type type, const Column *value, size_t input) {
  size_t bits = type.width * value->lanes;
  memset(to.cells, 0, (bits + 7) / 8 * sizeof *to.cells);
  memset(to.states, 0, bits / 8);
  for (size_t at = 0; at < bits; at++) {
    size_t cell = input * value->lanes + at / type.width;
    to.cells[at / 8] |= (uint64_t)int_bit(column_cell(value, cell), at % type.width) << at % 8;
    to.states[at / 8] = value->states[cell] ? LANE_ANY : to.states[at / 8];
  }
  if (bits % 8)
    to.states[bits / 8] = LANE_ANY;
}

static void read_packed(Bytes from, Type type, Column *value, size_t input) {
  size_t bits = type.width * value->lanes;
  for (size_t at = 0; at < bits; at++) {
    size_t cell = input * value->lanes + at / type.width;
    size_t bit = at % type.width;
    column_cell(value, cell)[bit / 64] |= (from.cells[at / 8] >> at % 8 & 1) << bit % 64;
    value->states[cell] =
        eval_taint(value->states[cell] | from.states[at / 8] | (bits % 8 ? LANE_ANY : 0));
  }
}

static Bytes advance(Bytes bytes, size_t count) {
  return (Bytes){bytes.cells + count, bytes.states + count};
}

void memory_write(Memory *memory, Bytes to, Type type, const Column *value, size_t input) {
  if (is_packed(type, value)) {
    write_packed(to, type, value, input);
    return;
  }
  for (size_t lane = 0, size = bytes_of(type); lane < value->lanes; lane++)
    write_lane(memory, advance(to, lane * size), type, value, input * value->lanes + lane);
}

void memory_read(Evaluator *evaluator, Bytes from, Type type, Column *value, size_t input) {
  if (is_packed(type, value)) {
    read_packed(from, type, value, input);
    return;
  }
  const FloatFormat *format = type_format(type);
  for (size_t lane = 0, size = bytes_of(type); lane < value->lanes; lane++) {
    size_t cell = input * value->lanes + lane;
    read_lane(evaluator, advance(from, lane * size), type, value, cell);
    if (type_is_float(type) && format->explicit_leading_bit && !value->states[cell] &&
        !float_is_canonical(format, float_load(format, column_cell(value, cell))))
      eval_fault(evaluator, value, cell, FAULT_SKIP);
  }
}

void memory_write_constant(Evaluator *evaluator, Bytes to, Type type, const Constant *constant) {
  Arena *arena = evaluator->arena;
  if (type_is_aggregate(type)) {
    for (size_t i = 0; i < type.members->count; i++)
      memory_write_constant(evaluator, advance(to, type_member_offset(type, i)),
                            type_member(type, i), constant_member(arena, constant, type, i));
    return;
  }
  if (type_is_pointer(type)) {
    type = type_address();
    constant = constant_of_state(arena, type, constant->states[0]);
  }
  Column value = column_new(arena, type, 1, 1);
  column_set_input(&value, 0, constant);
  memory_write(evaluator->memory, to, type, &value, 0);
}
