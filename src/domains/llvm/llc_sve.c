#include "domains/llvm/llc_sve.h"

#include <stdlib.h>

#include "dialects/sve/lower.h"
#include "dialects/sve/sve.h"
#include "domains/llvm/llc_source.h"

static bool compiles_while(Session *session, const Step *step, const char *condition) {
  const char *call = arena_printf(
      session->arena, "<vscale x 4 x i1> @llvm.aarch64.sve.while%s.nxv4i1.i32(i32 %%a, i32 %%b)",
      condition);
  const char *module = arena_printf(session->arena,
                                    "declare %s\ndefine <vscale x 4 x i1> @f(i32 %%a, i32 %%b) {\n"
                                    "  %%r = call %s\n  ret <vscale x 4 x i1> %%r\n}\n",
                                    call, call);
  Compiled compiled;
  return machine_compile(session, step, NULL, str_of(module), &compiled).status == ATTEMPT_DONE;
}

// Only llc knows what a processor or an architecture's version implies. It answers by failing,
// which a fuzz target would not survive.
static unsigned sve_features(Session *session, const Step *step, const char *features) {
  bool plain =
      !argv_option(step->argv, "mcpu") && !llc_command_mentions(features, ARGV("-", "+v9", "+all"));
  if (!plain && !session->settings->in_process)
    return (compiles_while(session, step, "lo") ? SVE_NEEDS_SVE : 0) |
           (compiles_while(session, step, "hi") ? SVE_NEEDS_SVE2 : 0);
  return (strstr(features, "+sve") ? SVE_NEEDS_SVE : 0) |
         (strstr(features, "+sve2") ? SVE_NEEDS_SVE2 : 0);
}

static unsigned vscale_option(const Step *step, const char *name, unsigned otherwise) {
  const char *value = argv_option(step->argv, name);
  unsigned vscale = value ? (unsigned)(strtoul(value, NULL, 10) / 128) : 0;
  return vscale ? vscale : otherwise;
}

static void configure(Session *session, const Step *step, LlcTarget *target) {
  target->features = sve_features(session, step, target->command.features);
  target->scalable = target->features & SVE_NEEDS_SVE;
  target->fewest = vscale_option(step, "aarch64-sve-vector-bits-min", 1);
  target->most = vscale_option(step, "aarch64-sve-vector-bits-max", MAX_VSCALE);
}

static const char *misfit(Arena *arena, const LlcTarget *target, const Batch *batch,
                          const Function *function) {
  const char *meaningless = sve_obstacle(arena, function);
  if (meaningless)
    return meaningless;
  unsigned needs = 0;
  for (const Node *node = function->nodes; node < function->nodes + function->count; node++)
    needs |= node->op->needs |
             (node->type.scalable && node->type.element != ELEMENT_MEMORY ? SVE_NEEDS_SVE : 0);
  needs &= ~target->features;
  if (!needs)
    return NULL;
  const char *feature = needs & SVE_NEEDS_SVE2 ? "+sve2" : "+sve";
  if (target->extension == &llc_sve &&
      strstr(llc_source_attributes(arena, batch, function), feature))
    return NULL;
  return arena_printf(arena, "it needs -mtriple=aarch64-linux-gnu -mattr=%s", feature);
}

static OwnCode lower(Arena *arena, Trial *const *trials, size_t count) {
  OwnCode own = {.symbols = ARENA_NEW(arena, const char *, count),
                 .uncovered = ARENA_NEW(arena, const char *, count)};
  SveCode *codes = ARENA_NEW(arena, SveCode, count);
  size_t covered = 0;
  for (size_t i = 0; i < count; i++) {
    Error error = {0};
    if (trials[i]->function->dialect != &sve_dialect)
      continue;
    if (sve_lower(arena, trials[i]->function, &codes[covered], &error))
      codes[covered++].name = own.symbols[i] = arena_printf(arena, "arithfuzz.own.%zu", i);
    else
      own.uncovered[i] =
          arena_printf(arena, "checked two ways, without the own lowering: %s", error.message);
  }
  Text object = {.arena = arena};
  if (covered)
    sve_write_object(&object, codes, covered);
  own.object = text_str(&object);
  return own;
}

const LlcExtension llc_sve = {"aarch64", SVE_NEEDS_SVE, configure, misfit, lower};
