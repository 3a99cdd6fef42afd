// Records as people and other programs read them. Whatever came from a tool or a user stays text.
#pragma once

#include "findings/folder.h"

// report.md, for the upstream tracker.
void render_report(Text *out, const Record *record);
// index.html.
void render_page(Text *out, const FindingsFolder *folder);

// For CI. `path` is the folder's.
void render_junit(Text *out, Record *const *records, size_t count);
void render_sarif(Text *out, const char *path, Record *const *records, size_t count);
// The summary, and every record whole.
json_t *render_json(const json_t *summary, Record *const *records, size_t count);

// The order of every table: by priority, then by what needs attention, by kind, and by how many
// cases showed it. The findings of a cause stay together, where the first of them stands.
void render_sort(Arena *arena, Record **records, size_t count);
// The folder's own records, in that order.
size_t render_order(Arena *arena, const FindingsFolder *folder, Record ***records);
// A value of a witness in decimal and hexadecimal: "-7 (0xf9)". `type` may be NULL.
const char *render_value(Arena *arena, const char *value, const char *type);
// As plain text on one line, so that it is safe in a table on a terminal.
const char *render_line(Arena *arena, const char *text);
// The rule that each kind of finding breaks, as a sentence.
extern const char *const kind_rules[KIND_COUNT];
