// The rows of the SVE intrinsics, and the types that a register holds.
#pragma once

#include "dialects/sve/predicates.h"
#include "dialects/sve/sve.h"

enum { SVE_GRANULE = 128 }; // the bits of a vector at a vscale of 1

// One input's lanes of one value. No lane is wider than 64 bits.
typedef struct {
  size_t count;
  uint64_t *bits;
  uint8_t *states;
  const Type *type;
} SveLanes;

// An intrinsic on one input. `out` is zeroed.
typedef struct {
  const Evaluator *evaluator;
  unsigned code; // Op.code
  SveLanes in[3];
  SveLanes out;
} SveCall;

typedef void SveSemantics(const SveCall *call);

// What T may be, of the types that the verifier takes, for an instruction to exist.
typedef enum {
  TAKES_PACKED,   // lanes that fill a register
  TAKES_NARROW,   // those, but for 64-bit lanes
  TAKES_REGISTER, // unpacked ones too
  TAKES_PREDICATE,
  TAKES_SVBOOL,
  TAKES_EITHER, // a predicate, or packed lanes
} SveTakes;

// What an intrinsic does: each is the function of that name below.
typedef enum {
  DOES_COMPARE,
  DOES_COMPARE_FLOAT,
  DOES_PTRUE,
  DOES_COUNT_LANES,
  DOES_WHILE,
  DOES_REINTERPRET,
  DOES_LOGIC,
  DOES_BREAK,
  DOES_BREAK_MERGING,
  DOES_BREAK_PROPAGATED,
  DOES_BREAK_NEXT,
  DOES_SET_FIRST,
  DOES_FIND_NEXT,
  DOES_TEST,
  DOES_COUNT,
  DOES_SPLAT,
  DOES_SPLAT_MERGING,
  DOES_SPLAT_GRANULE,
  DOES_INDEX,
  DOES_SELECT,
  DOES_PERMUTE,
  DOES_LAST,
  DOES_LAST_OR,
  DOES_REDUCE,
  DOES_SUM,
  DOES_REDUCE_FLOAT,
  DOES_SUM_IN_ORDER,
} SveDoes;

enum { OP_SVE = 1 << OP_DIALECT_SHIFT };

// Op.detail of an op with the trait OP_SVE.
typedef struct {
  LlvmOp llvm;
  SveDoes does;
  SveTakes takes;
} SveOp;

extern const Op sve_ops[93];

// NULL for any other op.
const SveOp *sve_detail(const Op *op);
bool sve_takes(SveTakes takes, Type type);
// Whether the intrinsic has an instruction for this T.
bool sve_suits(const Op *op, Type t);

// 2, 4, 8 or 16 for a scalable vector with that many lanes in a granule; else 0.
unsigned sve_register_lanes(Type type);
static inline bool sve_is_predicate(Type type) {
  return type.scalable && type_is_int(type) && type.width == 1;
}
static inline Type sve_predicate_type(unsigned lanes) {
  return type_vector(type_int(1), lanes, true);
}

// The meanings. Each comment gives the operands, then what Op.code is.
SveSemantics sve_compare;       // (mask, a, b): a predicate; b may have 64-bit lanes
SveSemantics sve_compare_float; // (mask, a, b): a predicate, with any COMPARE_ABSOLUTE
enum { COMPARE_ABSOLUTE = 32 };

SveSemantics sve_ptrue;       // (pattern)
SveSemantics sve_count_lanes; // (pattern): the lanes in a granule
SveSemantics sve_while;       // (from, limit): a predicate
SveSemantics sve_reinterpret; // (predicate)
SveSemantics sve_logic;       // (mask, a, b): a truth table, whose bit 2a + b is the result
enum { LOGIC_NOR = 1, LOGIC_BIC = 4, LOGIC_EOR = 6, LOGIC_NAND = 7 };
enum { LOGIC_AND = 8, LOGIC_ORN = 13, LOGIC_ORR = 14 };
SveSemantics sve_break;            // (mask, a): BREAK_
SveSemantics sve_break_merging;    // (inactive, mask, a): BREAK_
SveSemantics sve_break_propagated; // (mask, previous, a): BREAK_
enum { BREAK_AFTER, BREAK_BEFORE };
SveSemantics sve_break_next; // (mask, previous, a)
SveSemantics sve_set_first;  // (mask, a)
SveSemantics sve_find_next;  // (mask, a)
SveSemantics sve_test;       // (mask, a): TEST_
enum { TEST_ANY, TEST_FIRST, TEST_LAST };
SveSemantics sve_count; // (mask, a)

SveSemantics sve_splat;         // (scalar)
SveSemantics sve_splat_merging; // (inactive, mask, scalar)
SveSemantics sve_splat_granule; // (a, index)
SveSemantics sve_index;         // (start, step)
SveSemantics sve_select;        // (mask, a, b)
SveSemantics sve_permute;       // (a, b) or (a): PERMUTE_, plus 1 for the second of a pair
enum { PERMUTE_ZIP = 0, PERMUTE_UNZIP = 2, PERMUTE_TRANSPOSE = 4, PERMUTE_UNPACK = 6 };
enum { PERMUTE_REVERSE = 8 };
SveSemantics sve_last;         // (mask, a): 1 for the lane after the last active one
SveSemantics sve_last_or;      // (mask, fallback, a): likewise
SveSemantics sve_reduce;       // (mask, a): an IntOp
SveSemantics sve_sum;          // (mask, a): CAST_
SveSemantics sve_reduce_float; // (mask, a): EXTREME_, or 0 for a sum
SveSemantics sve_sum_in_order; // (mask, start, a)

// What the lanes that a mask makes active, and the mask itself, pass on to a result that depends
// on them all: see eval_taint.
uint8_t sve_taint_active(const SveLanes *mask, const SveLanes *lanes);
// One past the last lane that is set; 0 if none is.
size_t sve_active_end(const SveLanes *mask);

// LLVM's own intrinsics that exist for SVE's sake. They take any vector type.
void sve_active_lane_mask(Evaluator *evaluator, const Node *node, Column *out);
