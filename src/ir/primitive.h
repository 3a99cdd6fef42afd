// The primitives: all that the evaluator and the solver interpret. An op's row either names one,
// with Op.code as its parameter, or expands into several (semantics/expand.h).
//
// Unless said otherwise, a primitive works lane by lane, and a poison operand gives poison.
#pragma once

#include "num/float.h"

typedef enum {
  PRIM_NONE,

  // Integers. They honour nsw, nuw, exact, disjoint, nneg, samesign and saturate.
  PRIM_INT,       // an IntOp with one or two operands; a shift amount may have any width
  PRIM_COMPARE,   // by node_predicate
  PRIM_RESIZE,    // CAST_
  PRIM_OVERFLOWS, // whether INT_ADD, INT_SUB or INT_MUL wraps, perhaps with OVERFLOW_SIGNED

  // Floats. They honour the fast-math flags and Node.latitude. A scalar goes to every lane.
  PRIM_FLOAT,         // a FloatOp, but for FLOAT_ROUND
  PRIM_MULADD,        // fused or not
  PRIM_ROUND,         // ROUNDS_
  PRIM_EXTREME,       // EXTREME_
  PRIM_FLOAT_COMPARE, // by node_predicate and OP_SIGNALLING
  PRIM_CONVERT,       // CONVERT_
  PRIM_INT_TO_FLOAT,  // CAST_
  PRIM_FLOAT_TO_INT,  // ROUNDS_
  PRIM_NEGATE,
  PRIM_ABS,
  PRIM_COPYSIGN,
  PRIM_CLASS, // whether the FloatClass is in a set: the second operand, or else Op.code

  // Faults and choices. Without a choice to follow (see Choices), the last three give a set.
  PRIM_FAULT_IF, // (condition, value): the value, or where the condition holds the Fault in Op.code
  PRIM_DEFINED,  // the value; undefined behaviour if it is poison or undef
  PRIM_FREEZE,   // poison and undef become some value
  PRIM_SETTLE,   // undef becomes some value; poison stays
  PRIM_PICK,     // one of the floats that the operand stands for: see PICK_

  // Moving lanes. Only the first of these works lane by lane.
  PRIM_SELECT,  // (condition, a, b); the condition may be a scalar
  PRIM_BITCAST, // between any two types of one size; lane 0 is in the lowest bits
  // The lanes of all operands, one after the other, and over again until the result is full: a
  // copy, a splat or a composite.
  PRIM_CONCATENATE,
  // (vector, index): the result's lanes from the index on, which counts in vscales if the result is
  // scalable.
  PRIM_EXTRACT,
  PRIM_INSERT,  // (vector, part, index), likewise
  PRIM_SHUFFLE, // (a, b, mask); an unknown lane of the mask is out of range
  PRIM_REVERSE,
  PRIM_STEP,   // (): each lane's own number
  PRIM_REDUCE, // (vector): all lanes, combined by an IntOp

  // Memory. Sizes and offsets are in bytes. Node.alignment is a promise about an access.
  PRIM_OBJECT, // (): a pointer to a Node.pointee of fresh undef bytes
  PRIM_OFFSET, // (pointer, i64). FLAG_INBOUNDS, FLAG_NSW, FLAG_NUW and an alignment may make it
               // poison
  PRIM_LOAD,   // (pointer)
  PRIM_STORE,  // (value, pointer)
  PRIM_COPY,   // (to, from, size): COPY_
  PRIM_FILL,   // (to, i8, size); with no size, up to the end of the object
  PRIM_CALL,   // (arguments..), then any replies: see Symbol

  // Control flow and aggregates: see flow.h.
  PRIM_LABEL,
  PRIM_JUMP,
  PRIM_BRANCH, // on poison it is undefined behaviour, unless its Op.code is FAULT_SKIP
  PRIM_SWITCH,
  PRIM_UNREACHABLE,
  PRIM_GROUP, // (members..): an aggregate. In a Program it only names them, and computes nothing

  // These are only in a Program.
  PRIM_POINTER_COMPARE, // what PRIM_COMPARE becomes
  PRIM_ADDRESS,         // (pointer): an i64, by ADDRESS_
  PRIM_HALT,            // ends a block, and the run
  PRIM_SLOT,            // a variable, which phis and returns become
  PRIM_SET,             // (value, slot)
  PRIM_GET,             // (slot)

  // These never are.
  PRIM_RETURN,
  PRIM_PHI,
  PRIM_MEMBER,     // (aggregate, constant indices..)
  PRIM_SET_MEMBER, // (aggregate, value, constant indices..)
  PRIM_STRUCTURE,
  PRIM_COUNT
} Primitive;

