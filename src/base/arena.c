#include "base/arena.h"

#include <malloc.h>
#include <stdalign.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

// Under AddressSanitizer the unused part of a block is poisoned, so overruns still show.
#if defined(__SANITIZE_ADDRESS__)
#define ARENA_SANITIZED
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define ARENA_SANITIZED
#endif
#endif
#ifdef ARENA_SANITIZED
#include <sanitizer/asan_interface.h>
enum { RED_ZONE = 16 };
#else
#define ASAN_POISON_MEMORY_REGION(address, size) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(address, size) ((void)0)
enum { RED_ZONE = 0 };
#endif

enum { BLOCK_SIZE = 256 * 1024, SMALL_BLOCK_SIZE = 1024, FIRST_CAPACITY = 8 };

struct ArenaBlock {
  ArenaBlock *next;
  size_t size;
  alignas(max_align_t) char data[];
};

__attribute__((weak)) void memory_exhausted(void) { abort(); }

static void add_block(Arena *arena, size_t size) {
  ArenaBlock *block = arena->spare;
  if (block && size <= block->size) {
    arena->spare = block->next;
  } else {
    size = MAX(size, (size_t)(arena->small ? SMALL_BLOCK_SIZE : BLOCK_SIZE));
    block = malloc(sizeof *block + size);
    if (!block)
      memory_exhausted();
    block->size = size;
    ASAN_POISON_MEMORY_REGION(block->data, size);
  }
  block->next = arena->block;
  arena->block = block;
  arena->used = 0;
}

void *arena_alloc_dirty(Arena *arena, size_t size) {
  size_t padded = (size + RED_ZONE + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);
  if (!arena->block || padded > arena->block->size - arena->used)
    add_block(arena, padded);
  void *memory = arena->block->data + arena->used;
  arena->used += padded;
  ASAN_UNPOISON_MEMORY_REGION(memory, size);
  return memory;
}

void *arena_alloc(Arena *arena, size_t size) {
  return memset(arena_alloc_dirty(arena, size), 0, size);
}

void *arena_copy(Arena *arena, const void *data, size_t size) {
  void *copy = arena_alloc_dirty(arena, size);
  return size ? memcpy(copy, data, size) : copy;
}

char *arena_strdup(Arena *arena, const char *string) {
  return string ? arena_copy(arena, string, strlen(string) + 1) : NULL;
}

char *arena_printf(Arena *arena, const char *format, ...) {
  Text text = {.arena = arena};
  va_list arguments;
  va_start(arguments, format);
  text_vprintf(&text, format, arguments);
  va_end(arguments);
  return text.data;
}

ArenaMark arena_mark(const Arena *arena) { return (ArenaMark){arena->block, arena->used}; }

void arena_rewind(Arena *arena, ArenaMark mark) {
  while (arena->block != mark.block) {
    ArenaBlock *block = arena->block;
    arena->block = block->next;
    if (block->size == BLOCK_SIZE) {
      ASAN_POISON_MEMORY_REGION(block->data, block->size);
      block->next = arena->spare;
      arena->spare = block;
    } else {
      free(block);
    }
  }
  arena->used = mark.used;
  if (mark.block)
    ASAN_POISON_MEMORY_REGION(mark.block->data + mark.used, mark.block->size - mark.used);
}

static void free_blocks(ArenaBlock **list) {
  while (*list) {
    ArenaBlock *block = *list;
    *list = block->next;
    free(block);
  }
}

void arena_trim(Arena *arena, size_t kept) {
  ArenaBlock **rest = &arena->spare;
  for (; *rest && kept >= BLOCK_SIZE; kept -= BLOCK_SIZE)
    rest = &(*rest)->next;
  if (!*rest)
    return;
  free_blocks(rest);
  malloc_trim(0);
}

void arena_free(Arena *arena) {
  arena_rewind(arena, (ArenaMark){0});
  free_blocks(&arena->spare);
}

void arena_tune_allocator(void) {
  mallopt(M_MMAP_THRESHOLD, 32 << 20);
  mallopt(M_TRIM_THRESHOLD, 48 << 20);
}

void *arena_grow(Arena *arena, void *items, size_t count, size_t item_size) {
  if (count == 0 || !items)
    return arena_alloc(arena, FIRST_CAPACITY * item_size);
  if (count < FIRST_CAPACITY || (count & (count - 1)) != 0)
    return items;
  return memcpy(arena_alloc_dirty(arena, 2 * count * item_size), items, count * item_size);
}
