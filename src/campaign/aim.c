#include "campaign/aim.h"

enum {
  WITNESSES = 4,
  AIMED_PERCENT = 90,  // of the parents; the others may find new ways in
  TRAPS_PER_CASE = 10, // each costs a fiftieth of what a case does
  QUIET_DIVISOR = 8,   // of the weight of a block that cases also run unchanged
  FEWEST_REARMS = 4,
  ENOUGH_CASES = 256, // of a block, where each has to be tracked down
};

struct Witnesses {
  KeptCase *cases[WITNESSES]; // the first is the smallest so far
  uint64_t added, picks;
  uint64_t untold; // a guess at the cases that ran the block, and are not counted
};

Aim aim_of(Arena *arena, const Focus *focus) {
  return (Aim){*focus, ARENA_NEW(arena, Witnesses, focus->count)};
}

static Witnesses *witnesses_of(const Aim *aim, const FocusBlock *block) {
  return &aim->witnesses[block - aim->focus.blocks];
}

// One of the domain's, from a slot on; or NULL.
static KeptCase *witness_from(const Witnesses *witnesses, size_t slot, const Domain *domain) {
  for (size_t i = 0; i < WITNESSES; i++) {
    KeptCase *kept = witnesses->cases[(slot + i) % WITNESSES];
    if (kept && kept->domain == domain)
      return kept;
  }
  return NULL;
}

size_t aim_pick(Aim *aim, Arena *scratch, const Domain *domain, Choice *choice, KeptCase **picked,
                size_t room) {
  Witnesses **candidates = NULL;
  unsigned *weights = ARENA_NEW(scratch, unsigned, aim->focus.count);
  size_t count = 0;
  for (size_t i = 0; i < aim->focus.count; i++) {
    Witnesses *witnesses = &aim->witnesses[i];
    if (!witness_from(witnesses, 0, domain))
      continue;
    // A block that its witnesses' mutants do not reach again must not take all.
    const FocusBlock *block = &aim->focus.blocks[i];
    uint64_t spent = 16 + block->cases + witnesses->untold + witnesses->picks;
    // Only what the tool changes can be wrong.
    uint64_t divisor = 8 * block->checked >= 7 * block->cases ? 1 : QUIET_DIVISOR;
    weights[count] = 1 + (unsigned)(UINT32_MAX / aim->focus.count / (spent * divisor));
    ARENA_PUSH(scratch, candidates, count, witnesses);
  }
  size_t wanted = count ? (room * AIMED_PERCENT + 99) / 100 : 0;
  for (size_t i = 0; i < wanted; i++) {
    Witnesses *witnesses = candidates[choice_weighted(choice, weights, count)];
    witnesses->picks++;
    picked[i] = witness_from(witnesses, choice_below(choice, WITNESSES), domain);
  }
  return wanted;
}

uint16_t aim_rearms(const Aim *aim, size_t cases) {
  size_t blocks = aim->busy ? aim->busy : MAX(aim->focus.count, (size_t)1);
  return (uint16_t)MIN(FEWEST_REARMS + TRAPS_PER_CASE * cases / blocks, (size_t)UINT16_MAX);
}

bool aim_note_run(Aim *aim, Arena *scratch, const Hits *hits, uint16_t rearms) {
  Focus *focus = &aim->focus;
  uint32_t *counts = ARENA_NEW(scratch, uint32_t, focus->count);
  size_t busy = 0;
  for (const Hit *hit = hits->items; hit < hits->items + hits->count; hit++) {
    FocusBlock *block = focus_block(focus, hit->place);
    if (!block)
      continue;
    uint32_t count = ++counts[block - focus->blocks];
    busy += count == 1;
    block->undercounts |= count > rearms || hit->number == HIT_NO_CASE;
  }
  aim->busy = MAX(aim->busy, busy);
  return busy > 0;
}

bool aim_wants_case(const FocusBlock *block) { return block->cases < ENOUGH_CASES; }

void aim_note_tracked(Aim *aim, const Hit *hit, size_t cases) {
  const FocusBlock *block = focus_block(&aim->focus, hit->place);
  if (block)
    witnesses_of(aim, block)->untold += cases / ((uint64_t)hit->number + 1);
}

bool aim_has_witness(const Aim *aim, const FocusBlock *block) {
  return witnesses_of(aim, block)->cases[0];
}

// Ever more seldom, so that memory grows with the logarithm of the time.
static bool is_due(const FocusBlock *block, const Witnesses *witnesses) {
  return block->cases >> MIN(witnesses->added / 2, (uint64_t)63) > 0;
}

static bool is_smallest(const Witnesses *witnesses, size_t ops) {
  return !witnesses->cases[0] || ops < witnesses->cases[0]->ops;
}

bool aim_count(Aim *aim, const Case *subject, const Hit *hits, size_t count) {
  bool checked = subject->result.inputs > 0 && subject->result.verdict != VERDICT_UNSUPPORTED;
  size_t ops = function_op_count(subject->function);
  bool through = false;
  bool wanted = false;
  for (const Hit *hit = hits; hit < hits + count; hit++) {
    FocusBlock *block = focus_block(&aim->focus, hit->place);
    if (!block)
      continue;
    through = true;
    block->cases++;
    block->checked += checked;
    wanted |= is_due(block, witnesses_of(aim, block)) || is_smallest(witnesses_of(aim, block), ops);
  }
  aim->focus.cases += through;
  aim->focus.checked += through && checked;
  return wanted;
}

void aim_add_witness(Aim *aim, KeptCase *kept, const Hit *hits, size_t count) {
  for (const Hit *hit = hits; hit < hits + count; hit++) {
    const FocusBlock *block = focus_block(&aim->focus, hit->place);
    Witnesses *witnesses = block ? witnesses_of(aim, block) : NULL;
    if (witnesses && is_smallest(witnesses, kept->ops))
      witnesses->cases[0] = kept;
    else if (witnesses && is_due(block, witnesses))
      witnesses->cases[1 + witnesses->added++ % (WITNESSES - 1)] = kept;
  }
}
