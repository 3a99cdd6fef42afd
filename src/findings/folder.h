// The findings folder, of format 1. It is read whole, changed in memory, and written back record by
// record, in such a way that no moment leaves half a finding.
#pragma once

#include "base/map.h"
#include "findings/record.h"

#define FOLDER_DEFAULT "reports"

typedef enum {
  FOLDER_READ,
  FOLDER_CHANGE, // takes its lock
  FOLDER_CREATE, // the same, and makes it if it is not there
} FolderMode;

typedef struct {
  Arena arena;
  const char *path;
  int lock;
  Record **records;
  size_t count;
  json_t *summary; // of the last run; may be NULL
  // Why each entry that could not be read was passed over.
  const char **damage;
  size_t damage_count;
  Map damaged;         // their names
  Map listed_releases; // "TOOL" and "TOOL VERSION", for all that a known list was tried on
  Map index;           // see index.c
} FindingsFolder;

// A folder that failed to open needs no closing.
bool folder_open(FindingsFolder *folder, const char *path, FolderMode mode, Error *error);
void folder_close(FindingsFolder *folder);
// The record that a finding belongs to, or NULL.
Record *folder_find(const FindingsFolder *folder, const Finding *finding);
// By its ID or any unique prefix of that.
Record *folder_lookup(const FindingsFolder *folder, const char *prefix, Error *error);
// What the record points to must live as long as the folder.
Record *folder_add(FindingsFolder *folder, const Record *record);
// Call it once a record has another signature or case, so that folder_find knows it by them.
void folder_index(FindingsFolder *folder, const Record *record);
// Adds the records of another folder, which must stay open as long as this one.
void folder_merge(FindingsFolder *into, const FindingsFolder *from);
// Writes the records that are dirty.
bool folder_flush(FindingsFolder *folder, Error *error);
// Writes a tool's whole input under batches/, and returns its path; NULL if that fails.
const char *folder_keep_batch(Arena *arena, const FindingsFolder *folder, Str text,
                              const char *extension, Error *error);
// Takes over a reference to `summary`, and writes it.
bool folder_set_summary(FindingsFolder *folder, json_t *summary, Error *error);
// folder_flush, and then index.html.
bool folder_publish(FindingsFolder *folder, Error *error);

// Reads a known list. Its findings are known in the folder from now on; those that the folder lacks
// are added as `listed_only`.
bool folder_read_known(FindingsFolder *folder, const char *path, Error *error);
// The same for its text.
bool folder_parse_known(FindingsFolder *folder, const char *path, Str rest, Error *error);

// The same for the list that this release ships, which is built in.
bool folder_read_shipped(FindingsFolder *folder, Error *error);

// Makes a new record a variant of the other's cause, with the other's status.
void cause_adopt_variant(Record *record, const Record *relative);
// A person's decision. The name may be a cause's, another finding's ID, or new; what is NULL stays.
// All findings of that cause get its diagnosis and its URL. The strings are borrowed.
void cause_assign(FindingsFolder *folder, Record *record, Cause cause);
// A variant that still fails where its cause is fixed has a cause of its own, and becomes news.
void cause_release_variants(FindingsFolder *folder);

// One run's view of the folder: where findings and hits go, whoever makes them.
typedef struct {
  FindingsFolder *folder;
  const char *run;  // the same for two runs only if they do the same jobs
  const char *date; // of its start
  double started;   // by process_now
} Ledger;

// The tool on which something was seen.
typedef struct {
  const char *version, *build;
  bool planned;
} Origin;

// Counts one hit, and keeps the finding if it is new or the better report. Call folder_flush next.
Record *ledger_store(const Ledger *ledger, const Finding *finding, const Origin *origin);
// Counts hits on a Known.
void ledger_hit(const Ledger *ledger, const char *signature, uint64_t hits, const Origin *origin);
// The patterns that a run on cases with this extension starts from, in the folder's arena.
size_t ledger_known(const Ledger *ledger, const char *extension, Known **known);
