// mlir-opt, and the tools that are built on its main function.
#include "dialects/mlir/arith.h"
#include "domains/arith/arith.h"
#include "domains/arith/isolate.h"
#include "domains/arith/locate.h"
#include "domains/arith/lowering.h"
#include "domains/arith/proof.h"
#include "oracles/mlir_command.h"

static bool configure(Session *session, Step *step, Error *error) {
  MlirCommand command = mlir_command_read(session->arena, step->argv + 1);
  for (size_t i = 1; step->argv[i]; i++) {
    Str name = mlir_option_name(step->argv[i]);
    if (step->argv[i][0] == '-' &&
        (str_is(name, "o") || str_is(name, "verify-diagnostics") || str_is(name, "emit-bytecode")))
      return error_set(error, "leave out %s: arithfuzz reads the tool's output and verdict itself",
                       step->argv[i]);
  }
  Text names = {.arena = session->arena};
  step->mode = command.pass_count ? STEP_TRANSFORM : STEP_VERIFY;
  for (size_t i = 0; i < command.pass_count; i++) {
    const char *name = command.passes[i].name;
    text_printf(&names, "%s%s", i ? "," : "", name);
    if (strstr(name, "arith-to-") || lowering_named(name))
      step->mode = STEP_CONVERT;
  }
  step->pass = command.pass_count ? names.data : "verify";
  step->target = "";
  step->batch = step->mode == STEP_CONVERT ? 600 : 2000;
  step->style = strstr(step->pass, "-to-spirv") ? ARITH_STYLE_SPIRV : 0;
  const char **plain = ARENA_NEW(session->arena, const char *, command.option_count + 2);
  plain[0] = step->argv[0];
  for (size_t i = 0; i < command.option_count; i++)
    plain[i + 1] = command.options[i];
  step->verifier_argv = plain;
  return true;
}

Reply mlir_opt_run(Session *session, const Step *step, const char *const *more, Str input) {
  // An option may be given only once.
  static const char *const wanted[] = {"--mlir-disable-threading",
                                       "--mlir-print-op-on-diagnostic=false"};
  const char *usual[COUNT_OF(wanted) + 4] = {"-", "-o", "-"};
  size_t count = 3;
  for (size_t i = 0; i < COUNT_OF(wanted); i++) {
    bool given = false;
    for (size_t k = 1; step->argv[k]; k++)
      given = given || str_equal(mlir_option_name(step->argv[k]), mlir_option_name(wanted[i]));
    if (!given)
      usual[count++] = wanted[i];
  }
  return attempt_run(session, step, argv_join(session->arena, more, usual), input);
}

// A function that a conversion leaves alone is lowered all the same, so that a fault of the
// standard passes can be reduced until it is plainly theirs. In a user's file it is only unchanged.
static Attempt judge(Session *session, const Step *step, const Batch *batch, Str input,
                     Str output) {
  const LoweringTarget *named = lowering_named(step->pass);
  const LoweringTarget *seen = step->mode == STEP_VERIFY ? NULL : lowering_seen(input, output);
  if (seen || (named && (!batch->source || lowering_seen(str_of(""), output) ||
                         str_find(output, "unrealized_conversion_cast"))))
    return lowering_judge(session, step, batch, seen ? seen : named, output);
  Step within = *step;
  within.mode = named ? STEP_TRANSFORM : step->mode;
  return attempt_judge(session, named ? &within : step, batch, output);
}

static Attempt attempt(Session *session, const Step *step, const Batch *batch) {
  Rendered rendered = attempt_render(session, step, batch);
  Reply reply = mlir_opt_run(session, step, ARGV(NULL), rendered.source.text);
  Attempt tried = attempt_of(session, step, &reply);
  if (tried.status == ATTEMPT_DONE)
    return judge(session, step, batch, rendered.source.text, reply.output);
  attempt_locate(session, batch, &rendered, &tried);
  mlir_opt_locate(session, step, batch, &rendered, &tried);
  return tried;
}

// A conversion is followed by the standard passes that finish it.
static size_t split(Session *session, const Step *step, const char *const ***commands) {
  MlirCommand command = mlir_command_read(session->arena, step->argv + 1);
  const LoweringTarget *target = lowering_named(step->pass);
  const char *const **standard = NULL;
  size_t more = target ? lowering_commands(session, step, target, &standard) : 0;
  if (command.pass_count + more < 2)
    return 0;
  *commands = ARENA_NEW(session->arena, const char *const *, command.pass_count + more);
  for (size_t i = 0; i < command.pass_count + more; i++)
    (*commands)[i] = i < command.pass_count ? argv_join(session->arena, step->verifier_argv,
                                                        ARGV(command.passes[i].argument))
                                            : standard[i - command.pass_count];
  return command.pass_count + more;
}

const Driver driver_mlir_opt = {
    .name = "mlir-opt",
    .package = "mlir-%s-tools",
    .find = toolchain_llvm,
    .configure = configure,
    // Its threads change what a wild read finds.
    .crash_option = "--mlir-disable-threading",
    .attempt = attempt,
    .many_invalid = true,
    .declines = ARGV("failed to legalize", "not yet implemented", "not implemented",
                     " unsupported ", " is not supported"),
    .split = split,
    .listing = ARGV("-", "-o", "-"),
    .folding = mlir_opt_folding,
    .steppers = mlir_opt_steppers,
    .reducer = &(const OutsideReducer){"mlir-reduce",
                                       ARGV("@IN", "-o", "@OUT",
                                            "--reduction-tree=traversal-mode=0 test=@TEST"),
                                       .wants_failure = true},
};
