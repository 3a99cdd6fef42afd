// The fields that the domains in LLVM IR have alike: `const Domain d = {.name = "..",
// LLVM_DOMAIN}`.
#pragma once

#include "check/domain.h"
#include "domains/llvm/llc.h"
#include "domains/llvm/opt.h"

#define LLVM_DOMAIN                                                                                \
  .rules_since = 19, .extension = "ll", .comment = ";", .specification = "LangRef",                \
  .bytecode = &llvm_bitcode, .drivers = (const Driver *const[]){&opt_driver, &llc_driver, NULL},   \
  .explore = ssa_explore, .check = ssa_check, .generate = ssa_generate
