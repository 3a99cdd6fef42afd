#include "domains/llvm/llc_frame.h"

#include "base/hash.h"
#include "dialects/llvm/llvm.h"
#include "oracles/runner/trampolines.h"

enum { GRANULE = 16, MEMORY_ALIGNMENT = 256 }; // a granule is a vector register at a vscale of 1

typedef enum { BANK_GENERAL, BANK_VECTOR, BANK_PREDICATE, BANK_NONE } Bank;

typedef struct {
  Bank bank;
  size_t registers;
  unsigned stride;
} Passing;

static bool is_power_of_two(size_t number) { return number && !(number & (number - 1)); }
static size_t round_up(size_t size, size_t unit) { return (size + unit - 1) / unit * unit; }

// Only what the standards fix, and what every LLVM does with short vectors on x86-64 (it leaves the
// upper lanes free) and with unpacked scalable ones (it spreads the lanes evenly).
static Passing passing_of(const TargetCalls *calls, Type type) {
  static const Passing none = {BANK_NONE};
  if (type_is_pointer(type))
    return (Passing){BANK_GENERAL, 1, 8};
  if (type_is_scalar(type) && type_is_float(type))
    return type.format == FORMAT_F80 || !calls->floats ? none : (Passing){BANK_VECTOR, 1, 128};
  if (type_is_scalar(type))
    return type.width <= 64 ? (Passing){BANK_GENERAL, 1, 64} : none;
  size_t lanes = type_lanes(type, 1);
  size_t bits = lanes * type.width;
  if (!is_power_of_two(lanes))
    return none;
  if (type.scalable && type.width == 1)
    return (Passing){BANK_PREDICATE, MAX(lanes / 16, 1), (unsigned)MAX(16 / lanes, 1)};
  if (lanes == 1 || !is_power_of_two(type.width) || type.width < 8 || type.width > 64)
    return none;
  if (type.scalable)
    return (Passing){BANK_VECTOR, MAX(bits / 128, 1), (unsigned)MAX(128 / lanes, type.width)};
  bool fits = bits >= calls->least_vector_bits && bits <= calls->most_vector_bits;
  return fits ? (Passing){BANK_VECTOR, MAX(bits / 128, 1), type.width} : none;
}

static Frame slots_of(Arena *arena, const Target *target, const Function *function,
                      unsigned vscale) {
  Value *arguments = NULL;
  size_t count = function_arguments(arena, function, &arguments);
  Frame frame = {.target = target,
                 .arguments = ARENA_NEW(arena, Slot, count),
                 .argument_count = count,
                 .results = ARENA_NEW(arena, Slot, count + function->result_count),
                 .result_count = function->result_count};
  for (size_t i = 0; i < count + function->result_count; i++) {
    const Node *node = &function->nodes[i < count ? arguments[i] : function->results[i - count]];
    *(i < count ? &frame.arguments[i] : &frame.results[i - count]) =
        (Slot){node->type, i < count ? node->flags : 0, type_lanes(node->type, vscale)};
    frame.scalable |= node->type.scalable && !type_is_pointer(node->type);
  }
  return frame;
}

// Deals out the registers of an image at `base`. Returns its size, or 0 if they do not suffice.
static size_t place_in_registers(const Frame *frame, Slot *slots, size_t count, size_t base,
                                 unsigned vscale) {
  size_t length = frame->scalable ? (size_t)GRANULE * vscale : GRANULE;
  size_t predicates = frame->scalable ? IMAGE_PREDICATES * length / 8 : 0;
  const size_t limits[] = {frame->target->calls.general, IMAGE_VECTORS, IMAGE_PREDICATES};
  const size_t starts[] = {0, IMAGE_GENERAL_BYTES + predicates, IMAGE_GENERAL_BYTES};
  const size_t sizes[] = {8, length, length / 8};
  size_t used[BANK_NONE] = {0};
  for (size_t i = 0; i < count; i++) {
    Passing passing = passing_of(&frame->target->calls, slots[i].type);
    Bank bank = passing.bank;
    // The parts of a fixed vector would not be adjacent in the long registers.
    if (bank == BANK_NONE || used[bank] + passing.registers > limits[bank] ||
        (frame->scalable && !slots[i].type.scalable && passing.registers > 1))
      return 0;
    slots[i].offset = slots[i].pointer = base + starts[bank] + used[bank] * sizes[bank];
    slots[i].stride = passing.stride;
    used[bank] += passing.registers;
  }
  return starts[BANK_VECTOR] + used[BANK_VECTOR] * length;
}

bool frame_takes(const Function *function) {
  bool takes =
      function->result_count == 0 || type_is_plain(function_type(function, function->results[0]));
  for (const Node *node = function->nodes; node < function->nodes + function->count; node++)
    takes &= node->op != &op_argument || !type_is_aggregate(node->type);
  return takes;
}

