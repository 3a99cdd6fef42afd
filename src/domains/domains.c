// The list of domains. One that claims files more narrowly stands before one that claims them
// widely.
#include "check/domain.h"
#include "domains/arith/arith.h"
#include "domains/fortran/fortran.h"
#include "domains/llvm/llc_riscv.h"
#include "domains/llvm/llc_sve.h"
#include "domains/llvm/plain.h"
#include "domains/llvm/strictfp.h"
#include "domains/llvm/sve.h"
#include "domains/spirv/spirv.h"

const Domain *const domains[] = {
    &domain_arith,   &domain_sve, &domain_strictfp, &domain_llvm, &domain_spirv,
    &domain_fortran, NULL,
};

const LlcExtension *const llc_extensions[] = {&llc_sve, &llc_riscv, NULL};
