#include "oracles/coverage.h"

#include <fcntl.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/file.h"
#include "oracles/toolchain.h"

enum { READ_SECONDS = 600 }; // the line tables of a debug build of LLVM run to gigabytes

typedef struct {
  CoveredBinary about;
  BoardBinary entry;
  int file, image_file;
  _Atomic uint8_t *image;
  const uint8_t *blocks; // a bit for each place, as is the next
  _Atomic uint8_t *reached;
} Binary;

struct Coverage {
  pthread_mutex_t adding; // guards the arena; a binary is whole before it is counted
  Arena arena;
  Binary binaries[BOARD_BINARIES];
  atomic_size_t count;
  uint32_t place_count;
  const uint32_t *watched;
  size_t watched_count;
};

// A session's own.
typedef struct {
  Board *board;
  int file;
  char path[sizeof((BoardBinary *)0)->image];
  Covering covering;
} Log;

Coverage *coverage_new(void) {
  Arena arena = {0};
  Coverage *coverage = ARENA_NEW(&arena, Coverage, 1);
  coverage->arena = arena;
  pthread_mutex_init(&coverage->adding, NULL);
  return coverage;
}

void coverage_free(Coverage *coverage) {
  for (Binary *binary = coverage->binaries; binary < coverage->binaries + coverage->count;
       binary++) {
    munmap((void *)binary->image, binary->about.segment.size);
    close(binary->image_file);
    close(binary->file);
  }
  Arena arena = coverage->arena;
  arena_free(&arena);
}

// Zeroed memory that a tool can map through `path`, or NULL.
static void *share_memory(size_t size, int *file, char *path, size_t path_size) {
  // A file that grows past this limit would end us with a signal.
  struct rlimit limit;
  if (getrlimit(RLIMIT_FSIZE, &limit) == 0 && limit.rlim_cur < size)
    return NULL;
  *file = memfd_create("arithfuzz-coverage", MFD_CLOEXEC);
  void *memory = *file >= 0 && ftruncate(*file, (off_t)size) == 0
                     ? mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, *file, 0)
                     : MAP_FAILED;
  if (memory == MAP_FAILED && *file >= 0)
    close(*file);
  snprintf(path, path_size, "/proc/%d/fd/%d", getpid(), *file);
  return memory == MAP_FAILED ? NULL : memory;
}

static void release_log(Session *session, void *resource) {
  (void)session;
  Log *log = resource;
  if (!log->board)
    return;
  munmap(log->board, sizeof *log->board);
  close(log->file);
}

// Its board may be NULL.
static Log *log_of(Session *session) {
  Log *log = session_resource(session, "coverage log", sizeof *log, release_log);
  if (!log->board)
    log->board = share_memory(sizeof *log->board, &log->file, log->path, sizeof log->path);
  return log;
}

static bool read_code(Session *session, const char *what, const char *path, const char *const *more,
                      Str input, Str *output, Error *error) {
  Arena *arena = session->arena;
  const char *helper = toolchain_helper(arena, "read-code");
  if (!helper)
    return error_set(error, "libexec/read-code was not built; it needs x86-64, Zydis and elfutils");
  const char **argv = NULL;
  size_t count = 0;
  ARENA_PUSH(arena, argv, count, helper);
  ARENA_PUSH(arena, argv, count, what);
  ARENA_PUSH(arena, argv, count, path);
  for (; more && *more; more++)
    ARENA_PUSH(arena, argv, count, *more);
  ARENA_PUSH(arena, argv, count, NULL);
  Reply reply = process_run(session, &(Command){argv, input, .timeout = READ_SECONDS});
  *output = reply.output;
  if (reply.end == PROCESS_OUT_OF_MEMORY)
    return error_set(error, "reading the %s of %s takes more than --memory-limit", what, path);
  return reply_ok(&reply) ||
         error_set(error, "cannot read %s: %.*s", path, STR_ARG(str_trim(reply.errors)));
}

static bool has_bit(const uint8_t *bits, size_t index) { return bits[index / 8] >> index % 8 & 1; }

// A copy of the code, with a breakpoint on each block.
static bool make_image(Binary *binary, Error *error) {
  Segment segment = binary->about.segment;
  uint8_t *image = share_memory(segment.size, &binary->image_file, binary->entry.image,
                                sizeof binary->entry.image);
  if (!image)
    return error_set(error, "there is no memory for a copy of %s", binary->about.path);
  // The file may end before the segment's last page does.
  ssize_t got = pread(binary->file, image, segment.size, (off_t)segment.offset);
  if (got < 0 || (size_t)got + (size_t)getpagesize() <= segment.size) {
    munmap(image, segment.size);
    close(binary->image_file);
    return error_set(error, "cannot copy the code of %s", binary->about.path);
  }
  for (size_t byte = 0; byte < segment.size / 8; byte++) {
    for (unsigned rest = binary->blocks[byte]; rest; rest &= rest - 1) {
      image[8 * byte + (size_t)__builtin_ctz(rest)] = BREAKPOINT;
      binary->about.blocks++;
    }
  }
  binary->image = (_Atomic uint8_t *)image;
  return true;
}

