// The llvm domain: ordinary IR against opt's passes, and against llc's machine code.
#pragma once

#include "check/domain.h"

extern const Domain domain_llvm;
