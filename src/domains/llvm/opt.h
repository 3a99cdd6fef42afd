// LLVM's `opt`, for the domains that are written in LLVM IR.
#pragma once

#include "check/bytecode.h"

// With no pass, or with -passes=verify, it is asked for its verifier's verdict only. A step
// provides every target feature.
extern const Driver opt_driver;

extern const Bytecode llvm_bitcode;

// Whether a file is LLVM IR as text, by its name or else its content.
bool opt_claims(const Source *source);
// The same, if it holds one of the words outside its comments. `words` is NULL-terminated.
bool opt_claims_with(const Source *source, const char *const *words);
// The part of Domain.review that holds for all LLVM IR: rules that LangRef states and LLVM's
// verifier is known not to enforce are disputed.
void opt_review(Arena *arena, const Step *step, const Function *function, Result *result);
extern const OutsideReducer llvm_reducer;
