#include "domains/arith/locate.h"

#include "oracles/mlir_command.h"

enum { FEW_CASES = 3, MAX_PARTS = 48, EARLY = 20 };

static void point_at(Session *session, const Batch *batch, Attempt *attempt, size_t index) {
  if (index >= batch->count)
    return;
  attempt->notes = ARENA_NEW(session->arena, const char *, batch->count);
  attempt->notes[index] = "it crashed here";
}

// The verifier goes through the functions in order, and reports each invalid one.
static void locate_verifier_crash(Session *session, const Batch *batch, const Rendered *rendered,
                                  Attempt *attempt) {
  Attempt errors = {ATTEMPT_FAILED, .output = attempt->output};
  attempt_locate(session, batch, rendered, &errors);
  size_t next = errors.notes ? batch->count : 0;
  while (next > 0 && !errors.notes[next - 1])
    next--;
  if (next < batch->count &&
      function_verify(batch->cases[next]->function, NULL) == VALIDITY_INVALID)
    point_at(session, batch, attempt, next);
}

// The cases from `first` on, in chunks of `size`. Each has the text around them all, which may be a
// module's attributes.
static Rendered in_chunks(Arena *arena, const Batch *batch, const Rendered *rendered, size_t first,
                          size_t count, size_t size) {
  Str text = rendered->source.text;
  Text input = {.arena = arena};
  Span *spans = ARENA_NEW(arena, Span, count);
  for (size_t i = 0; i < count; i++) {
    Span span = rendered->spans[first + i];
    spans[i].begin = input.size;
    if (i % size == 0) {
      text_add(&input, i > 0 ? "// -----\n" : "");
      text_add_str(&input, str_slice(text, 0, rendered->spans[0].begin));
    }
    text_add_str(&input, str_slice(text, span.begin, span.end));
    if ((i + 1) % size == 0 || i + 1 == count)
      text_add_str(&input, str_slice(text, rendered->spans[batch->count - 1].end, text.size));
    spans[i].end = input.size;
  }
  return (Rendered){.source = {.text = text_str(&input)}, .spans = spans};
}

// Gives the tool the cases from `first` on, in parts of `size`, and has it announce each part as it
// starts on it. Returns how many it announced before it crashed, or 0.
static size_t parts_begun(Session *session, const Step *step, const Batch *batch,
                          const Rendered *rendered, size_t first, size_t count, size_t size) {
  static const char announcement[] = "Pass Manager with ";
  Reply reply =
      mlir_opt_run(session, step, ARGV("--split-input-file", "--dump-pass-pipeline"),
                   in_chunks(session->arena, batch, rendered, first, count, size).source.text);
  if (attempt_of(session, step, &reply).status != ATTEMPT_CRASH)
    return 0;
  size_t begun = 0;
  for (const char *at = reply.errors.data; (at = strstr(at, announcement)); at++)
    begun++;
  return begun <= (count + size - 1) / size ? begun : 0;
}

static void locate_pass_crash(Session *session, const Step *step, const Batch *batch,
                              const Rendered *rendered, Attempt *attempt) {
  size_t first = 0;
  for (size_t count = batch->count; count > 1;) {
    size_t size = (count + MAX_PARTS - 1) / MAX_PARTS;
    size_t begun = parts_begun(session, step, batch, rendered, first, count, size);
    if (begun == 0)
      return;
    first += (begun - 1) * size;
    count = MIN(size, count - (begun - 1) * size);
  }
  point_at(session, batch, attempt, first);
}

// A pass over the module stops at the first op that it declines. Run on each function, it goes on.
static void locate_declines(Session *session, const Step *step, const Batch *batch,
                            const Rendered *rendered, Attempt *attempt) {
  MlirCommand command = mlir_command_read(session->arena, step->argv + 1);
  if (command.pass_count != 1)
    return;
  Step nested = *step;
  nested.argv = step->verifier_argv;
  const char *pipeline = arena_printf(session->arena, "--pass-pipeline=builtin.module(func.func%s)",
                                      strchr(command.passes[0].pipeline, '('));
  Reply reply = mlir_opt_run(session, &nested, ARGV(pipeline), rendered->source.text);
  Attempt all = attempt_of(session, step, &reply);
  if (all.status != ATTEMPT_DECLINED)
    return;
  attempt_locate(session, batch, rendered, &all);
  if (all.notes)
    *attempt = all;
}

// A tool that names one case, among the first, has probably stopped at the first of many errors.
// So has one that is probed.
static bool stopped_early(const Batch *batch, const Attempt *attempt) {
  size_t noted = 0;
  size_t last = 0;
  for (size_t i = 0; attempt->notes && i < batch->count; i++) {
    noted += attempt->notes[i] != NULL;
    last = attempt->notes[i] ? i : last;
  }
  return noted == 1 && (batch->failure_only || (last + 1) * EARLY <= batch->count);
}

// With a chunk for each case, even such a tool goes on. That is too slow to be the rule.
static void locate_in_chunks(Session *session, const Step *step, const Batch *batch,
                             const Rendered *rendered, Attempt *attempt) {
  Rendered chunks = in_chunks(session->arena, batch, rendered, 0, batch->count, 1);
  Reply reply = mlir_opt_run(session, step, ARGV("--split-input-file"), chunks.source.text);
  Attempt all = attempt_of(session, step, &reply);
  // The errors before a crash still hold.
  all.status = attempt->status;
  all.cause = NULL;
  attempt_locate(session, batch, &chunks, &all);
  if (all.notes)
    *attempt = all;
}

void mlir_opt_locate(Session *session, const Step *step, const Batch *batch,
                     const Rendered *rendered, Attempt *attempt) {
  const Settings *settings = session->settings;
  if (batch->count <= FEW_CASES || batch->source)
    return;
  if (attempt->status == ATTEMPT_DECLINED)
    locate_declines(session, step, batch, rendered, attempt);
  if (settings->linked || settings->in_process)
    return;
  if (attempt->status != ATTEMPT_CRASH) {
    if (attempt->status != ATTEMPT_HANG && stopped_early(batch, attempt))
      locate_in_chunks(session, step, batch, rendered, attempt);
    return;
  }
  if (step->mode == STEP_VERIFY)
    locate_verifier_crash(session, batch, rendered, attempt);
  else
    locate_pass_crash(session, step, batch, rendered, attempt);
}
