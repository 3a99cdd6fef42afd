// Private to src/dialects/mlir: the dialect's part in generating cases.
#pragma once

#include "dialects/mlir/ops.h"
#include "generate/generate.h"

enum { ARITH_IDIOM_COUNT = 11 };
extern const Idiom arith_idioms[ARITH_IDIOM_COUNT];

void arith_begin(Generator *generator);
void arith_normalise(Function *function);
void arith_decorate(Generator *generator, Node *node);
bool arith_break_rule(Generator *generator);
// Op.build of scaling_extf and scaling_truncf.
bool arith_build_scaling(Generator *generator, Node *node);
// Op.build of the ops that only a probed tool gets.
bool arith_build_unreleased(Generator *generator, Node *node);
// Changes how the first `while` loop from this node on hands on a value.
void arith_vary_while(Generator *generator, Value first);
