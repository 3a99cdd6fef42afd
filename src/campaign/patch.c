#include "campaign/patch.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { MAX_FOLDERS_UP = 8 };

static bool next_line(Str *rest, Str *line) {
  if (!str_next(rest, '\n', line))
    return false;
  line->size -= str_ends(*line, "\r");
  return true;
}

// A date may follow a tab. git quotes an unusual name, and writes its bytes in octal.
static const char *path_of(Arena *arena, Str field) {
  Str name = {"", 0};
  str_next(&field, '\t', &name);
  if (!str_starts(name, "\""))
    return str_dup(arena, str_trim(name));
  Text path = {.arena = arena};
  for (size_t i = 1; i + 1 < name.size; i++) {
    char c = name.data[i];
    if (c == '\\' && strspn(name.data + i + 1, "01234567") >= 3) {
      c = (char)strtoul(str_dup(arena, str_slice(name, i + 1, i + 4)), NULL, 8);
      i += 3;
    } else if (c == '\\') {
      c = name.data[++i];
    }
    text_add_char(&path, c);
  }
  return text_string(&path);
}

// " -12,3" or " +12".
static bool read_range(Str *header, char sign, uint64_t *first, uint64_t *count) {
  Str range;
  Str number;
  if (!str_next(header, ' ', &range) || range.size < 2 || range.data[0] != sign)
    return false;
  range = str_slice(range, 1, range.size);
  *count = 1;
  return str_next(&range, ',', &number) && str_to_u64(number, first) &&
         (!range.size || str_to_u64(range, count));
}

static void add_line(Arena *arena, PatchedFile *file, uint64_t line) {
  if (!file->line_count || file->lines[file->line_count - 1] < line)
    ARENA_PUSH(arena, file->lines, file->line_count, (unsigned)line);
}

static bool read_hunk(Arena *arena, Str header, Str *rest, PatchedFile *file) {
  uint64_t old_first = 0;
  uint64_t old_left = 0;
  uint64_t at = 0;
  uint64_t new_left = 0;
  header = str_slice(header, strlen("@@ "), header.size);
  if (!read_range(&header, '-', &old_first, &old_left) || !read_range(&header, '+', &at, &new_left))
    return false;
  bool creates = old_first == 0 && old_left == 0;
  at += new_left == 0; // an empty range names the line before it
  Text text = {.arena = arena};
  for (Str line; (old_left || new_left) && next_line(rest, &line);) {
    // Mail and editors strip the blank of an empty line.
    int mark = line.size ? line.data[0] : ' ';
    bool is_old = mark == ' ' || mark == '-';
    bool is_new = mark == ' ' || mark == '+';
    if ((is_old && !old_left--) || (is_new && !new_left--) || (!is_old && !is_new && mark != '\\'))
      return false;
    if (is_old != is_new)
      add_line(arena, file, at);
    if (is_new && creates)
      text_printf(&text, "%.*s\n", STR_ARG(str_slice(line, 1, line.size)));
    at += is_new;
  }
  file->text = creates ? text_string(&text) : NULL;
  return !old_left && !new_left;
}

bool patch_parse(Arena *arena, const Source *source, Patch *patch, Error *error) {
  *patch = (Patch){0};
  PatchedFile deleted = {0};
  PatchedFile *file = NULL;
  // `git diff --color`
  Str text =
      str_find(source->text, "\033[") ? str_of(text_plain(arena, source->text)) : source->text;
  Str last = {"", 0};
  for (Str line, rest = text; next_line(&rest, &line); last = line) {
    if (str_starts(line, "+++ ") && str_starts(last, "--- ")) {
      const char *path = path_of(arena, str_slice(line, strlen("+++ "), line.size));
      file = &deleted;
      if (strcmp(path, "/dev/null") != 0) {
        ARENA_PUSH(arena, patch->files, patch->count, (PatchedFile){path});
        file = &patch->files[patch->count - 1];
      }
    } else if (file && str_starts(line, "@@ ") && !read_hunk(arena, line, &rest, file)) {
      Source plain = source_of(arena, source->name, text);
      return error_set(error, "%s:%zu: this hunk does not have the lines that its header counts",
                       source->name, source_line(&plain, (size_t)(line.data - text.data)));
    }
  }
  return file ||
         error_set(error, "%s holds no unified diff, such as `git diff` prints", source->name);
}

// Cuts the last name off a path.
static Str last_name(Str *path) {
  size_t start = path->size;
  while (start > 0 && path->data[start - 1] != '/')
    start--;
  Str name = str_slice(*path, start, path->size);
  path->size = start - (start > 0);
  return name;
}

bool patch_names(const PatchedFile *file, const char *path) {
  Str ours = str_of(file->path);
  Str theirs = str_of(path);
  if (!str_equal(last_name(&ours), last_name(&theirs)))
    return false;
  while (theirs.size) {
    Str folder = last_name(&theirs);
    Str our_folder = last_name(&ours);
    // The first folder of a patch's path is "b", or that of a second tree.
    if (!ours.size || str_is(folder, "..") || str_is(folder, "."))
      return true;
    if (!str_equal(folder, our_folder))
      return false;
  }
  return true;
}

static int compare_lines(const void *a, const void *b) {
  return (*(const unsigned *)a > *(const unsigned *)b) -
         (*(const unsigned *)a < *(const unsigned *)b);
}

bool patch_changes(const PatchedFile *file, unsigned line) {
  return file->line_count &&
         bsearch(&line, file->lines, file->line_count, sizeof line, compare_lines);
}

const char *patch_locate(Arena *arena, const PatchedFile *file) {
  const char *slash = strchr(file->path, '/');
  const char *const paths[] = {file->path, slash ? slash + 1 : file->path};
  const char *up = "";
  for (int i = 0; i <= MAX_FOLDERS_UP; i++, up = arena_printf(arena, "../%s", up)) {
    for (size_t k = 0; k < COUNT_OF(paths); k++) {
      const char *path = arena_printf(arena, "%s%s", up, paths[k]);
      if (access(path, R_OK) == 0)
        return path;
    }
  }
  return NULL;
}
