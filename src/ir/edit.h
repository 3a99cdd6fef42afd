// Changes to a function that the reducer and the mutator share. They may leave it invalid.
#pragma once

#include "ir/function.h"

// All users of `old`, the results among them, get `value`.
void edit_replace_uses(Function *function, Value old, Value value);
// Every value of one element type gets another. Constants and hints keep their value or, with
// `scale`, their place in the type's range: the largest number stays the largest.
void edit_retype(Function *function, Type from, Type to, bool scale);
// Every value of one shape gets another. Constants keep their lanes from `lane` on.
void edit_reshape(Function *function, Type from, Type to, size_t lane);
// Puts a node before `place`, and renumbers the values from there on.
void edit_insert(Function *function, Value place, const Node *node);
// Drops the ops from `first` up to `end`, which nothing else uses. Arguments and constants stay.
void edit_remove(Function *function, Value first, Value end);
// Whether retyping and reshaping apply to the node.
static inline bool edit_applies(const Node *node) {
  return !(node->flags & FLAG_IMMEDIATE) && type_is_plain(node->type);
}
// For a copy of `old` whose integers went `from` these types `to` those, both sorted by width.
// A constant that was one of the old widths, or the gap between two, as the amount of a shift often
// is, becomes the same of the new ones.
void edit_follow_widths(const Function *old, Function *function, const Type *from, const Type *to,
                        size_t count);