bool frame_fits_registers(Arena *arena, const Target *target, const Function *function) {
  ArenaMark mark = arena_mark(arena);
  Frame frame = slots_of(arena, target, function, 1);
  bool fits = place_in_registers(&frame, frame.arguments, frame.argument_count, 0, 1) &&
              place_in_registers(&frame, frame.results, frame.result_count, 0, 1);
  arena_rewind(arena, mark);
  return fits;
}

// The bits that a lane takes in a wrapper's frame.
static unsigned carrier_width(Type type) {
  unsigned width = 8;
  while (width < type.width)
    width *= 2;
  return width;
}

// If any type is scalable, every offset grows with vscale, which keeps the wrapper simple.
static size_t place_in_memory(const Frame *frame, Slot *slots, size_t count, size_t base,
                              unsigned vscale) {
  size_t size = 0;
  for (size_t i = 0; i < count; i++) {
    Type type = slots[i].type;
    slots[i].offset = slots[i].pointer = base + size;
    slots[i].stride = carrier_width(type);
    size_t bytes = type_is_pointer(type) ? 8 : type_lanes(type, 1) * slots[i].stride / 8;
    size += round_up(bytes, GRANULE) * (frame->scalable ? vscale : 1);
  }
  return size;
}

// The arguments, then the memory that they point to, then the results.
Frame frame_of(Arena *arena, const Target *target, const Function *function, bool wrapped,
               unsigned vscale) {
  Frame frame = slots_of(arena, target, function, vscale);
  frame.wrapped = wrapped;
  size_t (*place)(const Frame *, Slot *, size_t, size_t, unsigned) =
      wrapped ? place_in_memory : place_in_registers;
  size_t end = round_up(place(&frame, frame.arguments, frame.argument_count, 0, vscale), GRANULE);
  size_t memory = 0;
  for (size_t i = 0; i < frame.argument_count; i++) {
    Slot *slot = &frame.arguments[i];
    if (!type_is_pointer(slot->type))
      continue;
    slot->offset = round_up(end, MEMORY_ALIGNMENT);
    end = slot->offset + slot->lanes;
    memory = memory ? memory : slot->offset;
    frame.results[frame.result_count++] = *slot;
  }
  frame.input_size = end;
  // Clear of the registers that a trampoline loads though no argument is in them.
  frame.result_offset =
      wrapped ? end
              : MAX(end, IMAGE_GENERAL_BYTES + (size_t)(IMAGE_VECTORS + 1) * GRANULE * vscale);
  frame.output_offset = memory ? memory : frame.result_offset;
  end = frame.result_offset +
        place(&frame, frame.results, function->result_count, frame.result_offset, vscale);
  frame.output_size = end - frame.output_offset;
  return frame;
}

static void put_lane(uint8_t *bytes, size_t bit, const uint64_t *value, unsigned width) {
  uint8_t *at = bytes + bit / 8;
  unsigned whole = width / 8;
  memcpy(at, value, whole);
  if (width % 8) {
    unsigned mask = (unsigned)int_mask(width % 8) << bit % 8;
    unsigned last = (unsigned)((const uint8_t *)value)[whole] << bit % 8;
    at[whole] = (uint8_t)((at[whole] & ~mask) | (last & mask));
  }
}

// Random bits, or else bits that are a NaN in every format, or a signalling one in most.
static void put_garbage(uint8_t *out, size_t size, uint64_t seed) {
  static const uint64_t patterns[] = {UINT64_MAX, 0x7FF17C017F817F81};
  for (size_t at = 0; at < size; at += sizeof seed) {
    uint64_t word = seed % 4 < COUNT_OF(patterns) ? patterns[seed % 4] : hash_mix(seed, at);
    memcpy(out + at, &word, sizeof word);
  }
}

// The bits of a register that the caller must define, though the type does not own them.
static void put_extension(const Frame *frame, const Slot *slot, uint64_t value, uint8_t *out) {
  if (slot->flags & LLVM_FLAG_SIGNEXT)
    value = (uint64_t)int_signed(value, slot->type.width);
  if (slot->flags & (LLVM_FLAG_SIGNEXT | LLVM_FLAG_ZEROEXT))
    memcpy(out + slot->offset, &value, sizeof value);
  else if (slot->type.width == 1 && frame->target->calls.extends_bool)
    out[slot->offset] = (uint8_t)value;
}

