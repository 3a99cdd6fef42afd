// A shape, read into the form that is matched.
#pragma once

#include "triage/known.h"

// A set of ops that may hold too many. It rules out most shapes before any matching. Its bits
// come from addresses and differ from run to run, so it must decide nothing else.
typedef unsigned __int128 OpMask;

typedef struct {
  OpMask mask;
  const Op **ops; // none for a leaf
  size_t op_count;
  char constant; // its class, or 0
  uint32_t predicates, flags;
  unsigned modes;
  Type element;
  bool any_element;
  const char *shape;
  size_t operand_count;
  uint8_t operands[NODE_MAX_OPERANDS];
} PatternNode;

struct Pattern {
  const char *signature;
  Kind kind;
  Blame blame;
  bool predicts_failure; // it was seen under this very command, or one that it includes
  bool costly;           // and it spoils the batch that it is in
  PatternNode *nodes;
  size_t count;
};
