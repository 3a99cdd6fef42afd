// Calls of many functions travel in one request, since a round trip costs more than most of them.
#include "domains/llvm/llc_trial.h"

#include "domains/llvm/llc_frame.h"

enum { REQUEST_SIZE = 1 << 18, FLAGS_SIZE = 8 };

// One side of a trial, in one environment.
typedef struct {
  Trial *trial;
  Side side;
  const Inputs *inputs;
  Outcome expected;
  Frame frame;
  size_t count; // of the inputs that are run
} Pending;

typedef struct {
  Machine *machine;
  Arena arena; // for one request
  Text request;
  size_t answer_size;
  Pending *pending;
  size_t count;
} Round;

static bool is_run(const Trace *trace) { return !trace->undefined && !trace->skipped; }

static bool is_scalable(const Round *round) { return round->machine->target->scalable; }

static void add_job(Round *round, const Pending *pending) {
  const Trial *trial = pending->trial;
  const Frame *frame = &pending->frame;
  const RunnerHello *hello = &round->machine->runner->hello;
  Environment environment = pending->inputs->environment;
  uint64_t trampoline = frame->scalable ? hello->scalable_trampoline : hello->trampoline;
  RunnerJob job = {.caller = trial->wrapper ? trial->wrapper : trampoline,
                   .function = trial->code[pending->side],
                   .count = (uint32_t)pending->count,
                   .rounding = environment.rounding,
                   .input_size = (uint32_t)frame->input_size,
                   .result_offset = (uint32_t)frame->result_offset,
                   .output_offset = (uint32_t)frame->output_offset,
                   .output_size = (uint32_t)frame->output_size};
  Environment all[MAX_ENVIRONMENTS];
  Effort effort = {.any_length = is_scalable(round)};
  if (all[inputs_environments(trial->function, effort, all) - 1].vscale > 1 &&
      frame->target->calls.scalable_trampoline)
    job.vector_bytes = 16 * environment.vscale;
  text_add_bytes(&round->request, &job, sizeof job);
  uint8_t *record = arena_alloc_dirty(&round->arena, frame->input_size + 1);
  for (size_t i = 0; i < pending->inputs->count; i++) {
    if (is_run(&pending->expected.traces[i])) {
      frame_write(frame, pending->inputs, i, hello->frame, record);
      text_add_bytes(&round->request, record, frame->input_size);
    }
  }
  round->answer_size += sizeof(RunnerEnd) + pending->count * (frame->output_size + FLAGS_SIZE);
  ARENA_PUSH(&round->arena, round->pending, round->count, *pending);
}

// Adds the jobs for one environment. If there can be none, returns why.
static const char *add_environment(Round *round, Trial *trial, const Inputs *inputs) {
  const LlcTarget *target = round->machine->target;
  unsigned vscale = inputs->environment.vscale;
  if (inputs->environment.rounding == ROUND_NEAREST_AWAY)
    return "the hardware cannot round to nearest with ties away";
  Pending pending = {trial, .inputs = inputs,
                     .frame = frame_of(&round->arena, target->processor.target, trial->function,
                                       trial->wrapper != 0, vscale)};
  if (pending.frame.output_offset + pending.frame.output_size > RUNNER_FRAME_SIZE / 2)
    return "the arguments are too large to be passed";
  pending.expected = eval_function(&round->arena, trial->function, inputs, &arithmetic_own);
  for (size_t i = 0; i < inputs->count; i++)
    pending.count += is_run(&pending.expected.traces[i]);
  if (pending.count == 0)
    return "the result is undefined or unspecified on every input";
  for (pending.side = 0; pending.side < SIDE_COUNT; pending.side++)
    if (trial->code[pending.side])
      add_job(round, &pending);
  return NULL;
}

static void add_trial(Round *round, Trial *trial, Effort effort) {
  const LlcTarget *target = round->machine->target;
  Inputs *chosen = NULL;
  size_t count = trial->only ? 1 : inputs_choose(&round->arena, trial->function, effort, &chosen);
  const Inputs *sets = trial->only ? trial->only : chosen;
  const char *reason = "the processor has none of the vector lengths asked for";
  for (size_t i = 0; i < count; i++) {
    unsigned vscale = sets[i].environment.vscale;
    bool fixed = sets[count - 1].environment.vscale == sets[0].environment.vscale;
    if (!fixed && (vscale < target->fewest || vscale > target->most))
      continue;
    const char *obstacle = add_environment(round, trial, &sets[i]);
    reason = obstacle ? obstacle : reason;
  }
  // These stand until an input has been compared.
  for (Side side = 0; side < SIDE_COUNT; side++)
    trial->results[side] = result_unsupported(reason);
}

