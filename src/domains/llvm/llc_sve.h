// AArch64's scalable vectors under llc: which of them a command enables, and the own lowering.
#pragma once

#include "domains/llvm/llc_extension.h"

extern const LlcExtension llc_sve;
