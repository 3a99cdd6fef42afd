#include "domains/llvm/llc_vote.h"

#include "dialects/llvm/syntax.h"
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

static const char *const *trusted_command(const Machine *machine) {
  return argv_join(machine->session->arena, machine->step->argv,
                   machine->target->processor.target->trusted_code);
}

static void dispute(Trial *trial) {
  Result *result = &trial->results[SIDE_REFERENCE];
  result->verdict = VERDICT_DISPUTED;
  result->reason = "it is wrong only with the vector or bit instructions, and at each optimisation "
                   "level, so the emulator may be at fault";
}

// The op on arguments, if it is an intrinsic that gives integers: those map to one instruction.
// Its flags and the switches that make poison are off, since the code may rely on the instruction
// where the op promises nothing.
static Function *op_alone(Arena *arena, const Function *function, Node node) {
  if (!type_is_int(node.type) || !llvm_has_syntax(&node, LLVM_CALL) || node.operand_count == 0)
    return NULL;
  Function *alone = function_new(arena, function->dialect, "f");
  for (size_t k = 0; k < node.operand_count; k++) {
    Node operand = *function_operand(function, &node, k);
    if (operand.type.width == 1)
      operand.constant = constant_of(arena, operand.type, 0);
    node.operands[k] = operand.flags & FLAG_IMMEDIATE ? function_add(alone, &operand)
                                                      : function_add_argument(alone, operand.type);
  }
  node.flags = 0;
  function_add_result(alone, function_add(alone, &node));
  return alone;
}

// Another level may feed a faulty instruction other spare bits, and so be right by luck. So the
// vote is first held on each op alone.
static void dispute_by_ops(const Machine *machine, const Accused *accused) {
  Arena *arena = machine->session->arena;
  Accused ops = {0};
  Trial **owners = NULL;
  size_t owner_count = 0;
  for (size_t i = 0; i < accused->count; i++) {
    const Function *function = accused->trials[i]->function;
    for (const Node *node = function->nodes; node < function->nodes + function->count; node++) {
      Trial alone = {op_alone(arena, function, *node), ""};
      if (!alone.function)
        continue;
      ARENA_PUSH(arena, ops.trials, ops.count, arena_copy(arena, &alone, sizeof alone));
      ARENA_PUSH(arena, owners, owner_count, accused->trials[i]);
    }
  }
  if (ops.count == 0)
    return;
  Trial *own = ballots_of(machine, machine->step->argv, &ops);
  ops.count = 0;
  for (size_t i = 0; i < owner_count; i++)
    if (blame_is_open(&own[i]))
      ops.trials[ops.count++] = &own[i];
  settle(machine, llc_command_other_level(arena, machine->step->argv), true, "", &ops);
  settle(machine, trusted_command(machine), false, "", &ops);
  for (size_t i = 0; i < ops.count; i++)
    dispute(owners[ops.trials[i] - own]);
}

static Accused still_accused(Arena *arena, Trial *const *trials, size_t count) {
  Accused accused = {ARENA_NEW(arena, Trial *, count)};
  for (size_t i = 0; i < count; i++)
    if (blame_is_open(trials[i]))
      accused.trials[accused.count++] = trials[i];
  return accused;
}

void vote_on_accused(Machine *machine, Trial *const *trials, size_t count) {
  Arena *arena = machine->session->arena;
  if (!runner_is_in_doubt(&machine->target->processor))
    return;
  Accused accused = still_accused(arena, trials, count);
  settle(machine, trusted_command(machine), false,
         "the code is wrong without vector and bit instructions too", &accused);
  dispute_by_ops(machine, &accused);
  accused = still_accused(arena, accused.trials, accused.count);
  const char *const *argv = machine->step->argv;
  Selector other =
      machine->target->command.selector == SELECTOR_GLOBAL ? SELECTOR_DAG : SELECTOR_GLOBAL;
  settle(machine, llc_command_other_level(arena, argv), true,
         "the code of another optimisation level is right under the same emulator", &accused);
  settle(machine, llc_command_selecting(arena, argv, other), true,
         "the code of another selector is right under the same emulator", &accused);
  for (size_t i = 0; i < accused.count; i++)
    dispute(accused.trials[i]);
}
