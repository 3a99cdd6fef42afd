// A pool of memory that is freed at once. A zeroed Arena is an empty one.
//
// Allocation never fails: every reader bounds its input first, and if memory runs out all the same,
// the program ends in memory_exhausted.
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct ArenaBlock ArenaBlock;

typedef struct {
  ArenaBlock *block;
  ArenaBlock *spare; // rewound blocks, kept for reuse
  size_t used;
  bool small; // it will hold little, and there are many like it
} Arena;

typedef struct {
  ArenaBlock *block;
  size_t used;
} ArenaMark;

// It aborts, unless the program has a definition of its own.
_Noreturn void memory_exhausted(void);

// Zeroed memory, aligned for any type.
void *arena_alloc(Arena *arena, size_t size) __attribute__((returns_nonnull));
void *arena_alloc_dirty(Arena *arena, size_t size) __attribute__((returns_nonnull));
void *arena_copy(Arena *arena, const void *data, size_t size) __attribute__((returns_nonnull));
char *arena_strdup(Arena *arena, const char *string); // NULL stays NULL
char *arena_printf(Arena *arena, const char *format, ...) __attribute__((format(printf, 2, 3)));

ArenaMark arena_mark(const Arena *arena);
// Frees all that was allocated since the mark.
void arena_rewind(Arena *arena, ArenaMark mark);
// A rewind keeps its blocks for reuse. This gives back to the system those beyond `kept` bytes.
void arena_trim(Arena *arena, size_t kept);
void arena_free(Arena *arena);
// For a program to call at its start. The evaluator frees its columns after each function, and
// faulting them in again costs more than computing them.
void arena_tune_allocator(void);

// Makes room for one more item in an array that only ARENA_PUSH has ever lengthened.
void *arena_grow(Arena *arena, void *items, size_t count, size_t item_size)
    __attribute__((returns_nonnull));

#define ARENA_NEW(arena, type, count) ((type *)arena_alloc((arena), sizeof(type) * (count)))
#define ARENA_PUSH(arena, items, count, ...)                                                       \
  do {                                                                                             \
    (items) = (__typeof__(items))arena_grow((arena), (void *)(items), (count), sizeof *(items));   \
    (items)[(count)] = (__VA_ARGS__);                                                              \
    (count)++;                                                                                     \
  } while (0)

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
