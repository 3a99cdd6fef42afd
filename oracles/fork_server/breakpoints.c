// Coverage, inside one run of a tool. The tool's code is replaced by a private mapping of an image
// that has a breakpoint on each block that no run has reached yet. A breakpoint that fires is
// logged and taken out, in this run alone: only arithfuzz changes an image.
#include "oracles/fork_server/breakpoints.h"

#ifndef __x86_64__

void breakpoints_prepare(void) {}
void breakpoints_begin(const char *path) { (void)path; }

#else

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <link.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "oracles/fork_server/board.h"
#include "oracles/fork_server/traps.h"

typedef struct {
  uint8_t *code;
  const uint8_t *original;
  uint32_t first, size;
} Attached;

// Where a tool turns to a function, with the register that then holds it. These breakpoints stay.
typedef struct {
  const char *symbol;
  int holder;
  uint8_t *entry;
} Turn;

typedef struct {
  const char *data;
  size_t size;
} Name;

// A signal's handler has no context.
static Board *board;
static Attached attached[BOARD_BINARIES];
static size_t attached_count;
static Turn turns[] = {
    {"_ZN4llvm11PassManagerINS_8FunctionENS_15AnalysisManagerIS1_JEEEJEE3runERS1_RS3_", REG_RDX},
    {"_ZN4llvm13FPPassManager13runOnFunctionERNS_8FunctionE", REG_RSI}};
#define TURNS_END (turns + sizeof turns / sizeof *turns)
static Name (*name_of)(const void *value);
static bool sanitized;
static uint32_t case_start;
static uint8_t *case_end; // where the tool goes on once it is done with the case at hand
static uint16_t rearmed[BOARD_WATCHED];

void breakpoints_prepare(void) {
  name_of = (Name (*)(const void *))dlsym(RTLD_DEFAULT, "_ZNK4llvm5Value7getNameEv");
  for (Turn *turn = turns; name_of && turn < TURNS_END; turn++)
    turn->entry = dlsym(RTLD_DEFAULT, turn->symbol);
  sanitized = dlsym(RTLD_DEFAULT, "__sanitizer_set_report_path") != NULL;
  dlerror();
}

static void add_to_log(uint32_t entry) {
  uint32_t index = board->log_count++;
  if (index < BOARD_LOG)
    board->log[index] = entry;
}

static const Attached *holder_of(const uint8_t *address) {
  for (size_t i = 0; i < attached_count; i++)
    if ((uintptr_t)address - (uintptr_t)attached[i].code < attached[i].size)
      return &attached[i];
  return NULL;
}

static int compare_places(const void *a, const void *b) {
  return (*(const uint32_t *)a > *(const uint32_t *)b) -
         (*(const uint32_t *)a < *(const uint32_t *)b);
}

static void rearm_if_watched(uint32_t place) {
  const uint32_t *watched =
      bsearch(&place, board->watched, board->watched_count, sizeof place, compare_places);
  if (!watched || rearmed[watched - board->watched] >= board->rearms)
    return;
  rearmed[watched - board->watched]++;
  for (const Attached *binary = attached; binary < attached + attached_count; binary++)
    if (place - binary->first < binary->size)
      binary->code[place - binary->first] = BREAKPOINT;
}

static void turn_to(uint32_t number) {
  for (uint32_t i = case_start; i < board->log_count && i < BOARD_LOG; i++)
    rearm_if_watched(board->log[i]);
  add_to_log(BOARD_MARK | number);
  case_start = board->log_count;
}

// At the entry of a Turn. One that is called from another, for a nested pipeline, is passed over.
static void begin_case(const void *function, uint8_t *return_address) {
  if (case_end || !holder_of(return_address))
    return;
  case_end = return_address;
  Name name = name_of(function);
  turn_to(board_case_number(name.data, name.size));
  *case_end = BREAKPOINT;
}

// Does the work of a function's first instruction, so that its breakpoint can stay. Only a push and
// endbr64 are known; false for any other.
static bool step_over(const uint8_t *instruction, greg_t *registers) {
  static const int pushed[] = {REG_RAX, REG_RCX, REG_RDX, REG_RBX, REG_RSP, REG_RBP,
                               REG_RSI, REG_RDI, REG_R8,  REG_R9,  REG_R10, REG_R11,
                               REG_R12, REG_R13, REG_R14, REG_R15};
  if (memcmp(instruction, "\xF3\x0F\x1E\xFA", 4) == 0) {
    registers[REG_RIP] += 4;
    return true;
  }
  int high = instruction[0] == 0x41;
  if (instruction[high] >> 3 != 0x50 >> 3)
    return false;
  // The kernel has left the 128 bytes below the stack pointer alone.
  ((greg_t *)registers[REG_RSP])[-1] = registers[pushed[8 * high + instruction[high] % 8]];
  registers[REG_RSP] -= (greg_t)sizeof(greg_t);
  registers[REG_RIP] += 1 + high;
  return true;
}

