// The mutations that move or add ops. Each may leave the function invalid, and is then undone.
#pragma once

#include "generate/generate.h"

void mutate_rewire(Generator *generator);
void mutate_swap_operands(Generator *generator);
void mutate_bypass(Generator *generator);
void mutate_redraw(Generator *generator);
void mutate_insert(Generator *generator);
void mutate_splice(Generator *generator, const Function *donor);
// Only for a function that has control flow already: that shows that its dialect can print it.
void mutate_branch(Generator *generator);
void mutate_wrap(Generator *generator);
