// Builds an idiom from its sketch: an expression such as "(or (shl x k) (lshr x (sub W k)))".
//
// T is the type of the lead, `x`. What a name stands for is drawn once for each build. That
// includes the sign: whether the idiom is about signed or unsigned integers.
//
//   x y z a   values of T         b  a boolean in T's shape       e  a value of T's element
//   i n       where a counter starts, and where it ends; their type may not be T
//   w         a lane number that is no constant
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
//   halve           one stage of a reduction      rotl rotr
//   extract insert reduce                         fit        a scalar integer as a value of T
//   add.pair        with.overflow by the sign; also sub and mul. `value` and `flag` take it apart
//   (load INDEX) (store INDEX VALUE)   in an array of T behind a pointer; load2 and store2 in
//   another (table INDEX)   in a constant array of 8      assume
//
// Three forms have an order:
//
//   (do A B ..)              each in turn; it gives the last
//   (if TEST THEN ELSE)      a branch; on lanes, a select
//   (loop (a=x i) A .. (while TEST) B ..)
//                            each name of the list goes round, as it was last set. It gives the
//                            first; all keep the values that they had at the test
#pragma once

#include "generate/generate.h"

// A bit of Generator.style: most selects become branches.
enum { SKETCH_BRANCHES = 1 };

// `b` may be VALUE_NONE. A perturbed build has one or two things changed. VALUE_NONE if the
// verifier refuses a node; then the function is as it was.
Value sketch_build(Generator *generator, const char *sketch, Value x, Value b, bool perturbed);
