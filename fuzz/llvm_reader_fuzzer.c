// Our reader and printer of LLVM's text, in the dialect that would claim the input.
#include "dialects/llvm/llvm.h"
#include "dialects/sve/sve.h"
#include "domains/llvm/sve.h"
#include "fuzz/engine.h"
#include "fuzz/reader.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  Source source = {.name = "input.ll", .text = {size ? (const char *)data : "", size}};
  return reader_check(domain_sve.claims(&source) ? &sve_dialect : &strictfp_dialect, data, size,
                      false, NULL);
}
