// What the core knows of an operation: one row in its dialect's table.
#pragma once

#include "ir/primitive.h"
#include "ir/type.h"

typedef uint32_t Value;
typedef struct Node Node;
typedef struct Column Column;
typedef struct Evaluator Evaluator;
typedef struct Expansion Expansion;
typedef struct LaneCall LaneCall;
typedef struct Generator Generator;

// Node.flags. The evaluator gives the first two groups their meaning.
enum {
  FLAG_NSW = 1 << 0,
  FLAG_NUW = 1 << 1,
  FLAG_EXACT = 1 << 2,
  FLAG_DISJOINT = 1 << 3,
  FLAG_NNEG = 1 << 4,
  FLAG_SAMESIGN = 1 << 5,
  FLAG_SATURATE = 1 << 6, // a conversion to an integer clamps

  FLAG_NNAN = 1 << 7,
  FLAG_NINF = 1 << 8,
  FLAG_NSZ = 1 << 9,
  FLAG_ARCP = 1 << 10,
  FLAG_CONTRACT = 1 << 11,
  FLAG_AFN = 1 << 12,
  FLAG_REASSOC = 1 << 13,

  FLAG_NOUNDEF = 1 << 14,   // on an argument: poison there is undefined behaviour
  FLAG_IMMEDIATE = 1 << 15, // on a constant: part of its user (a mask, a pattern), never retyped

  FLAG_DIALECT_SHIFT =
      16, // this bit and those above are the dialect's, named in Dialect.flag_names

  // Nodes that cannot have the first group use its bits for these.
  FLAG_INBOUNDS = FLAG_EXACT,    // on PRIM_OFFSET: both pointers lie in their object or at its end
  FLAG_UNREAD = FLAG_DISJOINT,   // on a pointer argument: nothing is loaded through it
  FLAG_UNWRITTEN = FLAG_NNEG,    // nothing is stored
  FLAG_REPLIES = FLAG_IMMEDIATE, // on an argument: see Symbol

  FLAGS_WRAP = FLAG_NSW | FLAG_NUW,
  FLAGS_LOOSE = FLAG_ARCP | FLAG_CONTRACT | FLAG_AFN | FLAG_REASSOC,
  FLAGS_FAST = FLAG_NNAN | FLAG_NINF | FLAG_NSZ | FLAGS_LOOSE,
};

// "nsw", "nuw", .., by bit number.
extern const char *const flag_names[FLAG_DIALECT_SHIFT];

// A predicate is a set of Relations, with this bit for signed integers. The 16 float predicates
// have the numbers that LLVM gives them.
enum { PREDICATE_SIGNED = 16, PREDICATE_COUNT = 24 };

// "eq", "slt", ..; NULL where there is no such predicate.
extern const char *const int_predicate_names[PREDICATE_COUNT];
// "false", "oeq", .., "true".
extern const char *const float_predicate_names[PREDICATE_COUNT];
// The predicate that gives the same with the operands swapped.
unsigned predicate_mirror(unsigned predicate);

// Op.leads: what the element of the lead type may be.
enum {
  LEAD_INT = 1 << ELEMENT_INT,
  LEAD_INDEX = 1 << ELEMENT_INDEX,
  LEAD_FLOAT = 1 << ELEMENT_FLOAT,
  LEAD_BOOL = 1 << ELEMENT_BOOL,
  LEAD_ANY = LEAD_INT | LEAD_INDEX | LEAD_FLOAT | LEAD_BOOL,
};

