// Whole files and folders.
#pragma once

#include "base/error.h"
#include "base/text.h"

// The bytes are followed by a NUL. More than `limit` of them is an error.
bool file_read(Arena *arena, const char *path, size_t limit, Str *bytes, Error *error);
bool file_read_fd(Arena *arena, int fd, const char *name, size_t limit, Str *bytes, Error *error);
bool file_write_fd(int fd, Str bytes);
// Writes through `path`, whatever it is: a device, a link or a scratch file.
bool file_write(const char *path, Str bytes, unsigned mode, Error *error);
// Writes beside `path`, syncs, and renames into place, so that a reader sees all of it or none,
// even after a power cut.
bool file_replace(const char *path, Str bytes, unsigned mode, Error *error);
// Waits until a file, or a folder's list of names, is on the disk.
bool file_sync(const char *path, Error *error);
// With its parents; a folder that is there already is fine.
bool file_make_folder(const char *path, Error *error);
void file_remove_tree(const char *path);
// The sorted names in a folder, without those that start with a dot.
bool file_list(Arena *arena, const char *folder, const char ***names, size_t *count, Error *error);
bool file_is_folder(const char *path);
const char *file_base_name(const char *path);
