// The fields of a stored record that this release does not know: a later release's, or a team's
// own. They are kept as JSON text, which may be NULL, and written back with the record.
#pragma once

#include "findings/json.h"

// What `stored` has and `known`, the same record as this release would write it, lacks.
const char *unknown_fields_of(Arena *arena, const json_t *stored, const json_t *known);
// Puts them into a record's object, where their place is still there.
void unknown_fields_restore(json_t *object, const char *fields);
// Those of two copies of a record. Their order does not matter.
const char *unknown_fields_join(Arena *arena, const char *a, const char *b);
