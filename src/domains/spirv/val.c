// spirv-val. It stops at a module's first error, so an invalid case is a module of its own. Under
// the linked library, where that costs little, so is every case.
#include "dialects/spirv/generate.h"
#include "domains/spirv/drivers.h"
#include "oracles/spirv_tools.h"

static bool configure(Session *session, Step *step, Error *error) {
  if (!spirv_configure(session, step, error))
    return false;
  step->mode = STEP_VERIFY;
  step->pass = "verify";
  step->style = STYLE_STRAIGHT;
  step->batch = spirv_validates_many(session, step->argv[0]) ? 4000 : 250;
  return true;
}

static Str module_of(Arena *arena, const Step *step, const Case *subject) {
  Text module = {.arena = arena};
  spirv_write_for(&module, step, &subject->function, 1);
  return text_str(&module);
}

static void conclude(Session *session, const Step *step, Case *subject, const char *message) {
  if (message)
    attempt_reject(session, step, subject, message);
  else
    attempt_accept(session, step, subject);
}

static Attempt attempt_many(Session *session, const Step *step, const Batch *batch) {
  Str *modules = ARENA_NEW(session->arena, Str, batch->count);
  const char **messages = ARENA_NEW(session->arena, const char *, batch->count);
  for (size_t i = 0; i < batch->count; i++)
    modules[i] = module_of(session->arena, step, batch->cases[i]);
  Reply reply = spirv_validate_many(session, step->argv, modules, batch->count, messages);
  bool told = reply_ok(&reply);
  for (size_t i = 0; i < batch->count; i++)
    told = told || (messages[i] && reply.code == 1);
  // A sanitizer ends the tool with the same code as an invalid module does.
  if (!told || strstr(reply.errors.data, "Sanitizer: "))
    return attempt_of(session, step, &reply);
  for (size_t i = 0; i < batch->count; i++)
    conclude(session, step, batch->cases[i], messages[i]);
  return (Attempt){.status = ATTEMPT_DONE};
}

static Attempt attempt_each(Session *session, const Step *step, const Batch *batch) {
  for (size_t i = 0; i < batch->count; i++) {
    Case *subject = batch->cases[i];
    Reply reply = attempt_run(session, step, ARGV("-"), module_of(session->arena, step, subject));
    Attempt attempt = attempt_of(session, step, &reply);
    if (attempt.status != ATTEMPT_DONE && attempt.status != ATTEMPT_FAILED)
      return attempt;
    conclude(session, step, subject, attempt.output);
  }
  return (Attempt){.status = ATTEMPT_DONE};
}

// Each case in a module of its own.
static Attempt attempt_apart(Session *session, const Step *step, const Batch *batch) {
  return batch->count > 1 && spirv_validates_many(session, step->argv[0])
             ? attempt_many(session, step, batch)
             : attempt_each(session, step, batch);
}

static bool all_valid(const Batch *batch) {
  for (size_t i = 0; i < batch->count; i++)
    if (function_verify(batch->cases[i]->function, NULL) != VALIDITY_VALID)
      return false;
  return true;
}

// The own validator vouches only for arithmetic. So the rejection of a user's module counts against
// the tool only if it rejects a function's arithmetic alone, too.
static Attempt explain_rejection(Session *session, const Step *step, const Batch *batch,
                                 const char *output) {
  const char *reason =
      arena_printf(session->arena, "spirv-val rejects the rest of the module: %.*s",
                   (int)strcspn(output, "\r\n"), output);
  for (size_t i = 0; i < batch->count; i++) {
    Case *subject = batch->cases[i];
    subject->result = (Result){0};
    if (spirv_is_writable(subject->function) &&
        !spirv_lacks(session->arena, step, subject->function))
      attempt_each(session, step, &(Batch){.cases = &subject, .count = 1});
    if (subject->result.kind != KIND_REJECTS_VALID)
      subject->result = (Result){VERDICT_UNSUPPORTED, .reason = reason, .output = output};
  }
  return (Attempt){.status = ATTEMPT_DONE};
}

static Attempt validate(Session *session, const Step *step, const Batch *batch) {
  Batch readable = spirv_readable(session->arena, step, batch);
  if (readable.count == 0)
    return (Attempt){.status = ATTEMPT_DONE};
  bool linked = session->settings->linked || session->settings->in_process;
  if (!batch->source && readable.count > 1 && (linked || !all_valid(&readable)))
    return attempt_apart(session, step, &readable);
  Reply reply =
      attempt_run(session, step, ARGV("-"), attempt_render(session, step, &readable).source.text);
  Attempt tried = attempt_of(session, step, &reply);
  if (tried.status == ATTEMPT_FAILED && batch->source && all_valid(batch))
    return explain_rejection(session, step, batch, tried.output);
  return tried.status == ATTEMPT_DONE ? attempt_judge(session, step, &readable, reply.output)
                                      : tried;
}

const char spirv_spec_unchecked[] = "spec-op-unchecked";

// The function with plain instructions for its specialisation ops, if it has any and stays invalid.
static Function *unspecialised(Arena *arena, const Function *function) {
  Function *plain = function_clone(arena, function);
  uint32_t flags = 0;
  for (size_t i = 0; i < plain->count; i++) {
    flags |= plain->nodes[i].flags;
    plain->nodes[i].flags &= ~(uint32_t)SPIRV_SPEC;
  }
  return (flags & SPIRV_SPEC) && !plain->fault && spirv_is_writable(plain) &&
                 function_verify(plain, NULL) == VALIDITY_INVALID
             ? plain
             : NULL;
}

// A validator that skips OpSpecConstantOp has one gap, whichever rule a case breaks.
static void name_spec_gaps(Session *session, const Step *step, const Batch *batch) {
  Arena *arena = session->arena;
  Case *plain = ARENA_NEW(arena, Case, batch->count);
  Batch asked = {.cases = ARENA_NEW(arena, Case *, batch->count)};
  for (size_t i = 0; i < batch->count; i++)
    if (batch->cases[i]->result.kind == KIND_ACCEPTS_INVALID &&
        (plain[i].function = unspecialised(arena, batch->cases[i]->function)))
      asked.cases[asked.count++] = &plain[i];
  if (asked.count > 0)
    attempt_apart(session, step, &asked);
  for (size_t i = 0; i < batch->count; i++)
    if (plain[i].result.verdict == VERDICT_AGREE && plain[i].result.output)
      batch->cases[i]->result.cause = spirv_spec_unchecked;
}

static Attempt attempt(Session *session, const Step *step, const Batch *batch) {
  Attempt tried = validate(session, step, batch);
  if (tried.status == ATTEMPT_DONE)
    name_spec_gaps(session, step, batch);
  return tried;
}

const Driver driver_spirv_val = {
    .name = "spirv-val",
    SPIRV_DRIVER,
    .configure = configure,
    .attempt = attempt,
};