static bool on_breakpoint(greg_t *registers) {
  uint8_t *address = (uint8_t *)registers[REG_RIP] - 1;
  const Attached *binary = holder_of(address);
  const uint8_t *original = binary ? binary->original + (address - binary->code) : NULL;
  if (!original || *original == BREAKPOINT)
    return false;
  registers[REG_RIP]--;
  uint8_t *const *stack = (uint8_t *const *)registers[REG_RSP];
  for (const Turn *turn = turns; turn < TURNS_END; turn++) {
    if (address == turn->entry && step_over(original, registers)) {
      begin_case((const void *)registers[turn->holder], *stack);
      return true;
    }
  }
  *address = *original;
  if (address == case_end) {
    case_end = NULL;
    turn_to(0);
  } else {
    add_to_log(binary->first + (uint32_t)(address - binary->code));
  }
  return true;
}

static void *map_file(const char *path, size_t size, int protection, int flags, uint64_t offset) {
  int fd = open(path, (flags & MAP_SHARED ? O_RDWR : O_RDONLY) | O_CLOEXEC);
  void *memory = fd < 0 ? MAP_FAILED : mmap(NULL, size, protection, flags, fd, (off_t)offset);
  if (fd >= 0)
    close(fd);
  return memory == MAP_FAILED ? NULL : memory;
}

// The image is mapped elsewhere first, so that a refusal leaves the tool whole.
static void attach(const BoardBinary *binary, const char *path, uint8_t *code) {
  size_t size = binary->segment.size;
  const uint8_t *original = map_file(path, size, PROT_READ, MAP_PRIVATE, binary->segment.offset);
  void *image = map_file(binary->image, size, PROT_READ | PROT_WRITE | PROT_EXEC,
                         MAP_PRIVATE | MAP_NORESERVE, 0);
  if (!original || !image ||
      mremap(image, size, size, MREMAP_MAYMOVE | MREMAP_FIXED, code) == MAP_FAILED) {
    snprintf(board->refusal, sizeof board->refusal, "its code cannot be mapped anew: %s",
             strerror(errno));
    return;
  }
  Attached *added = &attached[attached_count];
  *added = (Attached){code, original, binary->first, (uint32_t)size};
  attached_count++;
  for (const Turn *turn = turns; turn < TURNS_END; turn++)
    if (holder_of(turn->entry) == added)
      *turn->entry = BREAKPOINT;
}

static void list(const char *path, LoadedAs as) {
  for (uint32_t i = 0; i < board->loaded_count; i++)
    if (strcmp(board->loaded[i].path, path) == 0)
      return;
  if (board->loaded_count == BOARD_LOADED)
    return;
  Loaded *loaded = &board->loaded[board->loaded_count++];
  loaded->as = as;
  snprintf(loaded->path, sizeof loaded->path, "%s", path);
}

static int visit(struct dl_phdr_info *info, size_t size, void *as) {
  (void)size;
  char program[sizeof board->loaded->path] = "";
  const char *path = info->dlpi_name;
  if (!path[0] && readlink("/proc/self/exe", program, sizeof program - 1) > 0)
    path = program;
  struct stat file;
  if (stat(path, &file) != 0)
    return 0;
  if (board->surveys)
    list(path, path == program ? LOADED_PROGRAM : *(const LoadedAs *)as);
  FileIdentity identity = board_identity(&file);
  for (uint32_t i = 0; i < board->binary_count && attached_count < BOARD_BINARIES; i++) {
    const BoardBinary *binary = &board->binaries[i];
    uint8_t *code = (uint8_t *)(info->dlpi_addr + binary->segment.address);
    if (memcmp(&binary->identity, &identity, sizeof identity) == 0 && !holder_of(code))
      attach(binary, path, code);
  }
  return 0;
}

void breakpoints_begin(const char *path) {
  Board *opened = map_file(path, sizeof *board, PROT_READ | PROT_WRITE, MAP_SHARED, 0);
  if (!opened)
    return;
  opened->visited = true;
  if (sanitized) {
    snprintf(opened->refusal, sizeof opened->refusal, "it is built with a sanitizer");
    return;
  }
  board = opened;
  traps_take(on_breakpoint);
  add_to_log(BOARD_MARK);
  case_start = board->log_count;
  dl_iterate_phdr(visit, &(LoadedAs){LOADED_LIBRARY});
}

void *load_plugin(const char *path, int flags) __asm__("dlopen");

void *load_plugin(const char *path, int flags) {
  void *(*load)(const char *, int) = (void *(*)(const char *, int))dlsym(RTLD_NEXT, "dlopen");
  // As a tail call, so that the loader searches the caller's run path.
  if (!board || !path || !strchr(path, '/'))
    return load(path, flags);
  void *handle = load(path, flags);
  if (handle)
    dl_iterate_phdr(visit, &(LoadedAs){LOADED_PLUGIN});
  return handle;
}

#endif
