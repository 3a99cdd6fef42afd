#include "domains/fortran/describe.h"

#include "check/control.h"
#include "dialects/fortran/program.h"
#include "dialects/fortran/unit.h"
#include "domains/fortran/shrink.h"
#include "domains/fortran/trial.h"
#include "oracles/second_opinion.h"

// The traits that the reduced call kept. A family's default kind stands for the family.
static const char *causal_traits(Arena *arena, const FortranCall *call) {
  Text text = {.arena = arena};
  for (FortranTrait trait = 0; call && trait < TRAIT_CAUSAL_COUNT; trait++) {
    unsigned value = call->traits[trait];
    if (!value)
      continue;
    const char *name = fortran_value_name(arena, trait, value);
    if (trait == TRAIT_TYPE && fortran_types[value - 1].family != fortran_types[value].family)
      name = fortran_family_names[fortran_types[value].family];
    text_printf(&text, "%s%s=%s", text.size ? " " : "", fortran_trait_name(trait), name);
  }
  return text_string(&text);
}

static const char *command_text(Arena *arena, const char *const *argv) {
  Text text = {.arena = arena};
  text_add_command(&text, argv);
  return text_string(&text);
}

static const char *repro_of(Arena *arena, const char *command, const FlangFault *fault) {
  Text script = {.arena = arena};
  text_add(&script, "#!/bin/sh\n"
                    "# Fails while the fault is there.\n"
                    "set -e\n"
                    "source=$(cd \"$(dirname \"$0\")\" && pwd)/case.f90\n"
                    "work=$(mktemp -d)\n"
                    "trap 'rm -rf \"$work\"' EXIT\n");
  text_printf(&script, "%s -module-dir \"$work\" \"$source\" ", command);
  if (fault->kind == KIND_WRONG_SIGNATURE) {
    // The IR spells "signext i8 Name(" as "signext i8 @_FortranAName(".
    Str seen = {fault->observed, strcspn(fault->observed, "(")};
    const char *space = memrchr(seen.data, ' ', seen.size);
    size_t head = space ? (size_t)(space + 1 - seen.data) : 0;
    text_printf(&script, "-S -emit-llvm -o \"$work/case.ll\"\necho 'expected: %s'\n! grep -F ",
                fault->expected);
    text_add_shell_word(&script,
                        arena_printf(arena, "%.*s@" FORTRAN_ENTRY_PREFIX "%.*s(", (int)head,
                                     seen.data, STR_ARG(str_slice(seen, head, seen.size))));
    text_add(&script, " \"$work/case.ll\"\n");
  } else if (fault->stage == STAGE_COMPILE) {
    text_add(&script, "-c -o \"$work/case.o\"\n");
  } else {
    text_add(&script, "-o \"$work/case\"\n\"$work/case\"\n");
  }
  return text_string(&script);
}

// What the call should have given, and whose fault it is that it did not.
static void add_values(Arena *arena, const FortranCall *call, const FlangFault *fault,
                       Finding *finding) {
  FortranOperands operands = fortran_operands(call);
  FortranResult own = fortran_reduce(&arithmetic_own, &operands);
  FortranResult second = fortran_reduce(&arithmetic_second_opinion, &operands);
  if (memcmp(own.values, second.values, sizeof own.values) != 0)
    finding->blame = BLAME_OWN;
  if (strstr(fault->cause, "ARRAY was changed"))
    finding->expected =
        fortran_literal(arena, &operands.element, &operands.layout.extents, operands.array);
  else
    finding->expected = fortran_literal(arena, &operands.element, &own.extents, own.values);
}

static const char *headline(Arena *arena, const FlangFault *fault) {
  if (fault->kind == KIND_WRONG_VALUE || fault->kind == KIND_WRONG_SIGNATURE || fault->erratic ||
      fault->kind == KIND_LINK_FAILURE)
    return fault->cause;
  const char *event = fault->stage == STAGE_RUN           ? "the runtime aborts"
                      : fault->kind == KIND_REJECTS_VALID ? "the program is rejected"
                      : fault->kind == KIND_HANG          ? "the compiler hangs"
                                                          : "the compiler crashes";
  return arena_printf(arena, "%s (%s)", event, fault->cause);
}

