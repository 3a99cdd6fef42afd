// Private to src/dialects/mlir: the dialect's part in generating cases.
#pragma once

#include "dialects/mlir/ops.h"
#include "generate/generate.h"

enum { ARITH_IDIOM_COUNT = 11 };
extern const Idiom arith_idioms[ARITH_IDIOM_COUNT];

void arith_decorate(Generator *generator, Node *node);
bool arith_break_rule(Generator *generator);
// Op.build of scaling_extf and scaling_truncf.
bool arith_build_scaling(Generator *generator, Node *node);
