#include "domains/llvm/llc_vote.h"

#include "dialects/llvm/llvm.h"
#include "domains/llvm/llc_blame.h"
#include "domains/llvm/llc_callers.h"

typedef struct {
  Trial **trials;
  size_t count;
} Accused;

static const char *symbol_of(Arena *arena, size_t index) {
  return arena_printf(arena, "arithfuzz.voter.%zu", index);
}

// What the code of another command gives on each witness: unsupported where it has none.
static Trial *ballots_of(const Machine *machine, const char *const *argv, const Accused *accused) {
  Session *session = machine->session;
  Arena *arena = session->arena;
  Trial *ballots = ARENA_NEW(arena, Trial, accused->count);
  Text module = {.arena = arena};
  for (size_t i = 0; i < accused->count; i++) {
    const Trial *trial = accused->trials[i];
    ballots[i] = (Trial){trial->function, trial->attributes, trial->results[SIDE_REFERENCE].input,
                         .results = {result_unsupported("it abstains")}};
  }
  const Function **functions = ARENA_NEW(arena, const Function *, accused->count);
  for (size_t i = 0; i < accused->count; i++) {
    functions[i] = ballots[i].function;
    llvm_print_definition(&module, functions[i], symbol_of(arena, i), ballots[i].attributes);
  }
  llvm_print_declarations(&module, functions, accused->count);
  const Step *step = step_make(session, machine->step->domain, machine->step->driver, argv, NULL);
  Machine voter;
  Compiled compiled;
  Loaded loaded;
  if (!step || !machine_open(&voter, session, step, NULL) ||
      machine_compile(session, step, NULL, text_str(&module), &compiled).status != ATTEMPT_DONE ||
      machine_load(&voter, &compiled.bytes, 1, &loaded).status != ATTEMPT_DONE)
    return ballots;
  Trial **run = ARENA_NEW(arena, Trial *, accused->count);
  size_t count = 0;
  for (size_t i = 0; i < accused->count; i++) {
    if (machine_obstacle(&voter, &compiled, symbol_of(arena, i), ballots[i].function))
      continue;
    ballots[i].code[SIDE_REFERENCE] = machine_address(&loaded, symbol_of(arena, i));
    run[count++] = &ballots[i];
  }
  callers_run(&voter, run, count, EFFORT_CAMPAIGN);
  machine_unload(&voter, &loaded);
  return ballots;
}

// Those on which the command's code is `right`, or else wrong, are settled as llc's fault.
static void settle(const Machine *machine, const char *const *argv, bool right, const char *remark,
                   Accused *accused) {
  if (accused->count == 0)
    return;
  const Trial *ballots = ballots_of(machine, argv, accused);
  size_t left = 0;
  for (size_t i = 0; i < accused->count; i++) {
    const Result *ballot = &ballots[i].results[SIDE_REFERENCE];
    Result *result = &accused->trials[i]->results[SIDE_REFERENCE];
    if (right ? ballot->verdict == VERDICT_AGREE : result_diverges(ballot))
      result->reason = arena_printf(machine->session->arena, "%s; %s", result->reason, remark);
    else
      accused->trials[left++] = accused->trials[i];
  }
  accused->count = left;
}

void vote_on_accused(Machine *machine, Trial *const *trials, size_t count) {
  Arena *arena = machine->session->arena;
  const Processor *processor = &machine->target->processor;
  if (!runner_is_in_doubt(processor))
    return;
  Accused accused = {ARENA_NEW(arena, Trial *, count)};
  for (size_t i = 0; i < count; i++)
    if (blame_is_open(trials[i]))
      accused.trials[accused.count++] = trials[i];
  const char *const *argv = machine->step->argv;
  Selector other =
      machine->target->command.selector == SELECTOR_GLOBAL ? SELECTOR_DAG : SELECTOR_GLOBAL;
  settle(machine, llc_command_other_level(arena, argv), true,
         "the code of another optimisation level is right under the same emulator", &accused);
  settle(machine, llc_command_selecting(arena, argv, other), true,
         "the code of another selector is right under the same emulator", &accused);
  settle(machine, argv_join(arena, argv, ARGV(processor->target->trusted_code)), false,
         "the code is wrong without vector instructions too", &accused);
  for (size_t i = 0; i < accused.count; i++) {
    Result *result = &accused.trials[i]->results[SIDE_REFERENCE];
    result->reason = arena_printf(arena,
                                  "%s; no other level or selector has right code for it, so the "
                                  "emulator's vector instructions may be at fault",
                                  result->reason);
  }
}
