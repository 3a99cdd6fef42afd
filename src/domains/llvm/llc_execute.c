#include "domains/llvm/llc_execute.h"

#include "dialects/llvm/llvm.h"
#include "domains/llvm/llc_blame.h"
#include "domains/llvm/llc_callers.h"
#include "domains/llvm/llc_extension.h"
#include "domains/llvm/llc_frame.h"
#include "domains/llvm/llc_source.h"
#include "domains/llvm/llc_vote.h"

// The cases whose code can be run, with a trial and a symbol for each.
typedef struct {
  Case **cases;
  Trial **trials;
  const char **symbols;
  size_t count;
} Runnable;

// Why it makes no sense to give the function to this target, or NULL.
static const char *misfit(Arena *arena, const LlcTarget *target, const Batch *batch,
                          const Function *function) {
  const Target *row = target->processor.target;
  if (!row || function_verify(function, NULL) == VALIDITY_INVALID)
    return NULL;
  for (const Node *node = function->nodes; node < function->nodes + function->count; node++)
    if (!row->has_x87 && type_is_float(node->type) && node->type.format == FORMAT_F80)
      return "only x86 has x86_fp80";
  const char *reason = NULL;
  for (size_t i = 0; llc_extensions[i] && !reason; i++)
    reason = llc_extensions[i]->misfit(arena, target, batch, function);
  return reason;
}

const char *llc_no_target(Arena *arena) {
  return arena_printf(arena, "only code for Linux on %s can be run", target_list(arena));
}

static const char *run_obstacle(Arena *arena, const LlcTarget *target, const Compiled *compiled) {
  if (target->obstacle)
    return target->obstacle;
  if (!compiled->readable)
    return llc_no_target(arena);
  if (compiled->file.target != target->processor.target)
    return arena_printf(arena, "the file is for another target: add -mtriple=%s",
                        compiled->file.target->triple);
  if (compiled->file.abi != target->abi)
    return "the file is for another ABI than the command: add the file's -mattr and -target-abi";
  return NULL;
}

static const char *call_obstacle(Machine *machine, const Batch *batch, const Compiled *compiled,
                                 const Function *function, const char *symbol) {
  Arena *arena = machine->session->arena;
  const char *obstacle = refine_obstacle(arena, function);
  if (obstacle)
    return obstacle;
  if (function_reaches(function, node_is_event))
    return "code that calls a declared function is not run";
  if (!frame_takes(function))
    return "code that takes or gives an aggregate, or gives a pointer, is not run";
  const char *convention = llc_source_convention(arena, batch, function);
  if (convention)
    return arena_printf(arena, "a function with the convention '%s' is not called", convention);
  return machine_obstacle(machine, compiled, symbol, function);
}

static Runnable select_runnable(Machine *machine, const Batch *batch, const Compiled *compiled) {
  Arena *arena = machine->session->arena;
  size_t most = batch->count;
  Runnable runnable = {ARENA_NEW(arena, Case *, most), ARENA_NEW(arena, Trial *, most),
                       ARENA_NEW(arena, const char *, most)};
  for (size_t i = 0; i < batch->count; i++) {
    Case *subject = batch->cases[i];
    const Function *function = subject->function;
    attempt_accept(machine->session, machine->step, subject);
    if (subject->result.verdict != VERDICT_AGREE)
      continue;
    const char *symbol = llvm_symbol_name(arena, function->name);
    const char *obstacle = call_obstacle(machine, batch, compiled, function, symbol);
    if (obstacle) {
      subject->result = result_unsupported(obstacle);
      subject->result.unanswered = !object_function(&compiled->file, symbol);
      continue;
    }
    Trial trial = {function, llc_source_attributes(arena, batch, function)};
    runnable.cases[runnable.count] = subject;
    runnable.symbols[runnable.count] = symbol;
    runnable.trials[runnable.count++] = arena_copy(arena, &trial, sizeof trial);
  }
  return runnable;
}

static void conclude(Session *session, const Runnable *runnable, const OwnCode *own) {
  for (size_t i = 0; i < runnable->count; i++) {
    Case *subject = runnable->cases[i];
    subject->result = runnable->trials[i]->results[SIDE_REFERENCE];
    refine_conclude(&subject->result);
    attempt_confirm(session, subject->function, &subject->result);
    if (subject->result.verdict == VERDICT_AGREE && own->uncovered)
      subject->result.reason = own->uncovered[i];
  }
}

