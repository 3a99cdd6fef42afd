// Private to src/semantics: the state in which a Program is made.
#pragma once

#include "semantics/expand.h"
#include "semantics/program.h"

typedef struct SiteFinder SiteFinder;

struct Lowering {
  const Function *source;
  Function *code;
  Value *places;      // see Program.places
  bool *used;         // for each node of the source
  size_t copies;      // of nodes that were lowered once more
  Value origin;       // the node of the source that is being lowered
  SiteFinder *finder; // NULL if no sites are wanted
};

// Adds a primitive or an op with a function of its own, and the sites around it.
Value lowering_emit(Lowering *lowering, Node node);

// sites.c

SiteFinder *sites_begin(Arena *arena, Program *program);
// The value, settled if it may be undef.
Value sites_settle(Lowering *lowering, Value value);
// Whether it may depend on an undef that no freeze pins down.
bool sites_wavers(const Lowering *lowering, Value value);
Value sites_hand_out(Lowering *lowering, Value result);
Value sites_emit(Lowering *lowering, Node node);
