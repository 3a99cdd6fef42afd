// LLVM's textual IR, as its dialects share it: functions with at most one result, on scalars, fixed
// and scalable vectors, aggregates and `ptr` (type_memory). Branches are the core's: see flow.h.
//
// An instruction's Op.name is its keyword. An intrinsic's is its callee without the type suffixes:
// "llvm.fabs". Op.detail points to an LlvmOp, from which the parser, the printer and the verifier
// learn all that they need, so a dialect adds an intrinsic with one row:
//
//   {.name = "llvm.aarch64.sve.cmpeq", .evaluate = .., .build = ..,
//    .detail = LLVM_OP(.types = "B=BTT", .t = LLVM_INT | LLVM_SCALABLE)}
#pragma once

#include "ir/dialect.h"
#include "ir/flow.h"

typedef enum {
  LLVM_CALL,      // call T @NAME.SUFFIXES(T a, ..), then any predicate, rounding and exceptions
  LLVM_BINARY,    // NAME [predicate] T a, b
  LLVM_CAST,      // NAME T a to U
  LLVM_LIST,      // NAME T a, U b, ..
  LLVM_MEMBER,    // NAME T a, [U b,] INDEX, ..; each index is an immediate i32
  LLVM_INDEX,     // getelementptr: the pointer, then the indices into Node.pointee
  LLVM_FUNCTION,  // a call of Node.symbol
  LLVM_ALLOCA,    // of Node.pointee, which is an array
  LLVM_LOAD,      // operands: the pointer
  LLVM_STORE,     // operands: the value, the pointer
  LLVM_ATTRIBUTE, // what noundef, range, align and the like promise, as a node
} LlvmSyntax;

// What an overloaded type may be. With no element bit any element will do; likewise for shapes.
enum {
  LLVM_INT = 1 << 0,
  LLVM_FLOAT = 1 << 1,
  LLVM_I1 = 1 << 2,
  LLVM_SCALAR = 1 << 3,
  LLVM_FIXED = 1 << 4,
  LLVM_SCALABLE = 1 << 5,
  LLVM_VECTOR = LLVM_FIXED | LLVM_SCALABLE,
  // For U only.
  LLVM_SAME_SHAPE = 1 << 6, // as T
  LLVM_WIDER = 1 << 7,      // U's element than T's
  LLVM_NARROWER = 1 << 8,
  // These two are taken only where they are named.
  LLVM_POINTER = 1 << 9,
  LLVM_AGGREGATE = 1 << 10,
  LLVM_ANY = LLVM_INT | LLVM_FLOAT | LLVM_POINTER | LLVM_AGGREGATE,
};

typedef struct {
  LlvmSyntax syntax;
  // "result=operands". T and U are the overloaded types, and a callee's suffixes in that order.
  //
  //   B i1 in T's shape    E T's element    b i1    w i32    x i64    p ptr    ? anything
  //   P <vscale x 16 x i1>                  W <vscale x 2 x i64>
  //   H i1 in half of T's lanes         c i8     v void   * any operands, for `rule` to judge
  const char *types;
  unsigned t, u;       // LLVM_INT | LLVM_SCALABLE, ..
  unsigned immediates; // bit k: operand k must be a constant; the parser gives it FLAG_IMMEDIATE
  // Any further rule, by error_rule(). It sees only nodes that fit the above.
  bool (*rule)(const Function *function, const Node *node, Error *error);
  const char *alias;  // another release's name for the intrinsic
  const char *twin;   // the name of a plain float op's constrained form, and the other way round
  const char *suffix; // of the callee, before those of T and U
  bool widens;        // its meaning computes in twice T's width
} LlvmOp;

#define LLVM_OP(...) (&(const LlvmOp){__VA_ARGS__})
static inline const LlvmOp *llvm_detail(const Op *op) { return op->detail; }
// Where a letter of LlvmOp.types first stands in the node; NULL if it does not.
const Type *llvm_overload(const Function *function, const Node *node, char letter);
// The type that a letter of LlvmOp.types stands for; `other` for a '?'.
Type llvm_type_for(char letter, Type t, Type u, Type other);

// The shared ops. A dialect lists in Dialect.tables those that it generates. The parser takes all
// of them in any dialect, since passes emit them. A
// dialect's own row with a shared op's name goes first: `llvm_op("icmp")->detail` can be reused
// there only at run time, so give such a row its own LLVM_OP.
#define LLVM_TABLE(ops) {ops, COUNT_OF(ops)}
// add sub mul and or xor shl lshr ashr icmp select trunc zext sext
extern const Op llvm_basic_ops[14];
// The divisions, freeze, bitcast; smin .. umax, abs, ctpop, ctlz, cttz, bitreverse, bswap, fshl,
// fshr, the saturating adds and subs, scmp, ucmp.
extern const Op llvm_int_ops[24];
// extractelement insertelement shufflevector
extern const Op llvm_lane_ops[3];
// vector.reduce.*, vector.extract, .insert, .reverse, stepvector, vscale.
extern const Op llvm_vector_ops[20];
// load store
extern const Op llvm_memory_ops[2];
// alloca getelementptr, llvm.memset, .memcpy, .memmove, .lifetime.start and .end; ptrtoint
extern const Op llvm_object_ops[8];
// extractvalue insertvalue; the intrinsics with two results: *.with.overflow, frexp, modf.
extern const Op llvm_member_ops[10];
// assume, expect, the saturating shifts, the fixed-point ops, exp10, cttz.elts, and C's fdim.
extern const Op llvm_extra_ops[15];
// A call of Node.symbol.
extern const Op llvm_call;
// fneg fabs copysign is.fpclass
extern const Op llvm_sign_ops[4];
// fcmp first; then fadd .., the casts, and the intrinsics that have a constrained twin.
extern const Op llvm_float_ops[37];
// fcmp and fcmps first.
extern const Op llvm_constrained_ops[33];
// constrained.sin, .pow, ..
extern const Op llvm_constrained_math_ops[16];
// sin, pow, ..
extern const Op llvm_math_ops[16];

