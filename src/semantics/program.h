// A function lowered to primitives: what the evaluator and the solver interpret. An op with an
// `evaluate` or a `lane` function stays as it is.
//
// Calls of defined functions are inlined, and an aggregate is its members. If there are blocks, all
// inputs run the nodes before the first jump together; the blocks follow in reverse postorder, and
// the last has no terminator. Phis have become slots.
#pragma once

#include "ir/dialect.h"
#include "ir/flow.h"

// A place where a free choice is made: a PRIM_FREEZE, a PRIM_SETTLE or a PRIM_PICK.
typedef struct {
  Value value;  // in Program.code
  Value origin; // in Program.source; VALUE_NONE where a result is handed out
  Type type;    // of the choice
  // Each use of a value that depends on an undef may see another, and so may each trip of a loop.
  // If that can show, one choice here gives only some of the behaviours.
  bool repeats;
} ChoiceSite;

// The FLAGS_LOOSE that some code grants, counting a merge by Node.latitude as FLAG_REASSOC. Which
// ops meet through a variable or through memory is only guessed, so that counts as possible.
typedef struct {
  uint32_t sure, possible;
} Grants;

typedef struct {
  const Function *source; // with blocks in the place of any structure
  const Function *code;
  // For each node of `source`, its value in `code`, or VALUE_NONE; NULL if they are the same.
  const Value *places;
  // Each PRIM_OBJECT has its number in Node.spelling. The arguments' come first, and 0 is null's.
  uint32_t object_count;
  bool has_blocks;
  Grants loose;
  ChoiceSite *sites; // in the order of `code`; only program_with_choices lists them
  size_t site_count;
  bool wavers; // with them: a result may depend on an undef that no freeze pins down
} Program;

// In a Program, a pointer is two words: an address, and the number of the object that it came from.
static inline Type type_address(void) { return (Type){.element = ELEMENT_MEMORY, .width = 128}; }

// For a valid function with no obstacle.
Program program_of(Arena *arena, const Function *function);
// The same, with a site wherever a primitive has a free choice, so that it can be made.
Program program_with_choices(Arena *arena, const Function *function);

// Whether trying each choice here tells more of all that the program may do than its sets do.
static inline bool site_can_narrow(const Program *program, const ChoiceSite *site) {
  return !site->repeats && site->origin != VALUE_NONE &&
         program->code->nodes[site->value].op->primitive != PRIM_PICK;
}

// Whether a result of `after` may differ from use to use where `before` has frozen a choice. Sets
// of values do not show that.
static inline bool program_may_thaw(const Program *before, const Program *after) {
  for (size_t i = 0; i < before->site_count && after->wavers; i++)
    if (before->code->nodes[before->sites[i].value].op->primitive == PRIM_FREEZE)
      return true;
  return false;
}
