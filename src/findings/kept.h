// The cases that reached new blocks of a tool: kept/DOMAIN/PASS.jsonl in a findings folder, with
// one case on each line. They are text, so they serve any build.
#pragma once

#include "base/error.h"
#include "base/text.h"

typedef struct {
  const char **texts;
  size_t count;
} KeptTexts;

const char *kept_path(Arena *arena, const char *folder, const char *domain, const char *pass,
                      const char *target);
// Each once. A missing file holds none, and a line that cannot be read is passed over.
KeptTexts kept_read(Arena *arena, const char *path);
bool kept_append(Arena *arena, const char *path, KeptTexts cases, Error *error);
bool kept_replace(Arena *arena, const char *path, KeptTexts cases, Error *error);
// Adds to one folder the cases of another that it lacks.
bool kept_merge(const char *into, const char *from, Error *error);