static Attempt execute(Machine *machine, const Batch *batch, const Compiled *compiled) {
  Arena *arena = machine->session->arena;
  Runnable runnable = select_runnable(machine, batch, compiled);
  size_t count = runnable.count;
  if (count == 0)
    return (Attempt){ATTEMPT_DONE};
  const LlcExtension *extension = machine->target->extension;
  OwnCode own = extension && extension->lower ? extension->lower(arena, runnable.trials, count)
                                              : (OwnCode){0};
  Loaded loaded;
  Attempt attempt =
      machine_load(machine, (Str[]){compiled->bytes, own.object}, own.object.size ? 2 : 1, &loaded);
  if (attempt.status != ATTEMPT_DONE)
    return attempt;
  for (size_t i = 0; i < count; i++) {
    uint64_t *code = runnable.trials[i]->code;
    code[SIDE_REFERENCE] = machine_address(&loaded, runnable.symbols[i]);
    code[SIDE_OWN] = own.symbols && own.symbols[i] ? machine_address(&loaded, own.symbols[i]) : 0;
  }
  callers_run(machine,
              (Trial **)arena_copy(arena, (void *)runnable.trials, count * sizeof(Trial *)), count,
              batch->effort);
  if (!machine->lost) {
    blame_odd_one_out(machine, runnable.trials, count);
    blame_library(machine, compiled, runnable.trials, runnable.symbols, count);
    blame_emulator(machine, compiled, runnable.trials, runnable.symbols, count);
  }
  machine_unload(machine, &loaded);
  if (!machine->lost) {
    vote_on_accused(machine, runnable.trials, count);
    conclude(machine->session, &runnable, &own);
  }
  return attempt;
}

// The runner may have been harmed by earlier code, so a case is held to account only if it takes a
// new one down too.
static Attempt execute_or_lose(Session *session, const Step *step, const Batch *batch,
                               const Compiled *compiled) {
  const LlcTarget *target = step->detail;
  Machine machine;
  for (int tries = 0; tries < 2; tries++) {
    if (!machine_open(&machine, session, step, NULL))
      return (Attempt){ATTEMPT_DECLINED, .output = session->error.message};
    Attempt attempt = execute(&machine, batch, compiled);
    if (!machine.lost)
      return attempt;
  }
  const char *words = arena_strdup(session->arena, machine.runner->helper.last_words);
  bool hung = machine.runner->helper.timed_out;
  const char *cause = hung ? "the compiled code blocks" : "the compiled code ends its process";
  if (batch->count > 1)
    return (Attempt){hung ? ATTEMPT_HANG : ATTEMPT_CRASH, words, cause};
  // The runner catches the faults of its guest, so what QEMU reports otherwise is its own failure.
  bool emulator =
      runner_is_emulated(&target->processor) && words[0] && !strstr(words, "target signal");
  batch->cases[0]->result = (Result){VERDICT_DIVERGE,
                                     hung ? KIND_HANG : KIND_CRASH,
                                     emulator ? BLAME_EMULATOR : BLAME_REFERENCE,
                                     .reason = "code with defined behaviour must return",
                                     .cause = cause,
                                     .observed = cause,
                                     .output = words};
  return (Attempt){ATTEMPT_DONE};
}

// As a refusal by the tool, which probing learns from.
static bool was_declined(Arena *arena, const Compiled *compiled, Case *subject) {
  const char *reason = machine_declined(compiled, llvm_symbol_name(arena, subject->function->name));
  if (reason)
    subject->result = (Result){VERDICT_UNSUPPORTED, .reason = reason, .output = reason};
  return reason;
}

static Attempt attempt_fitting(Session *session, const Step *step, const Batch *batch) {
  Arena *arena = session->arena;
  Rendered rendered = attempt_render(session, step, batch);
  Compiled compiled;
  Attempt attempt = machine_compile(session, step, NULL, rendered.source.text, &compiled);
  if (attempt.status != ATTEMPT_DONE) {
    // The command itself would have stopped there.
    if (batch->count == 1 && was_declined(arena, &compiled, batch->cases[0]))
      return (Attempt){ATTEMPT_DONE};
    attempt_locate(session, batch, &rendered, &attempt);
    return attempt;
  }
  const char *obstacle =
      batch->failure_only ? "the code was not run" : run_obstacle(arena, step->detail, &compiled);
  if (!obstacle)
    return execute_or_lose(session, step, batch, &compiled);
  for (size_t i = 0; i < batch->count; i++) {
    Case *subject = batch->cases[i];
    attempt_accept(session, step, subject);
    if (subject->result.verdict == VERDICT_AGREE && !was_declined(arena, &compiled, subject))
      subject->result = compiled.bytes.size ? result_unsupported(obstacle) : result_unanswered();
  }
  return attempt;
}

Attempt llc_attempt(Session *session, const Step *step, const Batch *batch) {
  Arena *arena = session->arena;
  Batch fitting = *batch;
  fitting.cases = ARENA_NEW(arena, Case *, batch->count);
  fitting.count = 0;
  size_t *places = ARENA_NEW(arena, size_t, batch->count);
  for (size_t i = 0; i < batch->count; i++) {
    Case *subject = batch->cases[i];
    const char *reason = misfit(arena, step->detail, batch, subject->function);
    if (reason) {
      subject->result = result_unsupported(reason);
    } else {
      places[fitting.count] = i;
      fitting.cases[fitting.count++] = subject;
    }
  }
  if (fitting.count == 0)
    return (Attempt){ATTEMPT_DONE};
  Attempt attempt = attempt_fitting(session, step, &fitting);
  if (attempt.notes) {
    const char **notes = ARENA_NEW(arena, const char *, batch->count);
    for (size_t i = 0; i < fitting.count; i++)
      notes[places[i]] = attempt.notes[i];
    attempt.notes = notes;
  }
  return attempt;
}
