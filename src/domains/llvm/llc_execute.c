#include "domains/llvm/llc_execute.h"

#include "dialects/sve/lower.h"
#include "dialects/sve/sve.h"
#include "domains/llvm/llc_blame.h"
#include "domains/llvm/llc_callers.h"
#include "domains/llvm/llc_source.h"

// The cases whose code can be run, with a trial and a symbol for each.
typedef struct {
  Case **cases;
  Trial **trials;
  const char **symbols;
  const char **uncovered; // why the own lowering has no code for it, in a dialect that has one
  size_t count;
  SveCode *codes;
  size_t code_count;
} Runnable;

static bool has_type(const Function *function, bool (*test)(Type type)) {
  for (size_t i = 0; i < function->count; i++)
    if (test(function->nodes[i].type))
      return true;
  return false;
}

static bool is_scalable(Type type) { return type.scalable && type.element != ELEMENT_MEMORY; }
static bool is_x87(Type type) { return type_is_float(type) && type.format == FORMAT_F80; }

// Why it makes no sense to give the function to this target, or NULL.
static const char *misfit(Arena *arena, const LlcTarget *target, const Batch *batch,
                          const Function *function) {
  if (target->arch == ARCH_COUNT || function_verify(function, NULL) == VALIDITY_INVALID)
    return NULL;
  if (target->arch != ARCH_X86_64 && has_type(function, is_x87))
    return "only x86 has x86_fp80";
  const char *meaningless = sve_obstacle(arena, function);
  if (meaningless)
    return meaningless;
  unsigned needs = has_type(function, is_scalable) ? SVE_NEEDS_SVE : 0;
  for (size_t i = 0; i < function->count; i++)
    needs |= function->nodes[i].op->needs;
  needs &= ~target->features;
  if (!needs)
    return NULL;
  const char *feature = needs & SVE_NEEDS_SVE2 ? "+sve2" : "+sve";
  if (target->arch == ARCH_AARCH64 &&
      strstr(llc_source_attributes(arena, batch, function), feature))
    return NULL;
  return arena_printf(arena, "it needs -mtriple=aarch64-linux-gnu -mattr=%s", feature);
}

static const char *run_obstacle(Session *session, const LlcTarget *target,
                                const Compiled *compiled) {
  if (session->settings->in_process)
    return "a fuzz target compiles code and does not run it";
  if (target->arch == ARCH_COUNT || !compiled->readable)
    return "only code for Linux on x86-64 and AArch64 can be run";
  if (compiled->file.arch != target->arch)
    return arena_printf(session->arena, "the file is for another target: add -mtriple=%s-linux-gnu",
                        arch_names[compiled->file.arch]);
  return NULL;
}

static const char *call_obstacle(Machine *machine, const Batch *batch, const Compiled *compiled,
                                 const Function *function, const char *symbol) {
  Arena *arena = machine->session->arena;
  const char *obstacle = refine_obstacle(arena, function);
  if (obstacle)
    return obstacle;
  const char *convention = llc_source_convention(arena, batch, function);
  if (convention)
    return arena_printf(arena, "a function with the convention '%s' is not called", convention);
  return machine_obstacle(machine, compiled, symbol);
}

static const char *own_symbol(Arena *arena, size_t index) {
  return arena_printf(arena, "arithfuzz.own.%zu", index);
}

static void lower(Arena *arena, const Function *function, Runnable *runnable) {
  SveCode *code = &runnable->codes[runnable->code_count];
  Error error = {0};
  if (sve_lower(arena, function, code, &error)) {
    code->name = own_symbol(arena, runnable->count);
    runnable->code_count++;
  } else {
    runnable->uncovered[runnable->count] =
        arena_printf(arena, "checked two ways, without the own lowering: %s", error.message);
  }
}

static Runnable select_runnable(Machine *machine, const Batch *batch, const Compiled *compiled) {
  Arena *arena = machine->session->arena;
  size_t most = batch->count;
  Runnable runnable = {ARENA_NEW(arena, Case *, most), ARENA_NEW(arena, Trial *, most),
                       ARENA_NEW(arena, const char *, most), ARENA_NEW(arena, const char *, most),
                       .codes = ARENA_NEW(arena, SveCode, most)};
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
    if (function->dialect == &sve_dialect && machine->target->arch == ARCH_AARCH64)
      lower(arena, function, &runnable);
    Trial trial = {function, llc_source_attributes(arena, batch, function)};
    runnable.cases[runnable.count] = subject;
    runnable.symbols[runnable.count] = symbol;
    runnable.trials[runnable.count++] = arena_copy(arena, &trial, sizeof trial);
  }
  return runnable;
}