static bool is_as_before(const char *path, const FileIdentity *identity) {
  struct stat file;
  if (stat(path, &file) != 0)
    return false;
  FileIdentity now = board_identity(&file);
  return memcmp(&now, identity, sizeof now) == 0;
}

// Makes the binary that is counted next, from its open file.
static bool read_binary(Coverage *coverage, Session *session, Binary *binary, Error *error) {
  const char *path = binary->about.path;
  Str output;
  Segment segment;
  if (!read_code(session, "blocks", path, NULL, (Str){0}, &output, error))
    return false;
  if (output.size < sizeof segment || !is_as_before(path, &binary->entry.identity))
    return error_set(error, "%s changed while it was read", path);
  memcpy(&segment, output.data, sizeof segment);
  if (segment.size >= BOARD_MARK - coverage->place_count)
    return error_set(error, "with %s, the tools have more than 2 GB of code", path);
  binary->about.segment = binary->entry.segment = segment;
  binary->about.first = binary->entry.first = coverage->place_count;
  binary->blocks = arena_copy(&coverage->arena, output.data + sizeof segment, segment.size / 8);
  binary->reached = arena_alloc(&coverage->arena, segment.size / 8);
  return make_image(binary, error);
}

static bool add_binary(Coverage *coverage, Session *session, const Loaded *loaded, Error *error) {
  for (size_t i = 0; i < coverage->count; i++)
    if (is_as_before(loaded->path, &coverage->binaries[i].entry.identity))
      return true;
  if (coverage->count == BOARD_BINARIES)
    return error_set(error, "the tools have more than %d libraries", BOARD_BINARIES);
  int fd = open(loaded->path, O_RDONLY | O_CLOEXEC);
  if (fd < 0)
    return error_system(error, "cannot read %s", loaded->path);
  struct stat file;
  fstat(fd, &file);
  Binary *binary = &coverage->binaries[coverage->count];
  *binary = (Binary){.about = {arena_strdup(&coverage->arena, loaded->path), loaded->as},
                     .entry.identity = board_identity(&file),
                     .file = fd};
  ArenaMark mark = arena_mark(session->arena);
  bool ok = read_binary(coverage, session, binary, error);
  arena_rewind(session->arena, mark);
  if (!ok) {
    close(fd);
    return false;
  }
  coverage->place_count += (uint32_t)binary->about.segment.size;
  coverage->count++;
  return true;
}

// The system's libraries are left alone: they teach nothing, and the handler of a trap runs in
// them.
static bool is_worth_covering(const Loaded *loaded) {
  const char *name = file_base_name(loaded->path);
  return loaded->as != LOADED_LIBRARY || strstr(name, "LLVM") || strstr(name, "MLIR") ||
         strstr(name, "SPIRV");
}

void coverage_survey_begin(Session *session, const char *program) {
  Log *log = log_of(session);
  if (!log->board)
    return;
  Board *board = log->board;
  board->surveys = true;
  board->visited = false;
  board->refusal[0] = 0;
  board->binary_count = board->loaded_count = 0;
  log->covering = (Covering){program, log->path};
  session->covering = &log->covering;
}

bool coverage_survey_end(Coverage *coverage, Session *session, Error *error) {
  Board *board = log_of(session)->board;
  session->covering = NULL;
  if (!board)
    return error_set(error, "there is no memory for its log");
  board->surveys = false;
  board->log_count = 0;
  if (board->refusal[0])
    return error_set(error, "%s", board->refusal);
  if (!board->visited)
    return error_set(error, "it does not run in the fork server, which takes only a dynamically "
                            "linked x86-64 program, and no script");
  bool ok = true;
  pthread_mutex_lock(&coverage->adding);
  for (uint32_t i = 0; i < board->loaded_count && ok; i++)
    ok = !is_worth_covering(&board->loaded[i]) ||
         add_binary(coverage, session, &board->loaded[i], error);
  pthread_mutex_unlock(&coverage->adding);
  return ok;
}

size_t coverage_binary_count(const Coverage *coverage) { return coverage->count; }

const CoveredBinary *coverage_binary(const Coverage *coverage, size_t index) {
  return &coverage->binaries[index].about;
}