// Op.traits.
enum {
  OP_COMMUTATIVE = 1 << 0,
  OP_INT_PREDICATE = 1 << 1, // Node.predicate counts; without these two, a compare's is Op.code
  OP_FLOAT_PREDICATE = 1 << 2,
  OP_ROUNDING = 1 << 3,    // Node.rounding may be set
  OP_EXCEPTIONS = 1 << 4,  // Node.exceptions may be set
  OP_TWO_RESULTS = 1 << 5, // see Node.result
  OP_EFFECT = 1 << 6,      // stays though its result is unused
  OP_CONTEXT = 1 << 7,     // mostly sets the scene: in a signature only if nothing else is
  OP_SIGNALLING = 1 << 8,  // a float compare that raises invalid on any NaN
  OP_QUIET_BITS = 1 << 9,  // moves or reads a float's bits, and can raise nothing
  OP_MOVES = 1 << 10,      // its expansion only moves lanes, so an undef stays one
  OP_FLOW = 1 << 11,       // one of the core's ops for control flow
  OP_TERMINATOR = 1 << 12,
  OP_ONLY_VALID = 1 << 13, // no fault is planted in it, as its printer cannot spell one
  // A printer may repeat it in each user, so it counts only through those. With one operand it is
  // that operand under another name.
  OP_INLINE = 1 << 14,
  OP_VSCALE = 1 << 15,   // depends on the vector length, though no type shows it
  OP_DIALECT_SHIFT = 16, // this bit and those above are the dialect's
};

// Op.form tells the generator what to try, as "result=operands"; the dialect's verifier has the
// last word. An op with two results lists both before the '='. The first T among the operands is
// the lead, and the other letters are relative to its type:
//
//   T the same type                  U the same, with any signedness
//   B a boolean in T's shape         C that, or a scalar boolean
//   I any integer in T's shape       F any float in T's shape
//   W wider than T, of its kind      N narrower than T, of its kind
//   X T's width, integer or float    D index for an integer T, and an integer for an index
//   E T's element                    S a shift amount: as U, mostly a constant below the width
typedef struct Op {
  const char *name;
  const char *form; // NULL if `build` makes it, or if it is never generated
  unsigned leads;
  // The meaning is one primitive, or else an expansion into several. An op that fits neither has a
  // function, over whole columns or lane by lane, and never reaches the solver. `expand` comes
  // first, and may fall back on the others. With none of the four, the op is verified, not
  // evaluated.
  Primitive primitive;
  Value (*expand)(Expansion *x);
  void (*evaluate)(Evaluator *evaluator, const Node *node, Column *out);
  void (*lane)(LaneCall *call);
  const FaultRules *rules; // NULL: poison, but for MIN rem -1, which is undefined behaviour
  unsigned code;           // for the meaning: an IntOp, a FloatOp, a predicate, ..
  uint32_t flags;          // that it may carry
  unsigned traits;
  const char *family;  // ops that one compiler fault tends to share; NULL: the op's own name
  const char *inverse; // the name of the op that undoes it
  unsigned weight;     // in generation; 0 is the usual, 10
  unsigned needs;      // target features, as bits of the dialect's choosing: see Step.provides
  // For ops that no form describes: sets the type and the operands of `node`, using Generator.last
  // if it can. False if it cannot be made here. A row that stands for several nodes, as a loop
  // does, adds them itself and clears Node.op.
  bool (*build)(Generator *generator, Node *node);
  const void *detail;  // the dialect's: an opcode, a type rule, a spelling
  const char *upgrade; // the name of the op that a newer release's reader turns it into
} Op;

typedef struct {
  const Op *ops;
  size_t count;
} OpTable;

// The nodes that every dialect has. op_unknown stands for an op that a parser skipped, so that its
// users can still be verified.
extern const Op op_argument, op_constant, op_unknown;

const FaultRules *op_rules(const Op *op);
static inline bool op_has_meaning(const Op *op) {
  return op->primitive || op->expand || op->evaluate || op->lane;
}
// Whether its meaning runs under the driver in semantics/lane.h.
static inline bool op_is_on_floats(const Op *op) {
  return op->lane || (op->primitive >= PRIM_FLOAT && op->primitive <= PRIM_CLASS);
}
static inline bool op_is_lanewise(const Op *op) {
  return op->lane || (op->primitive >= PRIM_INT && op->primitive <= PRIM_SELECT);
}
// Memory, calls, control flow and aggregates.
static inline bool op_is_structural(const Op *op) { return op->primitive >= PRIM_OBJECT; }
static inline const char *op_family(const Op *op) { return op->family ? op->family : op->name; }
// The table of the predicates that the op takes, or NULL if it takes none.
const char *const *op_predicate_names(const Op *op);
// Whether two different ops take the same operands and attributes.
bool op_can_replace(const Op *op, const Op *old);
