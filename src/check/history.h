// The hashes that a campaign's jobs have met. A job sees only what was added before it was handed
// out, however late it looks, so that a seed replays. One thread adds, and any may look.
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

enum { HISTORY_SLOTS = 1 << 20 };

// Zeroed, it is empty.
typedef struct {
  _Atomic uint32_t since[HISTORY_SLOTS];
} History;

// Times count from 1, and never fall.
static inline void history_add(History *history, uint64_t hash, uint32_t time) {
  uint32_t never = 0;
  atomic_compare_exchange_strong(&history->since[hash % HISTORY_SLOTS], &never, time);
}

static inline bool history_had(const History *history, uint64_t hash, uint32_t time) {
  uint32_t since = atomic_load(&history->since[hash % HISTORY_SLOTS]);
  return since && since <= time;
}
