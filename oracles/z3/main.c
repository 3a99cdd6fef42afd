// libexec/solver: answers the questions of oracles/solver.h until its input ends.
#include <malloc.h>
#include <stdio.h>
#include <z3.h>

#include "oracles/z3/ask.h"

static bool send(Str message) {
  return fwrite(&message.size, sizeof message.size, 1, stdout) == 1 &&
         fwrite(message.data, 1, message.size, stdout) == message.size && fflush(stdout) == 0;
}

static bool answer_one(Arena *arena) {
  size_t size = 0;
  if (fread(&size, sizeof size, 1, stdin) != 1)
    return false;
  char *bytes = arena_alloc_dirty(arena, size);
  if (fread(bytes, 1, size, stdin) != size)
    return false;
  SolverQuestion question = wire_take_question(arena, (Str){bytes, size});
  SolverAnswer answer = ask_z3(arena, &question);
  Text reply = {.arena = arena};
  wire_put_answer(&reply, &question, &answer);
  return send(text_str(&reply));
}

int main(void) {
  // A context has tables of several megabytes, which are slow to map anew for each question.
  mallopt(M_MMAP_THRESHOLD, 32 << 20);
  mallopt(M_TRIM_THRESHOLD, 128 << 20);
  Z3_global_param_set("memory_max_size", "2048");
  Arena arena = {0};
  unsigned version[4];
  Z3_get_version(&version[0], &version[1], &version[2], &version[3]);
  bool goes_on =
      send(str_of(arena_printf(&arena, "Z3 %u.%u.%u", version[0], version[1], version[2])));
  while (goes_on) {
    goes_on = answer_one(&arena);
    arena_rewind(&arena, (ArenaMark){0});
  }
  arena_free(&arena);
  return 0;
}
