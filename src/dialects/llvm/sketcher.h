// Private to sketch.c, which reads and perturbs a sketch, and to the files that give its words
// their meaning.
#pragma once

#include "dialects/llvm/sketch.h"
#include "dialects/llvm/syntax.h"

typedef unsigned __int128 Number; // two's complement

// A value, or a number that has no type yet.
typedef struct {
  Value value;
  bool is_number;
  Number numbers[2];   // in most lanes, and in Sketcher.odd_lanes
  const char *decimal; // of a number that is no integer
} Term;

typedef struct {
  Generator *generator;
  const char *at;
  Type type, wide, narrow, other; // the last three are elements, with no width if there is none
  Type counter;
  bool is_signed;
  Value objects[2];
  uint64_t odd_lanes;
  Term names['z' - 'a' + 1];
  uint32_t named;     // a bit for each of those that has been drawn
  const char *ops[5]; // f, g, p, q and cast
  unsigned recast_width;
  const Constant *mask;    // the last shuffle's
  size_t lanes_left;       // by `halve`; 0 before the first
  size_t word, changed[2]; // how many words have been read, and which are perturbed
} Sketcher;

#define TERM_NONE ((Term){VALUE_NONE})
static inline bool term_exists(Term term) { return term.is_number || term.value != VALUE_NONE; }

// T for a number.
static inline Type sketch_type(const Sketcher *sketcher, Term term) {
  return term.is_number ? sketcher->type : function_type(sketcher->generator->function, term.value);
}

// Reads the term after a space or an opening bracket.
Term sketch_operand(Sketcher *sketcher);
// Each of these reads the rest of its form, but for the closing bracket.
Term sketch_sequence(Sketcher *sketcher);
Term sketch_loop(Sketcher *sketcher);
Term sketch_branch(Sketcher *sketcher, Term condition);
bool sketch_may_branch(const Sketcher *sketcher, Term condition);

Term sketch_atom(Sketcher *sketcher, Str word);
// A number becomes a constant of the type.
Value sketch_value(Sketcher *sketcher, Term term, Type type);
// A neighbour of a number, or another value of the same type.
Term sketch_other(Sketcher *sketcher, Term term);
// False unless the op is one that is computed on numbers.
bool sketch_fold(const char *name, const Term *operands, size_t count, Term *result);

// The name of what a word stands for here: "ashr" for "shr".
const char *sketch_op_name(Sketcher *sketcher, Str word, Type type);
// An op or a predicate that might be mistaken for it.
const char *sketch_kin(Sketcher *sketcher, const char *name, Type type);
Value sketch_apply(Sketcher *sketcher, const char *name, bool lossless, const Term *operands,
                   size_t count);
// Sets `*value` if the name is that of an op which moves lanes.
bool sketch_lanes(Sketcher *sketcher, const char *name, const Term *operands, size_t count,
                  Value *value);
// The same for an op that touches memory, has an effect, or gives a pair.
bool sketch_effect(Sketcher *sketcher, const char *name, const Term *operands, size_t count,
                   Value *value);
// One of "a|b|c".
Str sketch_either(Choice *choice, Str words);
