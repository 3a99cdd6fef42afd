// A unified diff, as git, `git format-patch` or `diff -u` writes it.
#pragma once

#include "base/source.h"

typedef struct {
  const char *path; // as the new side has it, with any "b/"
  unsigned *lines;  // of the new side, rising: those added, and those that follow a removal
  size_t line_count;
  const char *text; // the whole file, if the patch creates it; else NULL
} PatchedFile;

typedef struct {
  PatchedFile *files; // but for those that it deletes
  size_t count;
} Patch;

bool patch_parse(Arena *arena, const Source *source, Patch *patch, Error *error);
// Whether a path in a build's line table names the file. The two may start in different folders.
bool patch_names(const PatchedFile *file, const char *path);
bool patch_changes(const PatchedFile *file, unsigned line);
// Where the file is, seen from the working folder or from one above it; NULL if nowhere.
const char *patch_locate(Arena *arena, const PatchedFile *file);
