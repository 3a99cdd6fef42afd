// What the commands on a findings folder share. A function here that fails has already said why.
#pragma once

#include "cli/cli.h"
#include "findings/render.h"
#include "findings/trust.h"

// Opens the folder that --out names, or else an operand, or else the default one. An operand names
// it only if there are more than `needed`, and is then taken out of the operands.
bool triage_open(Cli *cli, size_t needed, FolderMode mode, FindingsFolder *folder);
bool triage_open_path(const char *path, FolderMode mode, FindingsFolder *folder);
// What this user has given: in earlier commands, and after "--" in this one.
Trust triage_trust(Cli *cli);
void triage_remember(Trust *trust, const char *const *argv);
// Publishes and closes it. Returns `code`, unless that fails.
ExitCode triage_save(FindingsFolder *folder, ExitCode code);
Record *triage_lookup(const FindingsFolder *folder, const char *prefix);
// Whether every item of a comma-separated list, which may be NULL, is among `names`.
bool triage_check_names(Cli *cli, const char *what, const char *list, const char *const *names,
                        size_t count);
// The records that pass --domain, --status, --kind and the filters, in the order of render_order.
bool triage_select(Cli *cli, const FindingsFolder *folder, Record ***records, size_t *count);
void triage_print_table(Arena *arena, Record *const *records, size_t count);
void triage_print_json(Arena *arena, json_t *value, bool indent); // takes over the reference
