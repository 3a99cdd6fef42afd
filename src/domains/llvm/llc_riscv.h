// RISC-V under llc: its ABI, and the vector length that the emulator must have.
#pragma once

#include "domains/llvm/llc_extension.h"

extern const LlcExtension llc_riscv;
