// Which stored commands may run. A folder or a list can come from anyone, so its commands are data
// until they are plain, or this user has given them.
#pragma once

#include "base/error.h"
#include "base/map.h"

typedef struct {
  Map given;        // the programs and arguments that this user has given
  const char *path; // of the file that keeps them; NULL if the user has no home
  bool all;         // --trust
} Trust;

// Reads what this user has given in earlier commands.
Trust trust_open(Arena *arena, bool all);
// Remembers a command that the user gave. It is trusted from now on, even if that cannot be saved.
bool trust_add(Trust *trust, const char *const *argv, Error *error);
// The first word of a command that keeps it from running, or NULL.
const char *trust_objection(const Trust *trust, const char *const *argv);
