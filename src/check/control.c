#include "check/control.h"

#include <inttypes.h>
#include <sys/stat.h>

#include "base/hash.h"
#include "check/attempt.h"
#include "check/domain.h"
#include "generate/generate.h"

enum { TRIES = 4 };

// A verifier may accept in silence, so only text that it must refuse shows that it reads any.
static bool is_mute(Session *session, const Step *step) {
  if (step->mode != STEP_VERIFY || session->settings->in_process)
    return false;
  Reply reply = attempt_run(session, step, ARGV("-"), str_of("this is no program at all\n"));
  return reply_ok(&reply) && reply.output.size == 0;
}

// One wrong answer may be a bug to find. A tool that fails on every plain function is broken, or
// does not understand its command line.
bool control_passes(Session *session, const Step *step, const Features *features, Error *error) {
  Attempt attempt = {.status = ATTEMPT_FAILED, .output = "it takes no op"};
  for (size_t i = 0, tries = 0; i < features->op_count && tries < TRIES; i++) {
    Case subject = {.function = generate_sample(session->arena, features, features->ops[i].op, 0)};
    if (!subject.function)
      continue;
    tries++;
    Batch batch = {&(Case *){&subject}, 1, .effort = {.inputs = 1}};
    attempt = step->driver->attempt(session, step, &batch);
    if (attempt.status == ATTEMPT_DONE && subject.result.unanswered)
      attempt = (Attempt){ATTEMPT_FAILED, .output = subject.result.reason};
    else if (attempt.status == ATTEMPT_DONE && is_mute(session, step))
      attempt = (Attempt){ATTEMPT_FAILED, .output = "it prints nothing, and takes any text"};
    if (session->broken)
      return error_set(error, "%s", session->error.message);
    if (attempt.status == ATTEMPT_DONE || attempt.status == ATTEMPT_DECLINED)
      return true;
    if (attempt.status == ATTEMPT_HANG)
      tries += TRIES / 2 - 1;
  }
  const char *said = attempt.output && attempt.output[0] ? attempt.output : attempt.cause;
  return error_set(error, "'%s' fails on the plainest input: %.*s", step->label,
                   said ? (int)strcspn(said, "\n") : 0, said ? said : "");
}

const char *control_build(Arena *arena, const char *program) {
  const char *path = toolchain_which(arena, program);
  struct stat file = {0};
  if (path)
    stat(path, &file);
  uint64_t build = hash_mix((uint64_t)file.st_size, (uint64_t)file.st_mtim.tv_sec);
  build = hash_mix(build, (uint64_t)file.st_mtim.tv_nsec);
  return arena_printf(arena, "%08" PRIx64, build >> 32);
}

bool control_same_build(Session *session, const Step *step) {
  if (step->build && strcmp(step->build, control_build(session->arena, step->argv[0])) != 0)
    session_break(session, "%s was rebuilt, replaced or removed while it was in use",
                  step->argv[0]);
  return !session->broken;
}

bool control_tool(Session *session, const Step *step) {
  // A step that step_make did not make has no tool.
  if (!step->build || session->settings->in_process || !control_same_build(session, step))
    return !session->broken;
  ArenaMark mark = arena_mark(session->arena);
  Error error = {0};
  bool works = false;
  if (step->driver->control) {
    works = step->driver->control(session, step, &error);
  } else {
    Features features =
        step->features ? *step->features : features_all(session->arena, step->domain->dialect);
    works = control_passes(session, step, &features, &error);
  }
  arena_rewind(session->arena, mark);
  return works || session_break(session, "the tool is broken: %s", error.message);
}
