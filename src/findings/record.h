// A finding with its history: what a findings folder or a known list holds for one cause.
#pragma once

#include "check/finding.h"
#include "findings/json.h"

// Of two decisions made at the same moment, a merge keeps the later in this order.
typedef enum {
  STATUS_NEW,
  STATUS_KNOWN,
  STATUS_IGNORED,
  STATUS_FIXED,
  STATUS_REGRESSED,
  STATUS_COUNT
} Status;

extern const char *const status_names[STATUS_COUNT];

// A run learns no more shapes than this for one finding, so that its memory stays flat.
enum { RECORD_MAX_SHAPES = 256 };

// Dates are ISO 8601 in UTC, so they sort as strings; "" is before all. Each list below is sorted
// by its first member.
typedef struct {
  const char *shape;
  const char *run; // the one that learnt it
} LearntShape;

typedef struct {
  const char *run;
  const char *date;
  uint64_t hits;
} Sighting;

typedef struct {
  const char *version;
  const char *date;
  const char *build; // tells two builds of one version apart
  bool fails;
} Trial;

// What findings of one bug have in common. Each may be NULL.
typedef struct {
  const char *name;
  const char *diagnosis; // one line
  const char *url;       // of the upstream report
  const char *date;      // on which a finding was last joined to it or split off, but not by a run
} Cause;

typedef struct {
  const char *text;
  const char *date;
} Note;

// What a status follows from: see status.c. A date is NULL if there was no such event.
typedef struct {
  Status mark; // a person's last
  const char *marked;
  const char *fixed, *regressed; // when a replay or a run last found it so
} Decisions;

typedef struct {
  const char *id;
  Finding finding; // its shapes are in `shapes`
  unsigned scheme; // the FINDING_SCHEME of its signature and shapes
  bool planned;    // found by a built-in plan, not by a user's own command
  Status status;
  const char *status_date;
  const char *note; // the last of `notes`; may be NULL
  bool reported;    // a run has ended by telling of this status
  Cause cause;
  bool variant; // a run took it for one more finding of its cause, and no person has judged it
  const char *first_seen;
  double first_seen_seconds; // into the run that found it
  LearntShape *shapes;
  size_t shape_count;
  Sighting *sightings;
  size_t sighting_count;
  Trial *trials;
  size_t trial_count;
  Decisions decisions;
  Note *notes; // the oldest first
  size_t note_count;
  const char *unknown_fields; // JSON that this release does not read, but keeps; may be NULL

  // Not stored.
  size_t place;     // among its folder's records
  bool listed_only; // from a known list, and not in the folder
  bool dirty;       // it differs from the folder's files
  bool case_dirty;  // so does its case
  bool dormant;     // the tools of this run do not show it
  bool lingers;     // it is fixed, but they are of an older release, and do
  bool changed;     // this command added it or changed its status
  uint64_t run_hits;
} Record;

// The ID that a finding with this signature gets when it is first stored.
const char *record_id(Arena *arena, const char *signature);
// The present moment, as a date.
const char *record_now(Arena *arena);
// Whether a finding is the record's, by its signature, the signature it once had, or its very case.
bool record_matches(const Record *record, const Finding *finding);
// A deep copy, without the shapes.
Finding finding_copy(Arena *arena, const Finding *finding);
// Negative if `a` makes the better report: of a newer version, more ordinary, with its rewrite, or
// shorter.
int finding_compare(const Finding *a, const Finding *b);

uint64_t record_hits(const Record *record);
const char *record_last_seen(const Record *record);
// Its status, or "variant" in place of new or known.
const char *record_standing(const Record *record);
// The name of its cause: its own ID, if it has been given none.
const char *record_cause(const Record *record);
// New or regressed, and neither disputed nor a variant: what fails a CI job.
bool record_is_open(const Record *record);
bool record_has_shape(const Record *record, const char *shape);
// NULL if that version was never tried.
const Trial *record_trial(const Record *record, const char *version);
// The version with which it last began to fail, of those tried; NULL if none fails.
const char *record_first_bad(const Record *record);
// Whether it has been tried on a newer release. What an older one does decides no status.
bool record_is_ahead_of(const Record *record, const char *version);
// The version on which it was found fixed, or NULL.
const char *record_fixed_in(const Record *record);

// These copy what they keep. Given the same items in any order or twice, they give the same record.
void record_add_shape(Arena *arena, Record *record, LearntShape shape);
void record_add_sighting(Arena *arena, Record *record, Sighting sighting);
void record_add_trial(Arena *arena, Record *record, Trial trial);
// `other` must live as long as `record`.
void record_merge(Arena *arena, Record *record, const Record *other);
// Its part for the cause.
void record_merge_cause(Record *record, const Record *other);
// Its part for the status, the notes, the hits and the versions.
void record_merge_history(Arena *arena, Record *record, const Record *other);
// As a replay or a run finds it, now.
void record_set_status(Arena *arena, Record *record, Status status);
// As a person marked it. These two borrow their strings.
void record_mark(Record *record, Status status, const char *date);
void record_add_note(Arena *arena, Record *record, Note note);

typedef enum {
  RECORD_FILE,  // finding.json
  RECORD_WHOLE, // that, and the case's text
  RECORD_KNOWN, // a line of a known list: nothing that changes from night to night
} RecordView;

json_t *witness_to_json(const Witness *witness);
json_t *record_to_json(const Record *record, RecordView view);
// Reads any of the views. An error starts with `name`.
bool record_from_json(Arena *arena, const json_t *object, const char *name, Record *record,
                      Error *error);
