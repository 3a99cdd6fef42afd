// Judging what a reference made of a batch: its output must be valid, and refine its input.
#include "base/map.h"
#include "check/attempt.h"
#include "check/domain.h"
#include "check/prove.h"
#include "oracles/second_opinion.h"

static bool opinions_differ(Arena *arena, const Function *function, const Inputs *input) {
  Outcome own = eval_function(arena, function, input, &arithmetic_own);
  Outcome second = eval_function(arena, function, input, &arithmetic_second_opinion);
  return strcmp(witness_describe(arena, function, &own, 0),
                witness_describe(arena, function, &second, 0)) != 0;
}

void attempt_confirm(Session *session, const Function *function, Result *result) {
  if (!result_diverges(result) || !result->input)
    return;
  ArenaMark mark = arena_mark(session->arena);
  if (opinions_differ(session->arena, function, result->input) ||
      (result->after && opinions_differ(session->arena, result->after, result->input))) {
    result->blame = BLAME_OWN;
    result->reason = "GMP and MPFR compute another value than arithfuzz's own numbers";
  }
  arena_rewind(session->arena, mark);
}

void attempt_judge_pair(Session *session, const Batch *batch, Case *subject,
                        const Function *after) {
  subject->result = refine_function(session->arena, subject->function, after, batch->effort);
  if (batch->effort.proves)
    prove_case(session, subject, session->settings->prove ? PROVE_HARD : PROVE_CHECK);
  attempt_confirm(session, subject->function, &subject->result);
}

Function *attempt_stand_in(Arena *arena, const Dialect *dialect, const char *reason) {
  Function *function = function_new(arena, dialect, "");
  function->unverified = reason;
  return function;
}

// A tool's parser stops at its first error, which then stands for all that have the same fault.
static void spread_notes(const char **notes, Function *const *functions, size_t count) {
  size_t first = 0;
  while (first < count && !notes[first])
    first++;
  const Error *fault = first < count ? functions[first]->fault : NULL;
  for (size_t i = first; fault && i < count; i++)
    if (!notes[i] && functions[i]->fault &&
        strcmp(functions[i]->fault->message, fault->message) == 0)
      notes[i] = notes[first];
}

// Asks the reference's verifier about these functions of its output, or with none, about all of it.
// Notes are for the cases of `batch`.
static Attempt verify_output(Session *session, const Step *step, const Batch *batch,
                             const Source *output, const Chunk *chunk, Function *const *functions,
                             size_t count) {
  Arena *arena = session->arena;
  if (!step->verifier)
    return (Attempt){.status = ATTEMPT_DONE};
  Chunk whole = {.span = {0, output->text.size}};
  Batch asked = {.source = output, .chunk = count ? chunk : &whole};
  for (size_t i = 0; i < MAX(count, (size_t)1); i++) {
    Case *subject = ARENA_NEW(arena, Case, 1);
    subject->function = count ? functions[i] : attempt_stand_in(arena, step->domain->dialect, "");
    ARENA_PUSH(arena, asked.cases, asked.count, subject);
  }
  Attempt attempt = step->verifier->driver->attempt(session, step->verifier, &asked);
  // A verifier may tell of a rejection through its cases.
  for (size_t i = 0; i < asked.count && attempt.status == ATTEMPT_DONE; i++)
    if (asked.cases[i]->result.output)
      attempt = (Attempt){ATTEMPT_FAILED, .output = asked.cases[i]->result.output};
  if (attempt.status == ATTEMPT_DONE)
    return attempt;
  Attempt invalid = {attempt.status == ATTEMPT_DECLINED ? ATTEMPT_DECLINED : ATTEMPT_INVALID_OUTPUT,
                     .output = attempt.output};
  if (attempt.notes)
    spread_notes(attempt.notes, functions, count);
  for (size_t i = 0; attempt.notes && i < count; i++) {
    for (size_t k = 0; attempt.notes[i] && k < batch->count; k++) {
      if (strcmp(batch->cases[k]->function->name, functions[i]->name) != 0)
        continue;
      invalid.notes = invalid.notes ? invalid.notes : ARENA_NEW(arena, const char *, batch->count);
      invalid.notes[k] = attempt.notes[i];
    }
  }
  return invalid;
}

// Every name that follows an "@" in text, whichever dialect that is in.
static Map symbols_of(Arena *arena, Str text) {
  Map symbols = {.arena = arena};
  Str before;
  for (str_next(&text, '@', &before); text.size > 0; str_next(&text, '@', &before)) {
    size_t quoted = text.data[0] == '"';
    map_slot(&symbols,
             (Str){text.data + quoted, strcspn(text.data + quoted, quoted ? "\"" : "( \n")});
  }
  return symbols;
}

// For a function of which the output holds at most a form that cannot be read.
static Result judge_converted(const Map *symbols, const Function *function) {
  if (!map_find(symbols, str_of(function->name)))
    return result_unanswered();
  return (Result){VERDICT_UNSUPPORTED, .reason = "a conversion's output is not evaluated",
                  .changed = true};
}

