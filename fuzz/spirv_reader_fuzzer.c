// Our reader and writer of SPIR-V's binary form.
#include "dialects/spirv/spirv.h"
#include "fuzz/engine.h"
#include "fuzz/reader.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  return reader_check(&spirv_dialect, data, size, true, spirv_is_writable);
}
