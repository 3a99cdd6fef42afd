// A program as terms of Z3, one for each lane. Every term lives as long as its context.
#pragma once

#include <z3.h>

#include "semantics/eval.h"

typedef struct Term Term;
struct Term {
  // A bit vector. Of a float that is not `raw`, it counts only where the value is a NaN.
  Z3_ast bits;
  Z3_ast poison, undef; // an undef that nothing settles is read as `bits`
  // For a float.
  Z3_ast number;
  bool raw;
  Z3_ast free_nan, free_sign; // it is any NaN; and even of any sign
  const Term *other;          // NULL, or what the PRIM_PICK that follows may take in its place
};

typedef struct {
  Z3_context z3;
  Arena *arena;
  Z3_ast yes, no;
  Z3_ast rounding; // the environment's
} Theory;

typedef struct {
  const Theory *theory;
  const Program *program;
  bool is_output;
  Term **values;    // for each node, its lanes
  Z3_ast **choices; // for each lane of each site: a variable, or NULL if there is nothing to choose
  size_t site;      // the one at hand
  Z3_ast guard;     // on which inputs the block at hand runs
  Z3_ast undefined; // undefined behaviour
  Z3_ast skipped;
  bool partial; // it leaves out something that the program may do
} Encoder;

// encode.c

// Variables for the arguments of a function.
Term **encode_arguments(const Theory *theory, const Function *function, bool poison);
// The lanes of a node that is no argument, and neither a label nor a terminator.
Term *encode_node(Encoder *encoder, const Node *node);
// A value that is these bits, and no poison.
Term encode_bits(const Theory *theory, Type type, Z3_ast bits);
void encode_fault(Encoder *encoder, Term *term, Z3_ast condition, Fault fault);
Term encode_either(const Theory *theory, Z3_ast condition, Term a, Term b);

// encode_blocks.c

Encoder encode_program(const Theory *theory, const Program *program, Term *const *arguments,
                       bool is_output);

// encode_int.c

// One lane of a primitive on integers.
Term encode_int(Encoder *encoder, const Node *node, const Term *in);
// The value alone, for operands of one width.
Z3_ast encode_int_value(const Theory *theory, IntOp op, unsigned width, Z3_ast a, Z3_ast b);

// encode_float.c

Z3_sort encode_float_sort(const Theory *theory, const FloatFormat *format);
Z3_ast encode_rounding(const Theory *theory, Rounding rounding);
// One lane of a primitive on floats.
Term encode_float(Encoder *encoder, const Node *node, const Term *in);
// Makes a NaN under nnan, or an infinity under ninf, a fault of `result`.
void encode_fast_math(Encoder *encoder, const Node *node, const Term *value, Term *result);
Term encode_negation(const Theory *theory, Type type, Term term);
// The bits of any value. An input on which those are a free NaN's is left out.
Z3_ast encode_observe(Encoder *encoder, Type type, const Term *term);
// Whether one value, which is no poison, is among those that another stands for.
Z3_ast encode_allows(const Theory *theory, Type type, const Term *was, const Term *is);

// terms.c. The first four fold what is plainly true or false, so that the caller can see it.

Z3_ast term_not(const Theory *theory, Z3_ast a);
Z3_ast term_and(const Theory *theory, Z3_ast a, Z3_ast b);
Z3_ast term_or(const Theory *theory, Z3_ast a, Z3_ast b);
Z3_ast term_if(const Theory *theory, Z3_ast condition, Z3_ast a, Z3_ast b);
Z3_ast term_differs(const Theory *theory, Z3_ast a, Z3_ast b);
Z3_ast term_words(const Theory *theory, unsigned width, const uint64_t *words);
Z3_ast term_number(const Theory *theory, unsigned width, int64_t value);
// 2^bit + offset.
Z3_ast term_power(const Theory *theory, unsigned width, unsigned bit, int64_t offset);
Z3_ast term_variable(const Theory *theory, unsigned width);
Z3_ast term_is_set(const Theory *theory, Z3_ast bits, unsigned bit);
// A truth as one bit.
Z3_ast term_bit(const Theory *theory, Z3_ast truth);
Z3_ast term_resize(const Theory *theory, Z3_ast bits, bool is_signed, unsigned to);
