// Private to src/dialects/llvm: the generator's idioms for the strictfp dialect.
#pragma once

#include "dialects/llvm/syntax.h"

#define CONSTRAINED(name) "llvm.experimental.constrained." name

// Draws one of them.
bool strictfp_idiom(Generator *generator);
