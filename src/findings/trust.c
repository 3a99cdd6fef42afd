#include "findings/trust.h"

#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/file.h"
#include "base/source.h"
#include "check/domain.h"

// Empty if there is no such file.
static const char *real_path(Arena *arena, const char *path) {
  char real[PATH_MAX];
  return path && realpath(path, real) ? arena_strdup(arena, real) : "";
}

// "opt", "opt-22" or "flang-new-19"; not "opt-viewer".
static bool is_tool_name(const char *name) {
  for (size_t d = 0; domains[d]; d++) {
    for (const Driver *const *driver = domains[d]->drivers; *driver; driver++) {
      if (!str_starts(str_of(name), (*driver)->name))
        continue;
      const char *rest = name + strlen((*driver)->name);
      rest += str_starts(str_of(rest), "-new") ? strlen("-new") : 0;
      if (!rest[strspn(rest, "-.0123456789")])
        return true;
    }
  }
  return false;
}

// A tool's name proves nothing of a file that may have come with the folder.
static bool is_plain_program(Arena *arena, const char *program) {
  const char *name = file_base_name(program);
  if (!is_tool_name(name))
    return false;
  Str real = str_of(real_path(arena, program));
  return name == program || str_starts(real, "/usr/") || str_starts(real, "/opt/") ||
         str_is(real, real_path(arena, toolchain_which(arena, name)));
}

// An option or its value that picks passes or a target: it names no file to load, run or write.
static bool is_plain_argument(const char *word) {
  static const char *const parts[] = {"plugin",  "exec", "path",   "file",    "dir",       "config",
                                      "library", "ld=",  "output", "toolkit", "reproducer"};
  static const char *const starts[] = {"load=", "o=", "B", "L", "X", "Wl,", "Wp,", "Wa,"};
  Str name = str_of(word + strspn(word, "-"));
  if (strpbrk(word, "/@\n") || str_is(name, "load") || str_is(name, "o") ||
      (word[0] != '-' && access(word, F_OK) == 0))
    return false;
  for (size_t i = 0; i < COUNT_OF(parts); i++)
    if (str_find(name, parts[i]))
      return false;
  for (size_t i = 0; i < COUNT_OF(starts); i++)
    if (str_starts(name, starts[i]))
      return false;
  return true;
}

// The line that stands for a word in the user's file, or NULL for a plain word. It holds the file
// that the word names, since "./plugin.so" is another file in another folder.
static const char *line_for(Arena *arena, const char *const *argv, size_t i) {
  const char *word = argv[i];
  if (i == 0 ? is_plain_program(arena, word) : is_plain_argument(word))
    return NULL;
  const char *value = strrchr(word, '=') ? strrchr(word, '=') + 1 : word + (word[0] == '@');
  const char *const *words = i == 0
                                 ? ARGV("program", real_path(arena, toolchain_which(arena, word)))
                                 : ARGV("argument", word, real_path(arena, value));
  Text line = {.arena = arena};
  text_add_command(&line, words);
  return line.data;
}

Trust trust_open(Arena *arena, bool all) {
  Trust trust = {.given = {.arena = arena}, .all = all};
  const char *state = getenv("XDG_STATE_HOME");
  const char *home = getenv("HOME");
  if (state && state[0] == '/')
    trust.path = arena_printf(arena, "%s/arithfuzz/trusted", state);
  else if (home && home[0] == '/')
    trust.path = arena_printf(arena, "%s/.local/state/arithfuzz/trusted", home);
  Str rest;
  if (trust.path && file_read(arena, trust.path, SOURCE_MAX_SIZE, &rest, NULL))
    for (Str line; str_next(&rest, '\n', &line);)
      map_slot(&trust.given, str_trim(line));
  return trust;
}

// One write at the end of the file, as shards that start together share it.
static bool append(Arena *arena, const char *path, Str lines, Error *error) {
  const char *folder = str_dup(arena, (Str){path, (size_t)(file_base_name(path) - path)});
  if (!file_make_folder(folder, error))
    return false;
  int fd = open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
  bool ok = (fd >= 0 && file_write_fd(fd, lines)) || error_system(error, "cannot write %s", path);
  if (fd >= 0)
    close(fd);
  return ok;
}

bool trust_add(Trust *trust, const char *const *argv, Error *error) {
  Arena *arena = trust->given.arena;
  Text lines = {.arena = arena};
  for (size_t i = 0; argv[i]; i++) {
    const char *line = line_for(arena, argv, i);
    if (!line || map_find(&trust->given, str_of(line)))
      continue;
    map_slot(&trust->given, str_of(line));
    text_printf(&lines, "%s\n", line);
  }
  return !lines.size || !trust->path || append(arena, trust->path, text_str(&lines), error);
}

const char *trust_objection(const Trust *trust, const char *const *argv) {
  for (size_t i = 0; argv[i] && !trust->all; i++) {
    const char *line = line_for(trust->given.arena, argv, i);
    if (line && !map_find(&trust->given, str_of(line)))
      return argv[i];
  }
  return NULL;
}
