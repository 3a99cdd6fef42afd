// Our reader and printer of MLIR's text.
#include "dialects/mlir/arith.h"
#include "fuzz/engine.h"
#include "fuzz/reader.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  return reader_check(&dialect_arith, data, size, false, NULL);
}
