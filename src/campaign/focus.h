// The blocks that a campaign is to spend its budget on: those of --focus and of --diff.
#pragma once

#include <regex.h>

#include "campaign/patch.h"
#include "findings/json.h"
#include "oracles/coverage.h"

typedef struct {
  uint32_t place;
  const char *function; // or else the binary's name
  const char *file;     // NULL where the build has no line tables
  unsigned line;
  // The cases that are known to have run it, and those of them whose values were compared.
  uint64_t cases, checked;
  bool undercounts; // more may have
} FocusBlock;

typedef struct {
  FocusBlock *blocks; // by place
  uint32_t *places;   // the same
  size_t count;
  uint64_t cases, checked; // as a block's, through any of them
} Focus;

// The blocks of the functions and of the binaries whose names match, and those of the patch's
// lines. Either may be NULL.
bool focus_find(Arena *arena, Session *session, const Coverage *coverage, const regex_t *names,
                const Patch *patch, Focus *focus, Error *error);
// NULL for a place outside of it.
FocusBlock *focus_block(const Focus *focus, uint32_t place);
// As summary.json has it.
json_t *focus_json(const Focus *focus, const Coverage *coverage);