static void conclude(Session *session, const Runnable *runnable) {
  for (size_t i = 0; i < runnable->count; i++) {
    Case *subject = runnable->cases[i];
    subject->result = runnable->trials[i]->results[SIDE_REFERENCE];
    refine_conclude(&subject->result);
    attempt_confirm(session, subject->function, &subject->result);
    if (subject->result.verdict == VERDICT_AGREE)
      subject->result.reason = runnable->uncovered[i];
  }
}

static Attempt execute(Machine *machine, const Batch *batch, const Compiled *compiled) {
  Arena *arena = machine->session->arena;
  Runnable runnable = select_runnable(machine, batch, compiled);
  size_t count = runnable.count;
  if (count == 0)
    return (Attempt){ATTEMPT_DONE};
  Text own = {.arena = arena};
  if (runnable.code_count)
    sve_write_object(&own, runnable.codes, runnable.code_count);
  Loaded loaded;
  Attempt attempt =
      machine_load(machine, (Str[]){compiled->bytes, text_str(&own)}, own.size ? 2 : 1, &loaded);
  if (attempt.status != ATTEMPT_DONE)
    return attempt;
  for (size_t i = 0; i < count; i++) {
    uint64_t *code = runnable.trials[i]->code;
    code[SIDE_REFERENCE] = machine_address(&loaded, runnable.symbols[i]);
    code[SIDE_OWN] = own.size ? machine_address(&loaded, own_symbol(arena, i)) : 0;
  }
  callers_run(machine,
              (Trial **)arena_copy(arena, (void *)runnable.trials, count * sizeof(Trial *)), count,
              batch->effort);
  if (!machine->lost) {
    blame_odd_one_out(machine, runnable.trials, count);
    blame_library(machine, compiled, runnable.trials, runnable.symbols, count);
    blame_emulator(machine, compiled, runnable.trials, runnable.symbols, count);
    conclude(machine->session, &runnable);
  }
  machine_unload(machine, &loaded);
  return attempt;
}

// The runner may have been harmed by earlier code, so a case is held to account only if it takes a
// new one down too.
static Attempt execute_or_lose(Session *session, const Step *step, const Batch *batch,
                               const Compiled *compiled) {
  const LlcTarget *target = step->detail;
  Machine machine;
  for (int tries = 0; tries < 2; tries++) {
    if (!machine_open(&machine, session, step, target->emulator))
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
  bool emulator = runner_prefix(session->arena, target->arch, target->emulator)[0] && words[0] &&
                  !strstr(words, "target signal");
  batch->cases[0]->result = (Result){VERDICT_DIVERGE,
                                     hung ? KIND_HANG : KIND_CRASH,
                                     emulator ? BLAME_EMULATOR : BLAME_REFERENCE,
                                     .reason = "code with defined behaviour must return",
                                     .cause = cause,
                                     .observed = cause,
                                     .output = words};
  return (Attempt){ATTEMPT_DONE};
}

static Attempt attempt_fitting(Session *session, const Step *step, const Batch *batch) {
  Rendered rendered = attempt_render(session, step, batch);
  Compiled compiled;
  Attempt attempt = machine_compile(session, step, NULL, rendered.source.text, &compiled);
  if (attempt.status != ATTEMPT_DONE) {
    attempt_locate(session, batch, &rendered, &attempt);
    return attempt;
  }
  const char *obstacle =
      batch->failure_only ? "the code was not run" : run_obstacle(session, step->detail, &compiled);
  if (!obstacle)
    return execute_or_lose(session, step, batch, &compiled);
  for (size_t i = 0; i < batch->count; i++) {
    attempt_accept(session, step, batch->cases[i]);
    if (batch->cases[i]->result.verdict == VERDICT_AGREE)
      batch->cases[i]->result =
          compiled.bytes.size ? result_unsupported(obstacle) : result_unanswered();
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
