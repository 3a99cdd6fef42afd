// Private to src/semantics: the state in which a Program is made.
#pragma once

#include "semantics/expand.h"
#include "semantics/program.h"

typedef struct SiteFinder SiteFinder;

// The function that is being lowered, or one that it calls.
typedef struct {
  const Function *function;
  const Node *call; // with its operands in the code; NULL for the outermost
  Value *places;    // see Program.places
  bool *used;       // for each node
  bool *chooses;    // for each node: whether it makes a choice beside reading undef
  size_t arguments; // that have been lowered
} Scope;

struct Lowering {
  Program *program;
  Function *code;
  Scope *scope;
  Value origin;       // the node of Program.source that is being lowered
  size_t copies;      // of nodes that were lowered once more
  SiteFinder *finder; // NULL if no sites are wanted
  Node *observed;     // loads that run last: see expand_observe
  size_t observed_count;
};

// program.c

// Adds a primitive or an op with a function of its own, and the sites around it.
Value lowering_emit(Lowering *lowering, Node node);
Value lowering_add(Lowering *lowering, const Op *op, Type type, size_t count,
                   const Value *operands);
// One node of the present scope, whose operands have been lowered.
Value lowering_node(Lowering *lowering, Value value);
// All of a function. Sets `results`, as many as it has.
void lowering_body(Lowering *lowering, Scope *scope, Value *results);

// lower_blocks.c

// The blocks of the present scope.
void lowering_blocks(Lowering *lowering, Value *results);
// These take a node whose operands are in the code.
Value lowering_call(Lowering *lowering, Node call);

// lower_members.c

// Whether the node gives or stores an aggregate.
bool lowering_has_members(const Lowering *lowering, const Node *node);
// Such a node, member by member.
Value lowering_members(Lowering *lowering, Node node);
// PRIM_MEMBER or PRIM_SET_MEMBER.
Value lowering_access(Lowering *lowering, const Node *node);
// Appends what others can see of a value: each member, and of a pointer its PRIM_ADDRESS.
void lowering_leaves(Lowering *lowering, Value value, Value **leaves, size_t *count);

// sites.c

SiteFinder *sites_begin(Arena *arena, Program *program);
// The value, settled if it may be undef.
Value sites_settle(Lowering *lowering, Value value);
// Whether it may depend on an undef that no freeze pins down.
bool sites_wavers(const Lowering *lowering, Value value);
Value sites_hand_out(Lowering *lowering, Value result);
Value sites_emit(Lowering *lowering, Node node);
