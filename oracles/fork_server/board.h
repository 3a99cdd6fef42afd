// A board is memory that a worker shares with the runs of a tool under coverage. It says which code
// gets breakpoints, and takes the log of those that fire.
//
// A *place* is a byte of machine code, numbered through all covered binaries.
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/stat.h>

enum {
  BOARD_BINARIES = 512, // a build with shared libraries has one for each component
  BOARD_LOADED = 1024,
  BOARD_WATCHED = 1 << 20,
  BOARD_LOG = 1 << 22,
  BREAKPOINT = 0xCC,
};

// A log entry with this bit is no place. The rest of it is the case that the tool turns to, by
// board_case_number, or 0 where it turns away; each run begins with 0.
#define BOARD_MARK 0x80000000U

// One binary's executable segment, in whole pages.
typedef struct {
  uint64_t offset;  // in the file
  uint64_t address; // from where the binary is loaded
  uint64_t size;
} Segment;

typedef struct {
  uint64_t device, inode, changed;
} FileIdentity;

typedef struct {
  FileIdentity identity;
  Segment segment;
  uint32_t first; // its first place
  char image[44]; // the path of the segment's copy that has the breakpoints
} BoardBinary;

typedef enum { LOADED_PROGRAM, LOADED_LIBRARY, LOADED_PLUGIN } LoadedAs;

typedef struct {
  LoadedAs as;
  char path[1020];
} Loaded;

typedef struct {
  uint32_t binary_count, watched_count;
  uint16_t rearms; // for how many more cases of a run a watched breakpoint is put back
  bool surveys;    // runs list what they load
  // Written by the runs.
  bool visited;
  char refusal[96];
  uint32_t loaded_count;
  _Atomic uint32_t log_count; // may pass BOARD_LOG

  BoardBinary binaries[BOARD_BINARIES];
  Loaded loaded[BOARD_LOADED];
  uint32_t watched[BOARD_WATCHED]; // sorted
  uint32_t log[BOARD_LOG];
} Board;

static inline FileIdentity board_identity(const struct stat *file) {
  return (FileIdentity){file->st_dev, file->st_ino,
                        (uint64_t)file->st_ctim.tv_sec << 30 | (uint64_t)file->st_ctim.tv_nsec};
}

// One more than the N of a case's name "fN", or 0 for any other name.
static inline uint32_t board_case_number(const char *name, size_t size) {
  uint32_t number = 0;
  size_t at = 1;
  for (; at < size && name[0] == 'f' && name[at] >= '0' && name[at] <= '9'; at++)
    number = 10 * number + (uint32_t)(name[at] - '0');
  return at > 1 ? (number + 1) & ~BOARD_MARK : 0;
}
