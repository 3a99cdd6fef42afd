#include "fuzz/engine.h"

#include <stdio.h>
#include <stdlib.h>

#include "findings/record.h"

enum { NOTE_COUNT = 1 << 15 };

// ClusterFuzz keeps 80 characters of the text, and groups texts that are alike unless they hold a
// FuzzerHash. For a signature, that is the finding's ID.
void engine_fail(const char *format, ...) {
  Arena arena = {0};
  Text text = {.arena = &arena};
  va_list arguments;
  va_start(arguments, format);
  text_vprintf(&text, format, arguments);
  va_end(arguments);
  fprintf(stderr, "ASSERTION FAILED: FuzzerHash=%s %s\n", record_id(&arena, text.data), text.data);
  abort();
}

#ifdef __AFL_COMPILER
// AFL++ gives a place in its map to every word of this section.
__attribute__((section("__sancov_guards"), used)) static uint32_t guards[NOTE_COUNT];
extern uint8_t *__afl_area_ptr;
extern uint32_t __afl_map_size;

void engine_note(uint64_t hash) {
  __afl_area_ptr[((volatile uint32_t *)guards)[hash % NOTE_COUNT]] = 1;
}

// Its driver ignores the value until version 4.08. A first byte of 0 would mean "not instrumented".
int engine_reject(void) {
  memset(__afl_area_ptr + 1, 0, __afl_map_size - 1);
  return -1;
}
#else
__attribute__((section("__libfuzzer_extra_counters"), used)) static uint8_t counters[NOTE_COUNT];

void engine_note(uint64_t hash) { counters[hash % NOTE_COUNT] = 1; }

int engine_reject(void) { return -1; }
#endif

// Our own memory is in arenas, and what a reference leaks is not our subject. A small quarantine
// and short stacks keep the memory of a long run down.
const char *__asan_default_options(void);
const char *__asan_default_options(void) {
  return "detect_leaks=0:quarantine_size_mb=32:malloc_context_size=4";
}
