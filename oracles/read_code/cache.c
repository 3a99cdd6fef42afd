// Blocks by build ID, in ~/.cache/arithfuzz. A wrong bit would put a breakpoint inside an
// instruction, so a file ends in a hash of its content. The cache may be deleted at any time.
#include <elfutils/libdwelf.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/file.h"
#include "base/hash.h"
#include "oracles/read_code/read_code.h"

enum { WORTH_KEEPING = 1 << 18, MAX_FILES = 24, MAX_BYTES = 1 << 28 };

static const char *cache_folder(Arena *arena) {
  const char *cache = getenv("XDG_CACHE_HOME");
  const char *home = getenv("HOME");
  return cache && cache[0] ? arena_printf(arena, "%s/arithfuzz/blocks-1", cache)
         : home && home[0] ? arena_printf(arena, "%s/.cache/arithfuzz/blocks-1", home)
                           : NULL;
}

// A developer has a new build every few minutes, so the one that was used longest ago makes room.
static void make_room(Arena *arena, const char *folder) {
  const char **names = NULL;
  size_t count = 0;
  if (!file_list(arena, folder, &names, &count, NULL) || count < MAX_FILES)
    return;
  const char *oldest = NULL;
  time_t used = 0;
  for (size_t i = 0; i < count; i++) {
    const char *path = arena_printf(arena, "%s/%s", folder, names[i]);
    struct stat file;
    if (stat(path, &file) == 0 && (!oldest || file.st_mtime < used)) {
      oldest = path;
      used = file.st_mtime;
    }
  }
  if (oldest)
    unlink(oldest);
}

static bool read_cached(const char *path, Text *out) {
  Str bytes;
  uint64_t hash = 0;
  if (!file_read(out->arena, path, MAX_BYTES, &bytes, NULL) || bytes.size < sizeof hash)
    return false;
  bytes.size -= sizeof hash;
  memcpy(&hash, bytes.data + bytes.size, sizeof hash);
  if (hash != hash_str(bytes))
    return false;
  utimensat(AT_FDCWD, path, NULL, 0);
  text_add_str(out, bytes);
  return true;
}

bool blocks_find_cached(Elf *elf, Text *out, Error *error) {
  Arena *arena = out->arena;
  const char *folder = cache_folder(arena);
  const void *id = NULL;
  ssize_t id_size = dwelf_elf_gnu_build_id(elf, &id);
  if (!folder || id_size <= 0)
    return blocks_find(elf, out, error);
  // With the size, since a tool that rewrites a binary may keep its ID.
  size_t size = 0;
  elf_rawfile(elf, &size);
  Text path = {.arena = arena};
  text_printf(&path, "%s/", folder);
  for (ssize_t i = 0; i < id_size; i++)
    text_printf(&path, "%02x", ((const uint8_t *)id)[i]);
  text_printf(&path, "-%zu", size);
  if (read_cached(path.data, out))
    return true;
  if (!blocks_find(elf, out, error))
    return false;
  if (out->size >= WORTH_KEEPING && file_make_folder(folder, NULL)) {
    make_room(arena, folder);
    Text stored = {.arena = arena};
    text_add_str(&stored, text_str(out));
    text_add_bytes(&stored, &(uint64_t){hash_str(text_str(out))}, sizeof(uint64_t));
    file_replace(path.data, text_str(&stored), 0666, NULL);
  }
  return true;
}
