// The type-directed generator. A case is a short chain: each op takes the last value as its lead,
// and constants, earlier values or new arguments as its other operands. Idioms add what optimisers
// look for. The dialect's verifier accepts or refuses each node.
#pragma once

#include "ir/feature_set.h"

struct Generator {
  Arena *arena;
  Choice *choice;
  const Features *features;
  Function *function;
  Value last; // the end of the chain
  // Knobs, drawn for each function. Dialect.begin may change them.
  unsigned length;           // how many ops to aim for
  unsigned argument_percent; // 0 makes a function of constants only
  unsigned flag_percent;
  unsigned idiom_percent;   // of the steps are the dialect's idioms
  unsigned opening_percent; // see Features.opening
  Idiom side_idiom;         // if set, it is offered each step first
  uint32_t flags;           // the flags in play
  uint8_t rounding;         // what ops with OP_ROUNDING get
  uint8_t exceptions;       // what ops with OP_EXCEPTIONS get
  uint32_t style;           // the dialect's own
  unsigned depth;           // how many regions are open
  bool has_regions;
};

// A valid function, whatever the choices; NULL only if no function can hold what is wanted.
Function *generate_function(Arena *arena, const Features *features, Choice *choice);
// A function of one op with one fault; but see Features.near_misses. May be NULL as above.
Function *generate_invalid(Arena *arena, const Features *features, Choice *choice);
// A valid function of this op with these flags, on the plainest types; NULL if none was found.
Function *generate_sample(Arena *arena, const Features *features, const Op *op, uint32_t flags);
// A valid neighbour of a valid function: other constants, types, flags, ops or branches.
Function *generate_mutant(Arena *arena, const Features *features, const Function *function,
                          Choice *choice);
// The same, which may take in an expression of the donor.
Function *generate_offspring(Arena *arena, const Features *features, const Function *function,
                             const Function *donor, Choice *choice);

// For idioms and Op.build. Those that give a Value give VALUE_NONE when the verifier refuses, and
// pass a VALUE_NONE operand on, so that calls can be chained with one check at the end.

// An element whose kind is among `leads`, often one that the function has already.
bool generate_element(Generator *generator, unsigned leads, Type *element);
Value generate_argument(Generator *generator, Type type);
// A boundary, or a relative of an earlier constant.
Value generate_constant(Generator *generator, Type type);
Value generate_given(Generator *generator, Type type, const Constant *constant);
// A splat with FLAG_IMMEDIATE.
Value generate_immediate(Generator *generator, Type type, int64_t value);
// An earlier value of the type, or VALUE_NONE.
Value generate_earlier(Generator *generator, Type type);
// Any of an argument, a constant and an earlier value.
Value generate_operand(Generator *generator, Type type);
// The op with this name, if it is among the features.
const Op *generate_find(const Generator *generator, const char *name);
// The op on `lead`, with the rest drawn by its form or its `build`. It becomes Generator.last.
Value generate_op(Generator *generator, const Op *op, Value lead);
// A node whose op, type and operands are set. Draws its flags, and a predicate if it is
// PREDICATE_DRAWN. It becomes Generator.last.
Value generate_node(Generator *generator, Node node);
enum { PREDICATE_DRAWN = 0xFF };
// generate_node, for an op by name with one operand or, unless `b` is VALUE_ABSENT, two.
Value generate_named(Generator *generator, const char *name, Type type, Value a, Value b);
#define VALUE_ABSENT (VALUE_NONE - 1)
// Any op on `lead`.
Value generate_step(Generator *generator, Value lead);
// Any op that `admits` takes.
Value generate_step_if(Generator *generator, Value lead,
                       bool (*admits)(const Op *op, const void *context), const void *context);
// What generate_constant and generate_node draw, without adding a node.
Constant *generate_values(Generator *generator, Type type);
void generate_attributes(Generator *generator, Node *node);

// Whether the next node may use the value: one of an arm or of a loop's body ends with that.
bool generate_sees(const Generator *generator, Value value);
// One more step or idiom of the chain.
void generate_extend(Generator *generator);

// generate_flow.c: structure, in any dialect (see ir/flow.h).

// An integer op by what it does, whatever the dialect calls it. It draws its flags.
Value generate_int_op(Generator *generator, IntOp op, Value a, Value b);
// The same for a compare of integers.
Value generate_compare(Generator *generator, unsigned predicate, Value a, Value b);
// A scalar boolean, mostly a compare of a value that is at hand. Generator.last stays.
Value generate_condition(Generator *generator);
// A few steps from Generator.last, and then a value of the type.
Value generate_chain(Generator *generator, Type type);
// Idioms: the chain goes through the arms of an `if` or of a switch, or round a loop.
bool generate_if(Generator *generator);
bool generate_cases(Generator *generator);
bool generate_counted_loop(Generator *generator);
bool generate_while_loop(Generator *generator);
bool generate_fixed_loop(Generator *generator); // its trips can be counted when it is compiled
// Within a region, the chain takes in an op on values from outside, or branches on one.
bool generate_invariant(Generator *generator);
// An `if` with one arm, which holds the effect. The chain goes on from where it was.
bool generate_guarded(Generator *generator, Idiom effect);
// A switch on an integer of one of these kinds.
bool generate_cases_on(Generator *generator, unsigned leads);
// A `for`, or a perfect nest of two, that counts upward in this type.
bool generate_for(Generator *generator, Type counting, bool is_signed);

// For the core's generators: a generator on an empty function, with its knobs drawn.
Generator generate_begin(Arena *arena, const Features *features, Choice *choice);
// A new value to start a chain from.
Value generate_start(Generator *generator, unsigned leads);
// Returns the values that nothing uses, and drops unused arguments and constants.
void generate_end(Generator *generator);
// One of the idioms that every dialect has.
bool generate_idiom(Generator *generator);
// Whether the function holds one of the wanted ops and one of the wanted types.
bool generate_is_wanted(Arena *arena, const Features *features, const Function *function);
// Calls `try` until it gives a function that is wanted; NULL if it never does.
Function *generate_until(Arena *arena, const Features *features, Choice *choice,
                         Function *(*try)(Arena *arena, const Features *features, Choice *choice));