void frame_write(const Frame *frame, const Inputs *inputs, size_t input, uint64_t address,
                 uint8_t *out) {
  uint64_t seed = 0;
  for (size_t i = 0; i < frame->argument_count; i++)
    seed = hash_mix(seed, *column_cell(&inputs->arguments[i], input * frame->arguments[i].lanes));
  put_garbage(out, frame->input_size, seed);
  for (size_t i = 0; i < frame->argument_count; i++) {
    const Slot *slot = &frame->arguments[i];
    const Column *column = &inputs->arguments[i];
    const uint64_t *cells = column_cell(column, input * slot->lanes);
    for (size_t lane = 0; lane < slot->lanes; lane++)
      put_lane(out + slot->offset, lane * slot->stride, cells + lane * column->words,
               slot->type.width);
    if (type_is_pointer(slot->type))
      memcpy(out + slot->pointer, &(uint64_t){address + slot->offset}, sizeof address);
    else if (!frame->wrapped && type_is_scalar(slot->type) && type_is_int(slot->type))
      put_extension(frame, slot, *cells, out);
  }
}

void frame_read(const Frame *frame, const uint8_t *output, size_t input, Outcome *outcome) {
  for (size_t i = 0; i < frame->result_count; i++) {
    const Slot *slot = &frame->results[i];
    const Column *column = &outcome->results[i];
    const uint8_t *bytes = output + (slot->offset - frame->output_offset);
    unsigned width = slot->type.width;
    uint64_t top = int_mask(width - 64 * (column->words - 1));
    uint64_t *cell = column_cell(column, input * slot->lanes);
    for (size_t lane = 0; lane < slot->lanes; lane++, cell += column->words) {
      size_t bit = lane * slot->stride;
      if (width <= 8)
        cell[0] = bytes[bit / 8] >> bit % 8;
      else
        memcpy(cell, bytes + bit / 8, (width + 7) / 8);
      cell[column->words - 1] &= top;
    }
  }
}

// The names of a value's type, of its bits as integers, and of its lanes in the frame.
typedef struct {
  const char *type, *bits, *carrier;
  bool direct; // it is loaded and stored as it is
} Spelling;

static const char *spell(Arena *arena, Type type) {
  Text text = {.arena = arena};
  llvm_print_type(&text, type);
  return text_string(&text);
}

static Spelling spelling_of(Arena *arena, Type type) {
  unsigned carrier = carrier_width(type);
  return (Spelling){spell(arena, type), spell(arena, type_shaped_like(type_int(type.width), type)),
                    spell(arena, type_shaped_like(type_int(carrier), type)),
                    carrier == type.width || (type_is_scalar(type) && type_is_float(type))};
}

static void print_load(Text *out, const Frame *frame, size_t i) {
  const Slot *slot = &frame->arguments[i];
  Spelling names = spelling_of(out->arena, slot->type);
  text_printf(out, "  %%p%zu = getelementptr <%s16 x i8>, ptr %%in, i64 %zu\n", i,
              frame->scalable ? "vscale x " : "", slot->pointer / GRANULE);
  if (names.direct) {
    text_printf(out, "  %%a%zu = load %s, ptr %%p%zu, align 16\n", i, names.type, i);
    return;
  }
  text_printf(out, "  %%c%zu = load %s, ptr %%p%zu, align 16\n", i, names.carrier, i);
  text_printf(out, "  %%b%zu = trunc %s %%c%zu to %s\n", i, names.carrier, i, names.bits);
  text_printf(out, "  %%a%zu = bitcast %s %%b%zu to %s\n", i, names.bits, i, names.type);
}

static void print_store(Text *out, Spelling names) {
  if (names.direct) {
    text_printf(out, "  store %s %%r, ptr %%out, align 16\n", names.type);
    return;
  }
  text_printf(out, "  %%b = bitcast %s %%r to %s\n", names.type, names.bits);
  text_printf(out, "  %%c = zext %s %%b to %s\n", names.bits, names.carrier);
  text_printf(out, "  store %s %%c, ptr %%out, align 16\n", names.carrier);
}

static const char *extension_word(uint32_t flags) {
  if (flags & LLVM_FLAG_SIGNEXT)
    return " signext";
  return flags & LLVM_FLAG_ZEROEXT ? " zeroext" : "";
}

void frame_print_wrapper(Text *out, const Function *function, const char *name,
                         const char *attributes) {
  Arena *arena = out->arena;
  Frame frame = frame_of(arena, NULL, function, true, 1);
  text_printf(out, "define void @%s(ptr %%in, ptr %%out, ptr %%f) nounwind strictfp%s {\n", name,
              attributes);
  for (size_t i = 0; i < frame.argument_count; i++)
    print_load(out, &frame, i);
  if (function->result_count)
    text_printf(out, "  %%r = call %s %%f(", spell(arena, frame.results[0].type));
  else
    text_add(out, "  call void %f(");
  for (size_t i = 0; i < frame.argument_count; i++)
    text_printf(out, "%s%s%s %%a%zu", i ? ", " : "", spell(arena, frame.arguments[i].type),
                extension_word(frame.arguments[i].flags), i);
  text_add(out, ") strictfp\n");
  if (function->result_count)
    print_store(out, spelling_of(arena, frame.results[0].type));
  text_add(out, "  ret void\n}\n");
}
