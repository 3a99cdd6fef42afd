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

// The IR spells "signext i8 Name(" as "signext i8 @_FortranAName(".
static const char *wrong_declaration(Arena *arena, const FlangFault *fault) {
  Str seen = {fault->observed, strcspn(fault->observed, "(")};
  const char *space = memrchr(seen.data, ' ', seen.size);
  size_t head = space ? (size_t)(space + 1 - seen.data) : 0;
  return arena_printf(arena, "%.*s@" FORTRAN_ENTRY_PREFIX "%.*s(", (int)head, seen.data,
                      STR_ARG(str_slice(seen, head, seen.size)));
}

// A generated program checks its own results.
static const char *repro_of(Arena *arena, const Finding *finding, const FlangFault *fault) {
  Text script = {.arena = arena};
  text_add(&script,
           "#!/bin/sh\n"
           "# Exits with 1 if the fault is there, with 0 if not, and with 2 if it cannot tell.\n"
           "source=$(cd \"$(dirname \"$0\")\" && pwd)/case.f90\n"
           "work=$(mktemp -d) || exit 2\n"
           "trap 'rm -rf \"$work\"' EXIT\n"
           "command -v ");
  text_add_shell_word(&script, finding->command[0]);
  text_printf(&script, " >/dev/null || exit 2\n%s -module-dir \"$work\" \"$source\" ",
              command_text(arena, finding->command));
  if (fault->kind == KIND_WRONG_SIGNATURE) {
    text_printf(&script,
                "-S -emit-llvm -o \"$work/case.ll\" || exit 2\necho 'expected: %s'\n! grep -F ",
                fault->expected);
    text_add_shell_word(&script, wrong_declaration(arena, fault));
    text_add(&script, " \"$work/case.ll\"\n");
  } else if (fault->stage == STAGE_COMPILE) {
    text_add(&script, "-c -o \"$work/case.o\" || exit 1\n");
  } else {
    text_printf(&script, "-o \"$work/case\" || exit %d\n\"$work/case\" || exit 1\n",
                fault_stops_build(fault) ? 1 : 2);
  }
  return text_string(&script);
}

static const char *test_of(Arena *arena, const Finding *finding, const FlangFault *fault) {
  Text test = {.arena = arena};
  text_add(&test, "! RUN: %flang");
  for (const char *c = command_text(arena, argv_join(arena, ARGV("-"), finding->command + 1)) + 1;
       *c; c++)
    text_printf(&test, *c == '%' ? "%c%%" : "%c", *c == '\n' ? ' ' : *c);
  if (fault->kind == KIND_WRONG_SIGNATURE)
    text_printf(&test, " %%s -S -emit-llvm -o - | FileCheck %%s\n! CHECK-NOT: %s\n",
                wrong_declaration(arena, fault));
  else
    text_add(&test, fault->stage == STAGE_COMPILE ? " %s -c -o %t\n" : " %s -o %t && %t\n");
  text_add(&test, "\n! This fails until the fault is fixed.\n\n");
  Str line;
  for (Str rest = str_of(finding->reduced); str_next(&rest, '\n', &line);)
    if (!str_starts(line, "! arithfuzz "))
      text_printf(&test, "%.*s\n", STR_ARG(line));
  return text_string(&test);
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

// How an erratic fault shows depends on garbage. The words for a wrong result, a wrong declaration
// and a hang are ours.
static const char *signature_of(Arena *arena, const Finding *finding, const char *traits,
                                const FlangFault *fault) {
  bool quotes = !fault->erratic && fault->kind != KIND_WRONG_VALUE && fault->kind != KIND_HANG &&
                fault->kind != KIND_WRONG_SIGNATURE;
  return arena_printf(arena, "%s||%s|%s|%s|%s|%s", finding->tool, finding->pass,
                      fault->erratic ? "erratic" : kind_names[fault->kind],
                      verdict_names[finding->verdict], traits, quotes ? fault->cause : "");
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
  if (call)
    finding.makeup = describe_makeup(fortran_call_type(call));
  finding.signature = signature_of(arena, &finding, traits, fault);
  finding.title = arena_printf(arena, "%s%s%s: %s",
                               !call                                 ? "flang"
                               : call->traits[TRAIT_USE] == USE_NONE ? "Defining REDUCE's arguments"
                                                                     : "REDUCE",
                               *traits ? " with " : "", traits, headline(arena, fault));
  const char *command = command_text(arena, finding.command);
  finding.repro = repro_of(arena, &finding, fault);
  finding.test = test_of(arena, &finding, fault);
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

bool describe_call(const Flang *flang, const KnownSet *known, const FortranCall *call,
                   const FlangFault *fault, Finding *finding) {
  Arena *arena = flang->session->arena;
  FlangFault first = *fault;
  Flang tool = least_optimising(flang, call, &first);
  ShrunkCall shrunk = shrink_call(&tool, known, *call, first);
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
               call_pattern_print(arena, &shrunk.pattern));
    if (!known_has(known, finding->signature))
      finding->variant_of =
          known_relative(known, &(Query){&shrunk.call, &seen}, finding->signature, NULL);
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

Makeup describe_makeup(const FortranType *type) {
  FortranTypeSet rare = fortran_types_named("unsigned,integer(16),real(3),real(10),real(16),"
                                            "complex(3),complex(10),complex(16),character(2)");
  return (Makeup){type->name, "reduce", rare >> (type - fortran_types) & 1 ? type->name : NULL};
}
