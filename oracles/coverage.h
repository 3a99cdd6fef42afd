// Which blocks of a tool's code its runs have reached. The tool is any build for x86-64: see
// fork_server/breakpoints.c. One Coverage serves all the threads of a campaign.
#pragma once

#include "oracles/fork_server/board.h"
#include "oracles/session.h"

typedef struct Coverage Coverage;

typedef struct {
  const char *path;
  LoadedAs as;
  Segment segment;
  uint32_t first; // its first place
  size_t blocks;
  atomic_size_t reached;
} CoveredBinary;

Coverage *coverage_new(void);
void coverage_free(Coverage *coverage);

// Between these two, runs of `program` in the session list what they load. The second then covers
// the program, its compiler libraries and its plugins, or says why it cannot.
void coverage_survey_begin(Session *session, const char *program);
bool coverage_survey_end(Coverage *coverage, Session *session, Error *error);

size_t coverage_binary_count(const Coverage *coverage);
const CoveredBinary *coverage_binary(const Coverage *coverage, size_t index);
const CoveredBinary *coverage_holder(const Coverage *coverage, uint32_t place);
static inline uint64_t coverage_address(const CoveredBinary *binary, uint32_t place) {
  return binary->segment.address + (place - binary->first);
}
bool coverage_is_block(const Coverage *coverage, uint32_t place);
bool coverage_is_reached(const Coverage *coverage, uint32_t place);

// These sorted places are logged for each case that reaches them, and not only for the first. Call
// it before any thread starts. They are borrowed.
void coverage_watch(Coverage *coverage, const uint32_t *places, size_t count);
// What Session.covering must be for runs of `program` to be logged. A run logs a watched place at
// most `rearms` times after the first. NULL if there is no memory for a log.
const Covering *coverage_begin(Coverage *coverage, Session *session, const char *program,
                               uint16_t rearms);

#define HIT_NO_CASE UINT32_MAX

typedef struct {
  uint32_t place;
  uint32_t number; // the N of the function "fN" that the tool was at, or HIT_NO_CASE
} Hit;

typedef struct {
  Hit *items;
  size_t count;
  bool has_cases; // the tool told which function it was at
} Hits;

// Why a run since coverage_begin went without breakpoints, or NULL.
const char *coverage_refusal(Session *session);
// Empties the session's log. Its places count as reached.
Hits coverage_take(Coverage *coverage, Session *session);
// Takes the breakpoint out for all later runs. Returns whether it was still there.
bool coverage_disarm(Coverage *coverage, uint32_t place);
bool coverage_is_armed(const Coverage *coverage, uint32_t place);

// A function, with line 0, or the code of one line of a source file.
typedef struct {
  uint64_t begin, end; // addresses
  unsigned line;
  const char *name;
} CodeRange;

typedef struct {
  CodeRange *items;
  size_t count;
} CodeRanges;

// Both are empty where the binary is stripped of them. If it cannot be read, the session breaks.
CodeRanges coverage_functions(Session *session, const CoveredBinary *binary);
// Those of the files with these base names (NULL-terminated), and those at the sorted addresses.
CodeRanges coverage_lines(Session *session, const CoveredBinary *binary, const char *const *files,
                          const uint64_t *addresses, size_t address_count);
