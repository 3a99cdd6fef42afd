// The llvm domain against LLVM's verifier and passes, and its code generators for crashes.
#include "fuzz/target.h"
#include "oracles/linked/fatal.h"
#include "oracles/linked/linked.h"

const FuzzTarget fuzz_target = {"llvm", linked_llvm, linked_on_fatal_error};
