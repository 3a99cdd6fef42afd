#include "findings/kept.h"

#include <ctype.h>
#include <fcntl.h>
#include <inttypes.h>
#include <unistd.h>

#include "base/file.h"
#include "base/hash.h"
#include "base/map.h"
#include "findings/json.h"

enum { MAX_NAME = 60, MAX_BYTES = 1 << 30 };

const char *kept_path(Arena *arena, const char *folder, const char *domain, const char *pass,
                      const char *target) {
  char *name = arena_printf(arena, "%s%s%s", pass, target[0] ? "-" : "", target);
  uint64_t hash = hash_str(str_of(name));
  for (char *at = name; *at; at++)
    *at = isalnum((unsigned char)*at) ? *at : '-';
  if (strlen(name) > MAX_NAME)
    name = arena_printf(arena, "%.*s-%08" PRIx64, MAX_NAME, name, hash >> 32);
  return arena_printf(arena, "%s/kept/%s/%s.jsonl", folder, domain, name);
}

// Adds those of the file that are not among `seen`.
static void read_new(Arena *arena, const char *path, Map *seen, KeptTexts *cases) {
  Str rest;
  if (!file_read(arena, path, MAX_BYTES, &rest, NULL))
    return;
  for (Str line; str_next(&rest, '\n', &line);) {
    json_t *json = json_parse_stored(line, path, NULL);
    const char *text = json_get_text(arena, json, "case_text", NULL);
    json_decref(json);
    if (text && (*map_slot(seen, str_of(text)))++ == 0)
      ARENA_PUSH(arena, cases->texts, cases->count, text);
  }
}

KeptTexts kept_read(Arena *arena, const char *path) {
  KeptTexts cases = {0};
  read_new(arena, path, &(Map){.arena = arena}, &cases);
  return cases;
}

static Str print_lines(Text *out, KeptTexts cases) {
  for (size_t i = 0; i < cases.count; i++) {
    json_t *json =
        json_pack("{siso}", "format", STORE_FORMAT, "case_text", json_text(cases.texts[i]));
    json_print(out, json, false);
    json_decref(json);
  }
  return text_str(out);
}

bool kept_append(Arena *arena, const char *path, KeptTexts cases, Error *error) {
  if (cases.count == 0)
    return true;
  if (!file_make_folder(str_dup(arena, (Str){path, (size_t)(file_base_name(path) - path - 1)}),
                        error))
    return false;
  int fd = open(path, O_RDWR | O_APPEND | O_CREAT | O_CLOEXEC, 0666);
  if (fd < 0)
    return error_system(error, "cannot write %s", path);
  // A run that was killed may have left half a line.
  Text lines = {.arena = arena};
  char last = '\n';
  if (pread(fd, &last, 1, lseek(fd, 0, SEEK_END) - 1) == 1 && last != '\n')
    text_add_char(&lines, '\n');
  bool ok =
      file_write_fd(fd, print_lines(&lines, cases)) || error_system(error, "cannot write %s", path);
  close(fd);
  return ok;
}

bool kept_replace(Arena *arena, const char *path, KeptTexts cases, Error *error) {
  return file_replace(path, print_lines(&(Text){.arena = arena}, cases), 0666, error);
}

static bool merge_file(const char *into, const char *from, Error *error) {
  Arena arena = {0};
  Map seen = {.arena = &arena};
  KeptTexts added = {0};
  read_new(&arena, into, &seen, &(KeptTexts){0});
  read_new(&arena, from, &seen, &added);
  bool ok = kept_append(&arena, into, added, error);
  arena_free(&arena);
  return ok;
}

// `depth` folders lie between these two and their files.
static bool merge_tree(Arena *arena, const char *into, const char *from, int depth, Error *error) {
  if (depth < 0)
    return merge_file(into, from, error);
  const char **names = NULL;
  size_t count = 0;
  bool ok = !file_is_folder(from) || file_list(arena, from, &names, &count, error);
  for (size_t i = 0; i < count && ok; i++)
    ok = merge_tree(arena, arena_printf(arena, "%s/%s", into, names[i]),
                    arena_printf(arena, "%s/%s", from, names[i]), depth - 1, error);
  return ok;
}

bool kept_merge(const char *into, const char *from, Error *error) {
  Arena arena = {0};
  bool ok = merge_tree(&arena, arena_printf(&arena, "%s/kept", into),
                       arena_printf(&arena, "%s/kept", from), 1, error);
  arena_free(&arena);
  return ok;
}