// A shared op by its name, or NULL. A linear search.
const Op *llvm_op(const char *name);

// On an argument.
enum { LLVM_FLAG_SIGNEXT = 1 << FLAG_DIALECT_SHIFT, LLVM_FLAG_ZEROEXT = 2 << FLAG_DIALECT_SHIFT };
// Function.attributes. FUNCTION_STRICT is `strictfp`.
enum {
  LLVM_RESULT_SIGNEXT = 1 << FUNCTION_DIALECT_SHIFT,
  LLVM_RESULT_ZEROEXT = 2 << FUNCTION_DIALECT_SHIFT,
};
// Node.spelling of a vector constant whose lanes are all alike.
enum {
  LLVM_SPELL_PLAIN,   // zeroinitializer, poison, undef, or else `splat (..)`
  LLVM_SPELL_SPLAT,   // always `splat (..)`
  LLVM_SPELL_SHUFFLE, // an insertelement and a shufflevector instruction
};

// Node.spelling of a float op that is written as a call of the C library's function.
enum { LLVM_SPELL_LIBRARY = 1 << 8 };
// That function's name; NULL if there is none for this op and type.
const char *llvm_library_name(Arena *arena, const Node *node);
// A struct for a value: it has no layout.
Type llvm_pair_type(Arena *arena, Type first, Type second);

void llvm_parse(Arena *arena, const Dialect *dialect, const Source *source, Module *module);
// The definitions, then the declarations. A function with no result returns void.
void llvm_print(Text *out, const Function *const *functions, size_t count, Span *spans);
void llvm_print_type(Text *out, Type type);
bool llvm_verify_node(const Function *function, const Node *node, Error *error);
// An insertelement and a shufflevector that spell a scalable splat become that constant, and
// structure becomes blocks.
void llvm_normalise(Function *function);
bool llvm_verify_function(const Function *function, Error *error);
// Its two rules that LangRef states and LLVM's verifier does not enforce.
#define LLVM_RULE_STRICTFP "missing-strictfp"
#define LLVM_RULE_MIXED "unconstrained-operation"
Value llvm_simplify(Folder *folder, Node *node);
// For Dialect.decorate: swaps a float op for its twin to suit FUNCTION_STRICT, and drops the flags
// that the node's type cannot carry.
void llvm_decorate(Generator *generator, Node *node);
// For Dialect.shape_class, of fixed vectors.
const char *llvm_shape_class(Type type);

// A bit of Generator.style: the exponent of ldexp and powi may have any width.
enum { LLVM_STYLE_ANY_EXPONENT = 1 << 16 };

// Idioms. The first stores the last value in a small object or loads the next from one. The second
// hands it to a declared function, so that it has one more use.
bool llvm_memory_idiom(Generator *generator);
bool llvm_use_idiom(Generator *generator);
// Whether values of the type lie alike in the memory of every target.
bool llvm_lies_alike(Type type);
// These take the object as an array of the value's type, and fail unless that lies alike.
Value llvm_load_at(Generator *generator, Value object, Value index, Type type);
bool llvm_store_at(Generator *generator, Value object, Value index, Value value);
bool llvm_assume(Generator *generator, Value condition);

// The shape of a fixed vector, for a ShapeChoice.
#define LLVM_LANES(lanes)                                                                          \
  {                                                                                                \
    .shape = SHAPE_VECTOR, .rank = 1, .dims = { lanes }                                            \
  }

// The fields that its dialects have alike: `const Dialect d = {.name = "..", LLVM_DIALECT, ..}`.
#define LLVM_DIALECT                                                                               \
  .boolean = {.width = 1}, .flag_names = {"signext", "zeroext"}, .has_poison = true,               \
  .has_undef = true, .parse = llvm_parse, .print = llvm_print, .print_type = llvm_print_type,      \
  .verify_node = llvm_verify_node, .verify_function = llvm_verify_function,                        \
  .normalise = llvm_normalise, .max_results = 1, .skims = true

// The pieces of llvm_print, for those who write IR around a function.

// One definition, under `name`. `attributes` follow the arguments: "noinline", or "".
void llvm_print_definition(Text *out, const Function *function, const char *name,
                           const char *attributes);
// Each intrinsic, function and global that they name, once.
void llvm_print_declarations(Text *out, const Function *const *functions, size_t count);
// '@' and the name, which is quoted if it has to be. Function.name keeps a file's \XX escapes.
void llvm_print_global(Text *out, const char *name);
// The bytes that a name's escapes stand for: the function's symbol in an object file.
const char *llvm_symbol_name(Arena *arena, const char *name);
// Without its type.
void llvm_print_constant(Text *out, Type type, const Constant *constant);

extern const Dialect strictfp_dialect;
