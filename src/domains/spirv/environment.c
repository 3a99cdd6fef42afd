// Target environments, and which generated functions a tool can read in one module.
#include "dialects/spirv/needs.h"
#include "dialects/spirv/ops.h"
#include "domains/spirv/drivers.h"
#include "oracles/spirv_command.h"
#include "oracles/spirv_tools.h"

// The universal ones come first, from the newest, which is the tools' default.
static const SpirvEnvironment environments[] = {
    {"spv1.6", {6, false}},   {"spv1.5", {5, false}},         {"spv1.4", {4, false}},
    {"spv1.3", {3, false}},   {"spv1.2", {2, false}},         {"spv1.1", {1, false}},
    {"spv1.0", {0, false}},   {"vulkan1.0", {0, true}},       {"vulkan1.1", {3, true}},
    {"vulkan1.2", {5, true}}, {"vulkan1.1spv1.4", {4, true}}, {"vulkan1.3", {6, true}},
    {"vulkan1.4", {6, true}},
};

// The needs whose capabilities this set of tools has never heard of. Its disassembler tells.
static unsigned unknown_needs(Session *session, const char *beside) {
  typedef struct {
    bool asked;
    unsigned needs;
  } Answer;
  const char *key = arena_printf(session->arena, "capabilities %d %s", session->settings->linked,
                                 spirv_program(session, beside, "spirv-dis"));
  Answer *answer = session_resource(session, key, sizeof *answer, NULL);
  for (unsigned rest = answer->asked ? 0 : NEEDS_RECENT; rest; rest &= rest - 1) {
    const uint32_t module[] = {SpvMagicNumber,
                               SpvVersion & 0xFFFF0000,
                               0,
                               1,
                               0,
                               2 << SpvWordCountShift | SpvOpCapability,
                               (uint32_t)spirv_requirement(rest)->capability};
    Str text;
    if (!spirv_disassemble(session, beside, (Str){(const char *)module, sizeof module}, &text,
                           NULL))
      answer->needs |= rest & -rest;
  }
  answer->asked = true;
  return answer->needs;
}

static void replace_environment(Arena *arena, Step *step, const SpirvCommand *command,
                                const char *name) {
  // Old versions of the two tools each take only one spelling.
  const char *const *argv =
      step->driver == &driver_spirv_val
          ? argv_join(arena, ARGV(step->argv[0], "--target-env", name), NULL)
          : argv_join(arena, ARGV(step->argv[0], arena_printf(arena, "--target-env=%s", name)),
                      NULL);
  argv = argv_join(arena, argv_join(arena, argv, command->rules), command->passes);
  step->argv = argv_join(arena, argv, command->options);
  Text label = {.arena = arena};
  text_add_command(&label, argv_join(arena, ARGV(step->driver->name), step->argv + 1));
  step->label = text_string(&label);
}

bool spirv_configure(Session *session, Step *step, Error *error) {
  SpirvCommand command = spirv_command_read(session->arena, step->driver->name, step->argv + 1);
  const char *name = session->settings->target_env;
  if (name)
    replace_environment(session->arena, step, &command, name);
  name = name ? name : command.environment;
  size_t index = 0;
  while (name && index < COUNT_OF(environments) && strcmp(environments[index].name, name) != 0)
    index++;
  if (index == COUNT_OF(environments))
    return error_set(error,
                     "unknown target environment '%s'; arithfuzz takes spv1.0 to spv1.6 and "
                     "vulkan1.0 to vulkan1.4",
                     name);
  // Cases are exported functions, which Vulkan lacks, so the optimiser gets its version of SPIR-V.
  if (environments[index].target.vulkan && step->driver == &driver_spirv_opt) {
    index = SPIRV_NEWEST_MINOR - environments[index].target.minor;
    replace_environment(session->arena, step, &command, environments[index].name);
  }
  step->detail = &environments[index];
  step->target = "";
  step->provides =
      spirv_target_provides(environments[index].target) & ~unknown_needs(session, step->argv[0]);
  return true;
}

bool spirv_names_environment(const Step *step) { return argv_option(step->argv, "target-env"); }

const char *spirv_lacks(Arena *arena, const Step *step, const Function *function) {
  unsigned lacking = spirv_function_needs(function) & ~step->provides;
  return lacking ? arena_printf(arena, "this %s, for %s, cannot have %s", step->driver->name,
                                ((const SpirvEnvironment *)step->detail)->name,
                                spirv_requirement(lacking)->name)
                 : NULL;
}

static bool unrolls_long(const Step *step, const Function *function) {
  return step->mode == STEP_TRANSFORM && spirv_may_unroll_long(function);
}

Batch spirv_readable(Arena *arena, const Step *step, const Batch *batch) {
  Batch readable = *batch;
  if (batch->source)
    return readable;
  readable.cases = ARENA_NEW(arena, Case *, batch->count);
  readable.count = 0;
  for (size_t i = 0; i < batch->count; i++) {
    Case *subject = batch->cases[i];
    const char *lacks = spirv_lacks(arena, step, subject->function);
    if (unrolls_long(step, subject->function))
      subject->result = result_unsupported("it asks for a long loop to be unrolled");
    else if (lacks)
      subject->result = (Result){VERDICT_UNSUPPORTED, .reason = lacks, .output = lacks};
    else
      readable.cases[readable.count++] = subject;
  }
  return readable;
}

// An extension may turn a pass off for its whole module, so those functions stay apart.
uint64_t spirv_module_kind(const Function *function) {
  unsigned needs = spirv_function_needs(function);
  return (uint64_t)function->attributes << 2 | (needs & NEEDS_COOPERATIVE ? 2U : 0U) |
         (needs & (NEEDS_FLOAT_CONTROLS2 | NEEDS_FMA) ? 1U : 0U);
}

// The optimiser leaves the floats of a Kernel alone, and cooperative types can only show crashes,
// each of which costs a batch. So it gets a sample of both.
bool spirv_should_skip(const Step *step, const Function *function) {
  enum { SAMPLE = 8 };
  unsigned needs = spirv_function_needs(function);
  bool dull = (needs & NEEDS_COOPERATIVE) ||
              (spirv_is_kernel(function) && type_is_float(function->nodes[0].type));
  return (needs & ~step->provides) || unrolls_long(step, function) ||
         (dull && step->mode == STEP_TRANSFORM && function_hash(function) % SAMPLE != 0);
}

void spirv_write_for(Text *out, const Step *step, const Function *const *functions, size_t count) {
  spirv_write(out, functions, count, ((const SpirvEnvironment *)step->detail)->target);
}

bool spirv_can_print(Session *session, const Function *first, const Function *function) {
  unsigned provides = spirv_target_provides(environments[0].target) & ~unknown_needs(session, NULL);
  return function->attributes == first->attributes && !(spirv_function_needs(function) & ~provides);
}
