// From llc's command line to a step: whether its code can be run here, and how.
#include "domains/llvm/llc.h"

#include <stdlib.h>

#include "check/domain.h"
#include "domains/llvm/isolate.h"
#include "domains/llvm/llc_execute.h"
#include "domains/llvm/llc_extension.h"
#include "domains/llvm/llc_repro.h"
#include "domains/llvm/opt.h"

enum {
  BATCH = 600,
  SETTLED_CALLS = 19, // earlier versions pass half and bfloat in several ways
  OPAQUE_POINTERS = 15,
};

static bool prepare_to_run(Session *session, const Step *step, LlcTarget *target, Error *error) {
  target->linker = toolchain_sibling(session->arena, step->argv[0], "llc", "ld.lld");
  if (!target->linker)
    return error_set(error, "ld.lld was not found; Debian's package lld has it");
  return runner_choose(session, &target->processor, error);
}

static LlcTarget *target_of(Session *session, Step *step) {
  Arena *arena = session->arena;
  LlcTarget *target = ARENA_NEW(arena, LlcTarget, 1);
  LlcCommand command = llc_command_read(arena, step->argv);
  *target = (LlcTarget){command, runner_processor(session->settings, command.target), .fewest = 1,
                        .most = MAX_VSCALE};
  unsigned long major = strtoul(step->version, NULL, 10);
  if (major && major < OPAQUE_POINTERS)
    target->own_options = argv_join(arena, ARGV("-opaque-pointers"), NULL);
  target->standard_calls =
      (!major || major >= SETTLED_CALLS) &&
      !llc_command_mentions(command.features, ARGV("-sse", "-neon", "-fp-armv8", "+soft-float")) &&
      !argv_option(step->argv, "float-abi");
  step->detail = target;
  for (const LlcExtension *const *extension = llc_extensions; *extension; extension++) {
    // A user's function may ask for the features itself; llc_attempt refuses one that does not.
    step->provides |= (*extension)->provides;
    if (command.target && strcmp((*extension)->target, command.target->name) == 0)
      target->extension = *extension;
  }
  if (target->extension)
    target->extension->configure(session, step, target);
  step->provides |= target->features;
  if (session->settings->in_process)
    target->obstacle = "a fuzz target compiles code and does not run it";
  else if (!command.target)
    target->obstacle = llc_no_target(arena);
  return target;
}

// FastISel leaves much to SelectionDAG, and so may GlobalISel. A fault that shows with SelectionDAG
// alone is not theirs. The C API cannot turn them off.
static bool add_plain_selector(Session *session, Step *step, Error *error) {
  const LlcCommand *command = &((const LlcTarget *)step->detail)->command;
  const Settings *settings = session->settings;
  if (command->selector == SELECTOR_DAG || command->may_decline || settings->linked ||
      settings->in_process)
    return true;
  step->fallback =
      step_make(session, step->domain, step->driver,
                llc_command_selecting(session->arena, step->argv, SELECTOR_DAG), error);
  return step->fallback;
}

static bool configure(Session *session, Step *step, Error *error) {
  Arena *arena = session->arena;
  const Settings *settings = session->settings;
  static const char *const ours[] = {"o", "filetype", "relocation-model"};
  for (size_t i = 0; i < COUNT_OF(ours); i++)
    if (argv_option(step->argv, ours[i]))
      return error_set(error, "leave -%s out of llc's command: arithfuzz sets it", ours[i]);
  LlcTarget *target = target_of(session, step);
  step->mode = STEP_EXECUTE;
  step->target = target->command.name;
  step->pass = selector_passes[target->command.selector];
  step->partial = target->command.may_decline;
  step->batch = BATCH;
  const char *opt = settings->linked || settings->in_process
                        ? "opt"
                        : toolchain_sibling(arena, step->argv[0], "llc", "opt");
  if (opt)
    step->verifier_argv = argv_join(arena, ARGV(opt, "-passes=verify"), NULL);
  return (target->obstacle || prepare_to_run(session, step, target, error)) &&
         add_plain_selector(session, step, error);
}

const Driver llc_driver = {
    .name = "llc",
    .package = "llvm-%s",
    .find = toolchain_llvm,
    .configure = configure,
    .attempt = llc_attempt,
    .executes = true,
    .declines =
        ARGV("no libcall available", "exponent does not match sizeof(int)", "not yet implemented",
             "not yet supported", "register return with SSE disabled", "LLVM ERROR: FastISel"),
    .print_run = llc_print_run,
    .listing = ARGV("-relocation-model=pic", "-", "-o", "-"),
    .print_repro = llc_print_repro,
    .library_test = llc_library_test,
    .steppers = llc_steppers,
    .read_stack = llvm_read_stack,
    .reducer = &llvm_reducer,
};
