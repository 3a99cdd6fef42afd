#include "domains/llvm/llc_riscv.h"

#include <stdlib.h>

#include "dialects/llvm/syntax.h"
#include "domains/llvm/llc_source.h"

enum { LEAST_VLEN = 128, MOST_VLEN = 1024, VSCALE_BITS = 64 }; // the first two are QEMU's limits

// The longest N of the "zvlNb" that follow `mark` in a list of extensions.
static unsigned promised_length(Str extensions, const char *mark) {
  unsigned long longest = 0;
  for (const char *at; (at = str_find(extensions, mark));) {
    at += strlen(mark);
    longest = MAX(longest, strtoul(at, NULL, 10));
    extensions = str_slice(extensions, (size_t)(at - extensions.data), extensions.size);
  }
  return (unsigned)longest;
}

// These give other meanings to encodings or registers that the emulator and the libraries use.
static const char *clash(Arena *arena, Str extensions, const char *mark) {
  static const char *const names[] = {"zfinx", "zcmp", "zcmt"};
  for (size_t i = 0; i < COUNT_OF(names); i++)
    if (str_find(extensions, arena_printf(arena, "%s%s", mark, names[i])))
      return arena_printf(arena, "code with %s cannot be run beside the libraries", names[i]);
  return NULL;
}

static unsigned number_option(const Step *step, const char *name) {
  const char *value = argv_option(step->argv, name);
  return value ? (unsigned)MAX(strtol(value, NULL, 10), 0L) : 0;
}

// An object names its ABI, and every extension that the processor and the features imply.
static void configure(Session *session, const Step *step, LlcTarget *target) {
  Compiled empty;
  if (session->settings->in_process ||
      machine_compile(session, step, NULL, str_of(""), &empty).status != ATTEMPT_DONE)
    return;
  target->abi = empty.file.abi;
  unsigned length = MAX(promised_length(empty.bytes, "_zvl"), (unsigned)LEAST_VLEN);
  length = MAX(length, number_option(step, "riscv-v-vector-bits-min"));
  unsigned most = number_option(step, "riscv-v-vector-bits-max");
  target->obstacle = clash(session->arena, empty.bytes, "_");
  if (str_find(empty.bytes, "rv64e"))
    target->obstacle = "code with 16 registers cannot be run beside the libraries";
  if (length > MOST_VLEN || (most && most < length))
    target->obstacle = "the emulator has no such vector length";
  else
    target->processor.vector_bits = length;
}

static bool allows_length(const Function *function, unsigned bits) {
  for (const Node *node = function->nodes; node < function->nodes + function->count; node++) {
    if (node->op != &llvm_vscale_range)
      continue;
    uint64_t least = *constant_lane(function_operand(function, node, 0)->constant, 0);
    uint64_t most = *constant_lane(function_operand(function, node, 1)->constant, 0);
    return least * VSCALE_BITS <= bits && (!most || bits <= most * VSCALE_BITS);
  }
  return true;
}

static const char *misfit(Arena *arena, const LlcTarget *target, const Batch *batch,
                          const Function *function) {
  if (target->extension != &llc_riscv || !target->processor.vector_bits)
    return NULL;
  Str attributes = str_of(llc_source_attributes(arena, batch, function));
  if (str_find(attributes, "target-cpu") && !str_find(attributes, "target-features"))
    return "name the function's processor with -mcpu instead";
  if (promised_length(attributes, "+zvl") > target->processor.vector_bits ||
      !allows_length(function, target->processor.vector_bits))
    return "the function is for another vector length: name it with -mattr=+zvlNb";
  return clash(arena, attributes, "+");
}

const LlcExtension llc_riscv = {"riscv64", .configure = configure, .misfit = misfit};