static Attempt judge_conversion(Session *session, const Step *step, const Batch *batch,
                                const Source *output) {
  Attempt attempt = verify_output(session, step, batch, output, NULL, NULL, 0);
  Map symbols = symbols_of(session->arena, output->text);
  for (size_t i = 0; i < batch->count && attempt.status == ATTEMPT_DONE; i++)
    batch->cases[i]->result = judge_converted(&symbols, batch->cases[i]->function);
  return attempt;
}

void attempt_judge_case(Session *session, const Step *step, const Batch *batch, Case *subject,
                        const Function *after, bool doubtful) {
  Error error = {0};
  if (!step->verifier && function_verify(subject->function, NULL) == VALIDITY_INVALID) {
    attempt_accept(session, step, subject);
  } else if (!after) {
    subject->result = result_unanswered();
  } else if (doubtful && function_verify(after, &error) == VALIDITY_INVALID) {
    subject->result = result_unsupported(
        arena_printf(session->arena, "only the own verifier rejects the output: %s",
                     error.rule ? error.rule : error.message));
  } else {
    attempt_judge_pair(session, batch, subject, after);
  }
}

// Adds to the notes of an attempt with invalid output until the reference's verifier takes all the
// doubtful functions that have none. False if it does not get there.
static bool note_all_invalid(Session *session, const Step *step, const Batch *batch,
                             const Source *output, const Chunk *chunk, Function **doubtful,
                             size_t count, Attempt *attempt) {
  Attempt next = *attempt;
  while (next.status == ATTEMPT_INVALID_OUTPUT && next.notes) {
    Map noted = {.arena = session->arena};
    for (size_t i = 0; i < batch->count; i++) {
      if (next.notes[i]) {
        attempt->notes[i] = next.notes[i];
        map_slot(&noted, str_of(batch->cases[i]->function->name));
      }
    }
    size_t left = 0;
    for (size_t i = 0; i < count; i++)
      if (!map_find(&noted, str_of(doubtful[i]->name)))
        doubtful[left++] = doubtful[i];
    count = left;
    if (count == 0)
      return true;
    next = verify_output(session, step, batch, output, chunk, doubtful, count);
  }
  return next.status == ATTEMPT_DONE;
}

Attempt attempt_judge(Session *session, const Step *step, const Batch *batch, Str output) {
  Arena *arena = session->arena;
  const Dialect *dialect = step->output ? step->output : step->domain->dialect;
  if (step->mode == STEP_VERIFY) {
    for (size_t i = 0; i < batch->count; i++)
      attempt_accept(session, step, batch->cases[i]);
    return (Attempt){.status = ATTEMPT_DONE};
  }
  Source source = {.name = "the output",
                   .text = output,
                   .from_tool = true,
                   .binary = step->domain->show != NULL};
  if (step->mode == STEP_CONVERT)
    return judge_conversion(session, step, batch, &source);
  Module module = {0};
  dialect->parse(arena, dialect, &source, &module);
  const Chunk *chunk = &module.chunks[0];
  if (chunk->error) {
    Attempt attempt = verify_output(session, step, batch, &source, NULL, NULL, 0);
    if (attempt.status != ATTEMPT_DONE)
      return attempt;
    if (!chunk->readable)
      return (Attempt){
          ATTEMPT_DECLINED,
          .output = arena_printf(arena, "the output cannot be read: %s", chunk->error->message)};
    chunk = chunk->readable;
  }
  Map names = {.arena = arena};
  Function **doubtful = NULL;
  size_t doubtful_count = 0;
  for (size_t i = 0; i < chunk->count; i++) {
    *map_slot(&names, str_of(chunk->functions[i]->name)) = i;
    if (function_verify(chunk->functions[i], NULL) != VALIDITY_VALID)
      ARENA_PUSH(arena, doubtful, doubtful_count, chunk->functions[i]);
  }
  Attempt attempt = {.status = ATTEMPT_DONE};
  if (doubtful_count > 0) {
    attempt = verify_output(session, step, batch, &source, chunk, doubtful, doubtful_count);
    // Functions that call each other are valid only together.
    if (attempt.status != ATTEMPT_DONE && batch->source)
      attempt = verify_output(session, step, batch, &source, NULL, NULL, 0);
    // The output of the other cases is at hand, so the pass need not run again.
    attempt.rest_done =
        attempt.notes && !batch->source &&
        note_all_invalid(session, step, batch, &source, chunk, doubtful, doubtful_count, &attempt);
    if (attempt.status != ATTEMPT_DONE && !attempt.rest_done)
      return attempt;
  }
  Map symbols = chunk->count < batch->count ? symbols_of(arena, output) : names;
  for (size_t i = 0; i < batch->count; i++) {
    Case *subject = batch->cases[i];
    if (attempt.rest_done && attempt.notes[i])
      continue;
    const size_t *index = map_find(&names, str_of(subject->function->name));
    attempt_judge_case(session, step, batch, subject, index ? chunk->functions[*index] : NULL,
                       doubtful_count > 0);
    if (subject->result.unanswered)
      subject->result = judge_converted(&symbols, subject->function);
  }
  return attempt;
}
