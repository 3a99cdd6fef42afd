// Aiming at a focus. Each of its blocks has a few witnesses: cases that ran it. The rarer a block
// is, the more often its witnesses are mutated.
#pragma once

#include "campaign/focus.h"
#include "campaign/pool.h"

typedef struct Witnesses Witnesses;

// Zeroed, it has an empty focus.
typedef struct {
  Focus focus;
  Witnesses *witnesses; // for each block
  size_t busy;          // the most blocks that one job has reached
} Aim;

Aim aim_of(Arena *arena, const Focus *focus);
// Fills some of `picked`, and returns how many: none, until a case of the domain is a witness.
size_t aim_pick(Aim *aim, Arena *scratch, const Domain *domain, Choice *choice, KeptCase **picked,
                size_t room);
// See coverage_begin.
uint16_t aim_rearms(const Aim *aim, size_t cases);
// For all the hits of a job. Returns whether one is in the focus.
bool aim_note_run(Aim *aim, Arena *scratch, const Hits *hits, uint16_t rearms);

// Whether it is worth running a batch again, to learn which case ran the block.
bool aim_wants_case(const FocusBlock *block);
// Only the first of so many cases that ran it was tracked down. The earlier it stood, the more did.
void aim_note_tracked(Aim *aim, const Hit *hit, size_t cases);
bool aim_has_witness(const Aim *aim, const FocusBlock *block);
// Counts the hits of one case. Returns whether one of their blocks wants it as a witness.
bool aim_count(Aim *aim, const Case *subject, const Hit *hits, size_t count);
void aim_add_witness(Aim *aim, KeptCase *kept, const Hit *hits, size_t count);