Finding describe_program(const Flang *flang, Str text, const FortranCall *call,
                         const FlangFault *fault) {
  Arena *arena = flang->session->arena;
  const char *dispute =
      call && fortran_call_dispute(call) ? fortran_call_dispute(call) : fault->dispute;
  const char *traits = causal_traits(arena, call);
  Finding finding = {.domain = "fortran",
                     .tool = flang_driver.name,
                     .pass = flang_optimises(flang->argv) ? "optimiser" : "lowering",
                     .kind = fault->kind,
                     .verdict = dispute ? VERDICT_DISPUTED : VERDICT_DIVERGE,
                     .command = flang_command(flang, text),
                     .tool_version = flang->step->version,
                     .extension = "f90",
                     .reduced = str_dup(arena, text),
                     .output = fault->output,
                     .reason = dispute ? dispute : headline(arena, fault),
                     .expected = fault->expected,
                     .observed = fault->observed};
  finding.original = finding.reduced;
  // How an erratic fault shows depends on garbage.
  finding.signature = arena_printf(
      arena, "fortran flang %s %s [%s] %s", finding.pass, verdict_names[finding.verdict], traits,
      fault->erratic ? "misbehaves"
                     : arena_printf(arena, "%s: %s", kind_names[fault->kind], fault->cause));
  finding.title = arena_printf(arena, "%s%s%s: %s",
                               !call                                 ? "flang"
                               : call->traits[TRAIT_USE] == USE_NONE ? "Defining REDUCE's arguments"
                                                                     : "REDUCE",
                               *traits ? " with " : "", traits, headline(arena, fault));
  const char *command = command_text(arena, finding.command);
  finding.repro = repro_of(arena, command, fault);
  finding.run_line = arena_printf(arena, "%s %%s -o %%t && %%t", command);
  if (call && call->traits[TRAIT_USE] != USE_NONE && fault->stage == STAGE_RUN &&
      fault->kind != KIND_WRONG_SIGNATURE)
    add_values(arena, call, fault, &finding);
  return finding;
}

// A fault that shows without the optimiser is not the optimiser's.
static Flang least_optimising(const Flang *flang, const FortranCall *call, FlangFault *fault) {
  if (!flang_optimises(flang->argv))
    return *flang;
  Flang plain = *flang;
  plain.argv = flang_unoptimised(flang->session->arena, flang->argv);
  Trial trial = trial_of(&plain, call, 1);
  trial_advance(&trial);
  if (trial.faults[0].stage != fault->stage || fault_declines(&trial.faults[0]))
    return *flang;
  *fault = trial.faults[0];
  return plain;
}

// From the shortest program of one call, to the one that is most like the batch that failed.
typedef enum { SETTING_MAIN, SETTING_SUBROUTINE, SETTING_BATCH, SETTING_COUNT } Setting;

static Str whole_program(Arena *arena, const FortranCall *call, Setting setting) {
  return setting == SETTING_BATCH ? fortran_program(arena, call, 1).text
                                  : fortran_lone_program(arena, call, setting == SETTING_MAIN);
}

bool describe_call(const Flang *flang, const CallPatterns *known, const FortranCall *call,
                   const FlangFault *fault, Finding *finding, CallPattern *pattern) {
  Arena *arena = flang->session->arena;
  FlangFault first = *fault;
  Flang tool = least_optimising(flang, call, &first);
  ShrunkCall shrunk = shrink_call(&tool, known, *call, first);
  *pattern = shrunk.pattern;
  for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
    FlangInput input = {.text = whole_program(arena, &shrunk.call, setting)};
    FlangFault seen = trial_program(&tool, input, &shrunk.call);
    if (!seen.kind || fault_stops_build(&seen) != fault_stops_build(&shrunk.fault))
      continue;
    *finding = describe_program(&tool, input.text, &shrunk.call, &seen);
    if (seen.kind == KIND_CRASH && seen.stage == STAGE_COMPILE) {
      tool.symbolise = true;
      finding->output = flang_build(&tool, input).output;
    }
    finding->original = whole_program(arena, call, setting).data;
    ARENA_PUSH(arena, finding->patterns, finding->pattern_count,
               call_pattern_print(arena, pattern));
    pattern->owner = finding->signature;
    return control_tool(flang->session, flang->step);
  }
  return false;
}

Result describe_result(const Finding *finding) {
  return (Result){.verdict = finding->verdict,
                  .kind = finding->kind,
                  .blame = finding->blame,
                  .reason = finding->reason,
                  .expected = finding->expected,
                  .observed = finding->observed,
                  .output = finding->output};
}
