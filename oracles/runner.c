#include "oracles/runner.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "oracles/toolchain.h"

enum {
  // The runner stops an endless loop by itself, so this is only for a process that is stuck.
  GRACE_SECONDS = 60,
  MAX_LOADED = 256, // past this, a new process frees them all
  MAX_MESSAGE = 4096,
};

// Where QEMU looks first for the target's libraries. The variable is for the one target that --qemu
// is for by default.
static const char *system_root(Arena *arena, const Target *target) {
  const char *root = getenv("QEMU_LD_PREFIX");
  return root && (target == target_of_emulator("") || strstr(root, target->name))
             ? root
             : arena_printf(arena, "/usr/%s", target->triple);
}

Processor runner_processor(const Settings *settings, const Target *target) {
  bool named = settings->qemu && target_of_emulator(settings->qemu) == target;
  return (Processor){target, named ? settings->qemu : NULL};
}

bool runner_is_emulated(const Processor *processor) {
  return processor->emulator || processor->target != target_host();
}

bool runner_is_in_doubt(const Processor *processor) {
  return processor->target->trusted_code && runner_is_emulated(processor);
}

static const char *model_of(Arena *arena, const Processor *processor) {
  return processor->vector_bits
             ? arena_printf(arena, "%s,vlen=%u", processor->cpu, processor->vector_bits)
             : processor->cpu;
}

const char *const *runner_prefix(Arena *arena, const Processor *processor) {
  const char *emulator = processor->emulator ? processor->emulator : processor->target->emulator;
  const char *argv[] = {
      runner_is_emulated(processor) ? emulator : NULL, "-cpu", model_of(arena, processor), "-L",
      system_root(arena, processor->target),           NULL};
  return (const char *const *)arena_copy(arena, (const void *)argv, sizeof argv);
}

static void release(Session *session, void *resource) {
  (void)session;
  helper_stop(&((Runner *)resource)->helper);
}

static bool send_request(Runner *runner, RunnerRequest request, Str payload) {
  RunnerHeader header = {request, payload.size};
  return helper_send(&runner->helper, &header, sizeof header) &&
         helper_send(&runner->helper, payload.data, payload.size);
}

// An answer of `size` bytes, and at most `more` after them. A NUL follows it.
static bool receive(Runner *runner, Arena *arena, RunnerRequest request, size_t size, size_t more,
                    const char **answer) {
  RunnerHeader header = {0};
  if (!helper_receive(&runner->helper, &header, sizeof header))
    return false;
  if (header.request != request || header.size < size || header.size > size + more) {
    helper_stop(&runner->helper);
    return false;
  }
  char *data = arena_alloc_dirty(arena, header.size + 1);
  data[header.size] = 0;
  *answer = data;
  return helper_receive(&runner->helper, data, header.size);
}

bool runner_ask(Runner *runner, Arena *arena, RunnerRequest request, Str payload, size_t size,
                const char **answer) {
  return send_request(runner, request, payload) && receive(runner, arena, request, size, 0, answer);
}

bool runner_load(Runner *runner, const char *path, RunnerLibrary *library, Error *error) {
  const char *answer = NULL;
  if (!send_request(runner, RUNNER_LOAD, str_of(path)) ||
      !receive(runner, runner->helper.session->arena, RUNNER_LOAD, sizeof *library, MAX_MESSAGE,
               &answer))
    return false;
  memcpy(library, answer, sizeof *library);
  const char *message = answer + sizeof *library;
  if (library->handle)
    runner->loaded++;
  else
    error_set(error, "%s", message + (str_starts(str_of(message), path) ? strlen(path) + 2 : 0));
  return true;
}

bool runner_unload(Runner *runner, RunnerLibrary library) {
  const char *answer = NULL;
  runner->loaded--;
  return runner_ask(runner, runner->helper.session->arena, RUNNER_UNLOAD,
                    (Str){(const char *)&library, sizeof library}, 0, &answer);
}

bool runner_find(Runner *runner, const char *name, uint64_t *address) {
  const char *answer = NULL;
  if (!runner_ask(runner, runner->helper.session->arena, RUNNER_FIND, str_of(name), sizeof *address,
                  &answer))
    return false;
  memcpy(address, answer, sizeof *address);
  return true;
}

static void find_libraries_on_host(Arena *arena, const Target *target, RunnerHello *hello) {
  for (size_t i = 0; i < RUNNER_LIBRARIES; i++) {
    const char *path = arena_printf(arena, "%s%s", system_root(arena, target), hello->libraries[i]);
    if (access(path, R_OK) == 0)
      snprintf(hello->libraries[i], sizeof hello->libraries[i], "%s", path);
  }
}

static bool start(Runner *runner, const Processor *processor, Error *error) {
  Arena *arena = runner->helper.session->arena;
  const char *name = processor->target->name;
  const char *const *prefix = runner_prefix(arena, processor);
  if (prefix[0] && !toolchain_which(arena, prefix[0]))
    return error_set(error, "%s is not found, so %s code cannot be run (package qemu-user)",
                     prefix[0], name);
  const char *program = toolchain_helper(arena, arena_printf(arena, "runner-%s", name));
  if (!program)
    return error_set(error,
                     "libexec/runner-%s was not built: it needs clang, lld and, for a foreign "
                     "target, the package libc6-dev-%s-cross",
                     name, processor->target->debian);
  const char **argv = NULL;
  size_t count = 0;
  while (prefix[count])
    ARENA_PUSH(arena, argv, count, prefix[count]);
  ARENA_PUSH(arena, argv, count, program);
  ARENA_PUSH(arena, argv, count, NULL);
  const char *answer = NULL;
  if (!helper_start(&runner->helper, argv, error))
    return false;
  runner->generation++;
  runner->loaded = 0;
  if (!receive(runner, arena, RUNNER_HELLO, sizeof runner->hello, 0, &answer))
    return error_set(error, "%s does not run %s code%s%s", argv[0], name,
                     runner->helper.last_words[0] ? ": " : "", runner->helper.last_words);
  memcpy(&runner->hello, answer, sizeof runner->hello);
  if (prefix[0])
    find_libraries_on_host(arena, processor->target, &runner->hello);
  return true;
}

Runner *runner_get(Session *session, const Processor *processor, Error *error) {
  const char *key = arena_printf(session->arena, "runner %s %s %s", processor->target->name,
                                 processor->emulator ? processor->emulator : "",
                                 model_of(session->arena, processor));
  Runner *runner = session_resource(session, key, sizeof *runner, release);
  runner->helper.session = session;
  runner->helper.patience = session->settings->timeout + GRACE_SECONDS;
  if (runner->loaded > MAX_LOADED)
    helper_stop(&runner->helper);
  return runner->helper.pid || start(runner, processor, error) ? runner : NULL;
}

bool runner_choose(Session *session, Processor *processor, Error *error) {
  const Target *target = processor->target;
  const char *key = arena_printf(session->arena, "model %s %s", target->name,
                                 processor->emulator ? processor->emulator : "");
  size_t *chosen = session_resource(session, key, sizeof *chosen, NULL);
  for (size_t i = *chosen; target->cpus[i]; i++) {
    processor->cpu = target->cpus[i];
    if (runner_get(session, processor, error)) {
      *chosen = i;
      return true;
    }
  }
  return false;
}
