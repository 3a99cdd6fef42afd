// A linear scan. A virtual register gets its place where it is first written and frees it where it
// is last read, so a result may take the place of an operand.
#include "dialects/sve/allocate.h"

enum { PREDICATE_REGISTERS = 16, PREDICATES_PER_VECTOR = 8 };

// The procedure call standard lets a function change x0-x17, z0-z7, z24-z31 and p0-p3. It may use
// the other predicates too if it restores them.
static const uint32_t usable[] = {
    [BANK_X] = 0x3FFFF, [BANK_Z] = 0xFF0000FF, [BANK_P] = 0xFFFF, [BANK_P_LOW] = 0xFF};
static const uint32_t preserved_predicates = 0xFFF0;
static const uint32_t scarce_predicates = 0xF0; // left for those that must govern

typedef struct {
  SveBank bank;
  unsigned place;
  size_t end; // one past the last instruction that names it
} Interval;

typedef struct {
  Interval *intervals;
  uint32_t taken[BANK_P + 1];
  uint32_t predicates_used;
} Allocator;

static uint32_t *taken_of(Allocator *allocator, const Interval *interval) {
  return &allocator->taken[MIN(interval->bank, BANK_P)];
}

static Interval *find_intervals(Arena *arena, const SveBody *body) {
  Interval *intervals = ARENA_NEW(arena, Interval, body->virtual_count);
  for (size_t i = 0; i < body->virtual_count; i++)
    intervals[i] = (Interval){.bank = body->virtuals[i].bank, .place = body->virtuals[i].argument};
  for (size_t i = 0; i < body->count; i++) {
    for (SveSlot slot = 0; slot < SLOT_COUNT; slot++) {
      SveBank bank = sve_bank(body->instructions[i].opcode, slot);
      if (bank == BANK_NONE)
        continue;
      Interval *interval = &intervals[body->instructions[i].registers[slot]];
      interval->end = i + 1;
      interval->bank = MAX(interval->bank, bank);
    }
  }
  if (body->result != REGISTER_NONE)
    intervals[body->result].end = SIZE_MAX;
  return intervals;
}

static bool place(Allocator *allocator, Interval *interval) {
  uint32_t *taken = taken_of(allocator, interval);
  uint32_t available = usable[interval->bank] & ~*taken;
  if (interval->bank == BANK_P && (available & ~scarce_predicates))
    available &= ~scarce_predicates;
  if (!available)
    return false;
  interval->place = (unsigned)__builtin_ctz(available);
  *taken |= 1U << interval->place;
  if (interval->bank >= BANK_P)
    allocator->predicates_used |= 1U << interval->place;
  return true;
}

static bool assign(Allocator *allocator, SveInstruction *instruction, size_t position) {
  for (SveSlot slot = SLOT_COUNT; slot-- > 0;) {
    if (sve_bank(instruction->opcode, slot) == BANK_NONE)
      continue;
    Interval *interval = &allocator->intervals[instruction->registers[slot]];
    if (interval->place == REGISTER_NONE && !place(allocator, interval))
      return false;
    instruction->registers[slot] = interval->place;
    if (interval->end == position + 1)
      *taken_of(allocator, interval) &= ~(1U << interval->place);
  }
  return true;
}

static SveInstruction move_to_result(const Interval *result) {
  static const SveOpcode moves[] = {
      [BANK_X] = SVE_MOV_X, [BANK_Z] = SVE_MOV_Z, [BANK_P] = SVE_MOV_P, [BANK_P_LOW] = SVE_MOV_P};
  return (SveInstruction){.opcode = moves[result->bank],
                          .registers = {[SLOT_N] = result->place, [SLOT_M] = result->place}};
}

// Stores or loads each predicate of a set.
static SveInstruction *transfer(SveInstruction *next, SveOpcode opcode, uint32_t predicates) {
  for (int32_t offset = 0; predicates; predicates &= predicates - 1, offset++)
    *next++ = (SveInstruction){
        .opcode = opcode, .registers = {(unsigned)__builtin_ctz(predicates)}, .immediate = offset};
  return next;
}

bool sve_allocate(Arena *arena, const SveBody *body, SveCode *code, Error *error) {
  enum { FRAME = 1 + PREDICATE_REGISTERS };
  Allocator allocator = {.intervals = find_intervals(arena, body)};
  for (size_t i = 0; i < body->virtual_count; i++) {
    const Interval *interval = &allocator.intervals[i];
    if (interval->place != REGISTER_NONE && interval->end > 0)
      *taken_of(&allocator, interval) |= 1U << interval->place;
  }
  // The prologue is known last, so the body starts after room for the longest.
  SveInstruction *first = ARENA_NEW(arena, SveInstruction, body->count + 2 * (size_t)FRAME + 2);
  first += FRAME;
  SveInstruction *next = first;
  for (size_t i = 0; i < body->count; i++) {
    *next = body->instructions[i];
    if (!assign(&allocator, next++, i))
      return error_set(error, "more live values than registers");
  }
  if (body->result != REGISTER_NONE && allocator.intervals[body->result].place != 0)
    *next++ = move_to_result(&allocator.intervals[body->result]);
  uint32_t saved = code->variant_pcs ? allocator.predicates_used & preserved_predicates : 0;
  if (saved) {
    int count = __builtin_popcount(saved);
    int vectors = (count + PREDICATES_PER_VECTOR - 1) / PREDICATES_PER_VECTOR;
    first -= count + 1;
    *first = (SveInstruction){.opcode = SVE_ADDVL_SP, .immediate = -vectors};
    transfer(first + 1, SVE_STR_P, saved);
    next = transfer(next, SVE_LDR_P, saved);
    *next++ = (SveInstruction){.opcode = SVE_ADDVL_SP, .immediate = vectors};
  }
  *next++ = (SveInstruction){.opcode = SVE_RET};
  code->instructions = first;
  code->count = (size_t)(next - first);
  return true;
}