enum { CAST_UNSIGNED, CAST_SIGNED };
enum { COPY_APART, COPY_OVERLAPPING }; // the first allows only the very same bytes to overlap
// What the function's caller can tell of a pointer, or a number that depends on where objects lie.
enum { ADDRESS_AS_RESULT, ADDRESS_AS_NUMBER };
enum { OVERFLOW_SIGNED = 1 << 8 };
enum { CONVERT_ROUNDS, CONVERT_EXTENDS }; // an extension that loses something is disputed

// MAXIMUM or not, with one way to treat NaNs.
enum {
  EXTREME_MAXIMUM = 1,
  EXTREME_PROPAGATE = 2,   // IEEE 754-2019 minimum: any NaN wins, and -0 < +0
  EXTREME_NUMBER = 4,      // minnum: a number wins over a quiet NaN; either zero
  EXTREME_NUMBER_2019 = 8, // minimumNumber: a number wins over any NaN, and -0 < +0
  EXTREME_CONTESTED = 16,  // not every release of the specification has minnum's freedoms
};

// How to round, and what is said of inexact.
enum {
  ROUNDS_BY_NODE = ROUND_COUNT, // else a Rounding
  ROUNDS_MASK = 7,
  ROUNDS_SIGNED = 8,
  ROUNDS_INEXACT_REQUIRED = 16,
  ROUNDS_INEXACT_FORBIDDEN = 32, // with neither, it is optional
  ROUNDS_UNSPECIFIED = 64,       // out of range gives some value, not FaultRules.on_conversion
  ROUNDS_SATURATED = 128,        // as FLAG_SATURATE: out of range clamps, and a NaN gives 0
};

// Op.code of PRIM_PICK.
enum {
  PICK_ZERO = 1,      // a zero stands for both zeros
  PICK_CONTESTED = 2, // to take the other of two values is disputed, unless it is operand 1's zero
};
// The choice for one of its lanes. A free NaN becomes the default one, or takes the payload of the
// first NaN among the further operands.
enum { PICKS_OTHER = 1, PICKS_NEGATIVE = 2, PICKS_PAYLOAD = 4, PICK_BITS = 3 };

// Node.latitude: what a float op may give beside its IEEE result. See semantics/loose.h.
enum {
  LATITUDE_NAN = 1 << 0, // anything, if it takes or gives a NaN
  LATITUDE_INFINITY = 1 << 1,
  LATITUDE_SUBNORMAL = 1 << 2,
  LATITUDE_ROUNDING = 1 << 3, // either neighbour of an inexact result
  LATITUDE_ZERO = 1 << 4,     // either zero; anything where an operand's sign of zero would show
  LATITUDE_SHOWS_SIGN = 1 << 5,
  LATITUDE_RECIPROCAL = 1 << 6, // a division may be a product with a rounded reciprocal
  // Its part in a chain of arithmetic.
  LATITUDE_ROUNDS = 1 << 7,   // it may be merged into a later op
  LATITUDE_MERGES = 1 << 8,   // it may merge earlier ones into itself
  LATITUDE_COMPOUND = 1 << 9, // it is several steps in no set order
  LATITUDE_PRECISE = 1 << 10, // it forbids merging, which a neighbour may still allow
  // What follows from those.
  LATITUDE_ONLY_TAME = 1 << 11,
  LATITUDE_CONTESTED = 1 << 12,
};

// What an op gives when its precondition does not hold.
typedef enum {
  FAULT_POISON,
  FAULT_UNDEF,
  FAULT_UB,
  FAULT_SKIP, // the specification does not say: the input is not judged
  FAULT_NONE, // for a shift in an expansion: the result is 0
} Fault;

// Op.rules. A zero divisor and MIN / -1 are always undefined behaviour.
typedef struct {
  Fault on_flag;           // nsw, nuw, exact, nnan, .. is violated
  Fault on_shift;          // by the width or more
  Fault on_conversion;     // float to integer, out of range
  Fault on_remainder_wrap; // MIN rem -1
  Fault on_lane;           // a lane's index is out of range: poison or undef
  bool pins_undef;         // what is computed from an undef is the same at each use
} FaultRules;
