#include "base/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static bool too_large(const char *name, size_t limit, Error *error) {
  return error_set(error, "%s is larger than the limit of %zu MiB", name, limit >> 20);
}

bool file_read_fd(Arena *arena, int fd, const char *name, size_t limit, Str *bytes, Error *error) {
  struct stat status;
  if (fstat(fd, &status) != 0)
    return error_system(error, "cannot read %s", name);
  if (S_ISREG(status.st_mode) && (size_t)status.st_size > limit)
    return too_large(name, limit, error);
  Text text = {.arena = arena, .capacity = (size_t)status.st_size + 1};
  text.data = arena_alloc_dirty(arena, text.capacity);
  text.data[0] = 0;
  for (;;) {
    char buffer[1 << 16];
    ssize_t got = read(fd, buffer, sizeof buffer);
    if (got == 0)
      break;
    if (got < 0 && errno != EINTR)
      return error_system(error, "cannot read %s", name);
    if (got > 0)
      text_add_bytes(&text, buffer, (size_t)got);
    if (text.size > limit)
      return too_large(name, limit, error);
  }
  *bytes = text_str(&text);
  return true;
}

bool file_read(Arena *arena, const char *path, size_t limit, Str *bytes, Error *error) {
  int fd = open(path, O_RDONLY | O_CLOEXEC);
  if (fd < 0)
    return error_system(error, "cannot read %s", path);
  bool ok = file_read_fd(arena, fd, path, limit, bytes, error);
  close(fd);
  return ok;
}

bool file_write_fd(int fd, Str bytes) {
  while (bytes.size) {
    ssize_t put = write(fd, bytes.data, bytes.size);
    if (put < 0 && errno != EINTR)
      return false;
    if (put > 0)
      bytes = str_slice(bytes, (size_t)put, bytes.size);
  }
  return true;
}

// Some file systems cannot sync a folder, or anything.
static bool sync_fd(int fd) { return fsync(fd) == 0 || errno == EINVAL; }

bool file_sync(const char *path, Error *error) {
  int fd = open(path, O_RDONLY | O_CLOEXEC);
  bool ok = (fd >= 0 && sync_fd(fd)) || error_system(error, "cannot write %s", path);
  if (fd >= 0)
    close(fd);
  return ok;
}

// A `lasting` file is a new one, never a link that was there, and is on the disk when this returns.
static bool write_path(const char *path, Str bytes, unsigned mode, bool lasting) {
  if (lasting)
    unlink(path);
  int fd = open(path, O_WRONLY | O_CREAT | (lasting ? O_EXCL : O_TRUNC) | O_CLOEXEC, mode);
  if (fd < 0)
    return false;
  bool written = file_write_fd(fd, bytes) && (!lasting || sync_fd(fd));
  return close(fd) == 0 && written;
}

bool file_write(const char *path, Str bytes, unsigned mode, Error *error) {
  return write_path(path, bytes, mode, false) || error_system(error, "cannot write %s", path);
}

bool file_replace(const char *path, Str bytes, unsigned mode, Error *error) {
  char partial[PATH_MAX];
  const char *name = file_base_name(path);
  if (snprintf(partial, sizeof partial, "%.*s.%s.part", (int)(name - path), path, name) >= PATH_MAX)
    return error_set(error, "the path is too long: %s", path);
  if (write_path(partial, bytes, mode, true) && rename(partial, path) == 0)
    return true;
  error_system(error, "cannot write %s", path);
  unlink(partial);
  return false;
}

bool file_make_folder(const char *path, Error *error) {
  char prefix[PATH_MAX];
  size_t size = strlen(path);
  if (size == 0 || size >= sizeof prefix)
    return error_set(error, "'%s' cannot name a folder", path);
  for (size_t end = 1; end <= size; end++) {
    if (end < size && path[end] != '/')
      continue;
    snprintf(prefix, sizeof prefix, "%.*s", (int)end, path);
    if (!file_is_folder(prefix) && mkdir(prefix, 0777) != 0 && errno != EEXIST)
      return error_system(error, "cannot make the folder %s", prefix);
  }
  return file_is_folder(path) || error_set(error, "%s is not a folder", path);
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
  (void)status, (void)type, (void)walk;
  remove(path);
  return 0;
}

void file_remove_tree(const char *path) { nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS); }

bool file_list(Arena *arena, const char *folder, const char ***names, size_t *count, Error *error) {
  struct dirent **entries = NULL;
  int found = scandir(folder, &entries, NULL, alphasort);
  if (found < 0)
    return error_system(error, "cannot read the folder %s", folder);
  *names = ARENA_NEW(arena, const char *, (size_t)found);
  *count = 0;
  for (int i = 0; i < found; i++) {
    if (entries[i]->d_name[0] != '.')
      (*names)[(*count)++] = arena_strdup(arena, entries[i]->d_name);
    free(entries[i]);
  }
  free((void *)entries);
  return true;
}

bool file_is_folder(const char *path) {
  struct stat status;
  return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

const char *file_base_name(const char *path) {
  const char *slash = strrchr(path, '/');
  return slash ? slash + 1 : path;
}
