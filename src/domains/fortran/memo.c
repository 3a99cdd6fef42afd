#include "domains/fortran/memo.h"

#include "base/map.h"

enum { MAX_ENTRIES = 20000 };

typedef struct {
  Arena arena;
  Map places; // in `faults`
  FlangFault *faults;
  size_t count;
} Memo;

static void forget(Session *session, void *memo) {
  (void)session;
  arena_free(&((Memo *)memo)->arena);
}

static Memo *memo_of(const Trial *trial) {
  Text key = {.arena = trial->flang->session->arena};
  text_add(&key, trial->compile_only ? "compiled by " : "run by ");
  text_add_command(&key, trial->flang->argv);
  Memo *memo = session_resource(trial->flang->session, text_string(&key), sizeof *memo, forget);
  memo->places.arena = &memo->arena;
  return memo;
}

static Str key_of(const FortranCall *call) { return (Str){(const char *)call, sizeof *call}; }

void memo_recall(Trial *trial) {
  const Memo *memo = memo_of(trial);
  for (size_t i = 0; i < trial->count; i++) {
    const size_t *place = trial->done[i] ? NULL : map_find(&memo->places, key_of(&trial->calls[i]));
    if (place) {
      trial->faults[i] = memo->faults[*place];
      trial->done[i] = true;
    }
  }
}

void memo_keep(const Trial *trial, size_t index) {
  Memo *memo = memo_of(trial);
  const FortranCall *call = &trial->calls[index];
  if (trial->flang->session->broken || memo->count == MAX_ENTRIES ||
      map_find(&memo->places, key_of(call)))
    return;
  FlangFault fault = trial->faults[index];
  const char **strings[] = {&fault.cause, &fault.output, &fault.expected, &fault.observed,
                            &fault.entry};
  for (size_t i = 0; i < COUNT_OF(strings); i++)
    *strings[i] = *strings[i] ? arena_strdup(&memo->arena, *strings[i]) : NULL;
  *map_slot(&memo->places, key_of(arena_copy(&memo->arena, call, sizeof *call))) = memo->count;
  ARENA_PUSH(&memo->arena, memo->faults, memo->count, fault);
}
