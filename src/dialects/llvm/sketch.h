// Builds an idiom from its sketch: an expression such as "(or (shl x k) (lshr x (sub W k)))".
//
// T is the type of the lead, `x`. What a name stands for is drawn once for each build. That
// includes the sign: whether the idiom is about signed or unsigned integers.
//
//   x y z     values of T         b  a boolean in T's shape       e  a value of T's element
//   c d       constants           k j  shift amounts              l m  lane numbers
//   W         T's width           MIN MAX  its limits by the sign; SMIN SMAX UMAX
//   NW        the width of the narrower type N; NMIN NMAX  its limits
//   OMIN OMAX the limits of the integer that a float T is converted to
//   3 0.5 inf numbers, which take their type from their neighbour. Ops on integers are folded
//   t=..      names an expression; also s, u and v
//   a|b       either word
//
// An op is named as in LLVM, with or without "llvm.", and a compare by its predicate. A "!" after
// it asks for the flag that says that nothing is lost. These go by the sign: ext shr div rem min
// max add.sat sub.sat lt le gt ge itof ftoi ftoi.sat. On floats, so do eq and ne, ordered or not.
//
//   ext, fpext      to T from what is narrower, and else to a wider type
//   trunc, fptrunc  to T from what is wider, and else to N
//   itof, ftoi      to T if it is of that kind, and else to another type
//   bits            between integer and float     recast  to other lanes of the same total size
//   not neg         as in C                       any     any op that keeps the type
//   f g             a binary op each              p q     a compare each       cast  a cast
//   shuffle splat   with a new mask               reshuffle  with the last one
//   low high        half of the lanes             concat     both operands' lanes
//   extract insert reduce
#pragma once

#include "generate/generate.h"

// `b` may be VALUE_NONE. A perturbed build has one or two things changed. VALUE_NONE if the
// verifier refuses a node; then the function is as it was.
Value sketch_build(Generator *generator, const char *sketch, Value x, Value b, bool perturbed);