const CoveredBinary *coverage_holder(const Coverage *coverage, uint32_t place) {
  for (size_t i = 0, count = coverage->count; i < count; i++)
    if (place - coverage->binaries[i].about.first < coverage->binaries[i].about.segment.size)
      return &coverage->binaries[i].about;
  return NULL;
}

static Binary *binary_at(const Coverage *coverage, uint32_t place) {
  return (Binary *)coverage_holder(coverage, place);
}

bool coverage_is_block(const Coverage *coverage, uint32_t place) {
  const Binary *binary = binary_at(coverage, place);
  return binary && has_bit(binary->blocks, place - binary->about.first);
}

bool coverage_is_reached(const Coverage *coverage, uint32_t place) {
  const Binary *binary = binary_at(coverage, place);
  uint32_t at = place - binary->about.first;
  return binary->reached[at / 8] >> at % 8 & 1;
}

void coverage_watch(Coverage *coverage, const uint32_t *places, size_t count) {
  coverage->watched = places;
  coverage->watched_count = count;
}

const Covering *coverage_begin(Coverage *coverage, Session *session, const char *program,
                               uint16_t rearms) {
  Log *log = log_of(session);
  Board *board = log->board;
  if (!board)
    return NULL;
  for (; board->binary_count < coverage->count; board->binary_count++)
    board->binaries[board->binary_count] = coverage->binaries[board->binary_count].entry;
  for (; board->watched_count < coverage->watched_count; board->watched_count++)
    board->watched[board->watched_count] = coverage->watched[board->watched_count];
  board->rearms = rearms;
  board->log_count = 0;
  board->refusal[0] = 0;
  log->covering = (Covering){program, log->path};
  return &log->covering;
}

const char *coverage_refusal(Session *session) {
  const Board *board = log_of(session)->board;
  return board && board->refusal[0] ? board->refusal : NULL;
}

// A tool that corrupts its memory may have written anything to the log.
Hits coverage_take(Coverage *coverage, Session *session) {
  Board *board = log_of(session)->board;
  size_t logged = atomic_exchange(&board->log_count, 0);
  size_t count = MIN(logged, (size_t)BOARD_LOG);
  Hits hits = {arena_alloc_dirty(session->arena, count * sizeof(Hit))};
  uint32_t number = HIT_NO_CASE;
  for (size_t i = 0; i < count; i++) {
    uint32_t place = board->log[i];
    if (place & BOARD_MARK) {
      number = (place & ~BOARD_MARK) - 1;
      hits.has_cases |= number != HIT_NO_CASE;
    } else if (coverage_is_block(coverage, place)) {
      Binary *binary = binary_at(coverage, place);
      uint32_t at = place - binary->about.first;
      uint8_t bit = (uint8_t)(1U << at % 8);
      binary->about.reached += !(atomic_fetch_or(&binary->reached[at / 8], bit) & bit);
      hits.items[hits.count++] = (Hit){place, number};
    }
  }
  return hits;
}

bool coverage_is_armed(const Coverage *coverage, uint32_t place) {
  const Binary *binary = binary_at(coverage, place);
  return binary->image[place - binary->about.first] == BREAKPOINT;
}

bool coverage_disarm(Coverage *coverage, uint32_t place) {
  Binary *binary = binary_at(coverage, place);
  uint32_t at = place - binary->about.first;
  uint8_t original = 0;
  return binary->image[at] == BREAKPOINT &&
         pread(binary->file, &original, 1, (off_t)(binary->about.segment.offset + at)) == 1 &&
         atomic_exchange(&binary->image[at], original) == BREAKPOINT;
}

static CodeRanges read_ranges(Session *session, const char *what, const CoveredBinary *binary,
                              const char *const *more, Str input) {
  CodeRanges ranges = {0};
  Str output;
  Error error;
  if (!read_code(session, what, binary->path, more, input, &output, &error)) {
    session_break(session, "%s", error.message);
    return ranges;
  }
  for (Str line; str_next(&output, '\n', &line);) {
    uint64_t numbers[3] = {0};
    Str word;
    for (size_t i = 0; i < COUNT_OF(numbers) && str_next(&line, ' ', &word); i++)
      str_to_u64(word, &numbers[i]);
    ARENA_PUSH(
        session->arena, ranges.items, ranges.count,
        (CodeRange){numbers[0], numbers[1], (unsigned)numbers[2], str_dup(session->arena, line)});
  }
  return ranges;
}

CodeRanges coverage_functions(Session *session, const CoveredBinary *binary) {
  return read_ranges(session, "functions", binary, NULL, (Str){0});
}

CodeRanges coverage_lines(Session *session, const CoveredBinary *binary, const char *const *files,
                          const uint64_t *addresses, size_t address_count) {
  return read_ranges(session, "lines", binary, files,
                     (Str){(const char *)addresses, address_count * sizeof *addresses});
}