// The input of a call that did not return counts as undefined, and those after it as skipped.
static Outcome observe(Arena *arena, const Pending *pending, RunnerEnd end, const uint8_t *output) {
  const Frame *frame = &pending->frame;
  const Inputs *inputs = pending->inputs;
  Outcome outcome = {frame->result_count, ARENA_NEW(arena, Column, frame->result_count),
                     pending->expected.types, ARENA_NEW(arena, Trace, inputs->count)};
  for (size_t i = 0; i < outcome.result_count; i++)
    outcome.results[i] =
        column_new(arena, outcome.types[i], inputs->environment.vscale, inputs->count);
  for (size_t i = 0, calls = 0; i < inputs->count; i++) {
    Trace *trace = &outcome.traces[i];
    size_t call = is_run(&pending->expected.traces[i]) ? calls++ : SIZE_MAX;
    trace->skipped = call > end.returned;
    trace->undefined = call == end.returned;
    if (call >= end.returned)
      continue;
    frame_read(frame, output, i, &outcome);
    trace->required = trace->possible = trace->likely = trace->allowed = output[frame->output_size];
    output += frame->output_size + FLAGS_SIZE;
  }
  return outcome;
}

static void name_fault(Result *result, RunnerEnding ending) {
  static const char *const faults[RUNNER_ENDINGS] = {
      [RUNNER_LOOPED] = "the compiled code does not return",
      [RUNNER_BAD_ACCESS] = "the compiled code makes a bad memory access",
      [RUNNER_BAD_ARITHMETIC] = "the compiled code raises SIGFPE",
      [RUNNER_TRAPPED] = "the compiled code traps",
      [RUNNER_BAD_INSTRUCTION] = "the compiled code holds an illegal instruction"};
  result->kind = ending == RUNNER_LOOPED ? KIND_HANG : KIND_CRASH;
  result->cause = result->observed = faults[ending];
  // A contested value excuses no fault; only a vector length that LLVM rules out does.
  unsigned vscale = result->input->environment.vscale;
  if (!(vscale & (vscale - 1)))
    result->verdict = VERDICT_DIVERGE;
  if (result->verdict == VERDICT_DIVERGE)
    result->reason = "code with defined behaviour must return";
}

static void judge(Round *round, const Pending *pending, RunnerEnd end, const uint8_t *output) {
  Result *result = &pending->trial->results[pending->side];
  if (end.ending == RUNNER_NOT_RUN || result->verdict == VERDICT_DIVERGE)
    return;
  if (end.ending == RUNNER_ABORTED) {
    *result = result_unsupported("the emulator aborts on the compiled code");
    return;
  }
  // The command may well ask for more than this processor has. The own lowering does not.
  if (end.ending == RUNNER_BAD_INSTRUCTION && pending->side == SIDE_REFERENCE) {
    *result = result_unsupported("the processor lacks an instruction of the compiled code");
    return;
  }
  if (result->verdict == VERDICT_UNSUPPORTED)
    *result = (Result){.changed = true};
  Outcome observed = observe(&round->arena, pending, end, output);
  Verdict earlier = result->verdict;
  refine_compare(round->machine->session->arena, pending->trial->function, pending->inputs,
                 &pending->expected, &observed, result);
  if (result->verdict == earlier)
    return;
  if (is_scalable(round)) {
    Witness witness = *result->witness;
    witness.vl = 128 * pending->inputs->environment.vscale;
    result->witness = arena_copy(round->machine->session->arena, &witness, sizeof witness);
  }
  if (result->kind == KIND_MORE_UNDEFINED)
    name_fault(result, (RunnerEnding)end.ending);
}

static void finish(Round *round) {
  Machine *machine = round->machine;
  const char *answer = NULL;
  RunnerRequest request =
      runner_is_in_doubt(&machine->target->processor) ? RUNNER_CALL_APART : RUNNER_CALL;
  if (round->count > 0)
    machine->lost |= !runner_ask(machine->runner, &round->arena, request, text_str(&round->request),
                                 round->answer_size, &answer);
  for (size_t i = 0; i < round->count && !machine->lost; i++) {
    const Pending *pending = &round->pending[i];
    RunnerEnd end;
    memcpy(&end, answer, sizeof end);
    machine->lost = end.ending >= RUNNER_ENDINGS ||
                    (end.ending == RUNNER_RETURNED && end.returned != pending->count);
    if (!machine->lost)
      judge(round, pending, end, (const uint8_t *)answer + sizeof end);
    answer += sizeof end + pending->count * (pending->frame.output_size + FLAGS_SIZE);
  }
  arena_rewind(&round->arena, (ArenaMark){0});
  *round = (Round){machine, round->arena, {.arena = &round->arena}};
}

void trials_run(Machine *machine, Trial *const *trials, size_t count, Effort effort) {
  Round round = {machine, .request = {.arena = &round.arena}};
  effort.no_poison = true;
  effort.any_length = is_scalable(&round);
  for (size_t i = 0; i < count && !machine->lost; i++) {
    add_trial(&round, trials[i], effort);
    if (round.request.size + round.answer_size > REQUEST_SIZE || i + 1 == count)
      finish(&round);
  }
  arena_free(&round.arena);
}
