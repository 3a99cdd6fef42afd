#include "oracles/toolchain.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/file.h"

static bool can_run(const char *path) { return access(path, X_OK) == 0 && !file_is_folder(path); }

const char *toolchain_which(Arena *arena, const char *program) {
  if (strchr(program, '/'))
    return can_run(program) ? program : NULL;
  Str folder;
  for (Str rest = str_of(getenv("PATH")); str_next(&rest, ':', &folder);) {
    const char *path = arena_printf(arena, "%.*s/%s", STR_ARG(folder), program);
    if (folder.size && can_run(path))
      return path;
  }
  return NULL;
}

// PREFIX + tool + SUFFIX, if that can be run. Flang had another name until version 20.
static const char *spelt(Arena *arena, Str prefix, const char *tool, const char *suffix) {
  const char *names[] = {strcmp(tool, "flang") == 0 ? "flang-new" : tool, tool};
  for (size_t i = 0; i < COUNT_OF(names); i++) {
    const char *program = arena_printf(arena, "%.*s%s%s", STR_ARG(prefix), names[i], suffix);
    if (toolchain_which(arena, program))
      return program;
  }
  return NULL;
}

// A prefix holds its tools in bin/; users also name that folder itself.
static const char *under(Arena *arena, const char *prefix, const char *tool) {
  const char *program = spelt(arena, str_of(arena_printf(arena, "%s/bin/", prefix)), tool, "");
  return program ? program : spelt(arena, str_of(arena_printf(arena, "%s/", prefix)), tool, "");
}

static const char *newest(Arena *arena, const char *tool) {
  for (int version = NEWEST_LLVM; version >= OLDEST_LLVM; version--) {
    const char *program = spelt(arena, str_of(""), tool, arena_printf(arena, "-%d", version));
    if (program)
      return program;
  }
  return spelt(arena, str_of(""), tool, "");
}

const char *toolchain_llvm(Arena *arena, const Settings *settings, const char *tool) {
  uint64_t version = 0;
  if (!settings->llvm)
    return newest(arena, tool);
  if (str_to_u64(str_of(settings->llvm), &version))
    return spelt(arena, str_of(""), tool, arena_printf(arena, "-%s", settings->llvm));
  return under(arena, settings->llvm, tool);
}

const char *toolchain_spirv(Arena *arena, const Settings *settings, const char *tool) {
  return settings->spirv_tools ? under(arena, settings->spirv_tools, tool)
                               : spelt(arena, str_of(""), tool, "");
}

const char *toolchain_sibling(Arena *arena, const char *program, const char *tool,
                              const char *wanted) {
  const char *name = file_base_name(program);
  Str folder = {program, (size_t)(name - program)};
  const char *dash = strrchr(name, '-');
  const char *suffix = strstr(name, tool) && dash && isdigit((unsigned char)dash[1]) ? dash : "";
  const char *sibling = spelt(arena, folder, wanted, suffix);
  return sibling ? sibling : newest(arena, wanted);
}

static const char *beside_self(Arena *arena, const char *name) {
  char self[PATH_MAX];
  if (!realpath("/proc/self/exe", self))
    return NULL;
  const char *path = arena_printf(arena, "%.*s%s", (int)(file_base_name(self) - self), self, name);
  return access(path, R_OK) == 0 ? path : NULL;
}

const char *toolchain_helper(Arena *arena, const char *name) {
  return beside_self(arena, arena_printf(arena, "libexec/%s", name));
}

const char *toolchain_spirv_of_setup(Arena *arena) {
  const char *prefix = getenv("SPIRV_TOOLS_NEW");
  return prefix ? prefix : beside_self(arena, "spirv-tools");
}

const char *toolchain_version(Session *session, const char *tool, const char *program) {
  enum { LENGTH = 48 };
  const Settings *settings = session->settings;
  const char *key = arena_printf(session->arena, "version %d %s", settings->linked, program);
  char *version = session_resource(session, key, LENGTH, NULL);
  if (!version[0]) {
    Reply reply = toolchain_run(session, tool,
                                &(Command){.argv = (const char *[]){program, "--version", NULL}});
    // spirv-opt 2023 answers on standard error.
    const char *said =
        reply.output.size || !reply.errors.size ? reply.output.data : reply.errors.data;
    const char *at = strstr(said, "version ");
    if (!at)
      at = strstr(said, " v");
    if (!at)
      at = strstr(said, "SPIRV-Tools ");
    at = at ? at + strcspn(at, "0123456789\n") : "";
    at = isdigit((unsigned char)*at) ? at : "unknown";
    memcpy(version, at, MIN(strcspn(at, " \r\n"), (size_t)LENGTH - 1));
  }
  return arena_strdup(session->arena, version);
}

const char *toolchain_library(const char *tool) {
  if (strcmp(tool, "mlir-opt") == 0)
    return "mlir";
  if (strcmp(tool, "opt") == 0 || strcmp(tool, "llc") == 0)
    return "llvm";
  return str_starts(str_of(tool), "spirv-") ? "spirv" : NULL;
}

static Reply run_linked(Session *session, const char *tool, const Command *command) {
  Arena *arena = session->arena;
  const char *name = arena_printf(arena, "linked-%s", toolchain_library(tool));
  const char *helper = toolchain_helper(arena, name);
  if (!helper)
    session_break(session, "--linked needs libexec/%s, which was not built", name);
  const char **argv = NULL;
  size_t count = 0;
  ARENA_PUSH(arena, argv, count, helper);
  ARENA_PUSH(arena, argv, count, tool);
  for (size_t i = 1; command->argv[i - 1]; i++)
    ARENA_PUSH(arena, argv, count, command->argv[i]);
  Command linked = *command;
  linked.argv = argv;
  return process_run(session, &linked);
}

Reply toolchain_run(Session *session, const char *tool, const Command *command) {
  const Settings *settings = session->settings;
  if (settings->in_process) {
    Text output = {.arena = session->arena};
    Text errors = {.arena = session->arena};
    int code = settings->in_process(tool, command->argv + 1, command->input, &output, &errors);
    return (Reply){code == LINKED_TIMED_OUT ? PROCESS_TIMED_OUT : PROCESS_EXITED, code,
                   text_str(&output), text_str(&errors)};
  }
  if (settings->linked && toolchain_library(tool))
    return run_linked(session, tool, command);
  return process_run(session, command);
}
