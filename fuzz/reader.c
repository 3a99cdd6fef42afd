#include "fuzz/reader.h"

#include <stdio.h>

#include "fuzz/engine.h"
#include "semantics/refine.h"

// Larger functions are read and printed, but would take too long to evaluate.
enum { MAX_EVALUATED_BITS = 1 << 14 };

typedef struct {
  Arena *arena;
  const Dialect *dialect;
  bool binary;
  Str printed;
} Trip;

static void expect(const Trip *trip, bool holds, const char *rule, const char *detail) {
  if (holds)
    return;
  if (!trip->binary)
    fprintf(stderr, "== As printed\n%.*s", STR_ARG(trip->printed));
  fprintf(stderr, "== %s\n", detail ? detail : rule);
  engine_fail("%s reader: %s", trip->dialect->name, rule);
}

// Errors are shown as a command would, since their places must lie in the text.
static Module read_module(const Trip *trip, Str bytes) {
  Source source = source_of(trip->arena, "input", (Str){str_dup(trip->arena, bytes), bytes.size});
  source.binary = trip->binary;
  Module module = {0};
  trip->dialect->parse(trip->arena, trip->dialect, &source, &module);
  for (const Chunk *chunk = module.chunks; chunk < module.chunks + module.count; chunk++) {
    Error error = {0};
    if (chunk->error)
      source_show(trip->arena, &source, chunk->error);
    for (size_t i = 0; !chunk->error && i < chunk->count; i++)
      if (function_verify(chunk->functions[i], &error) == VALIDITY_INVALID)
        source_show(trip->arena, &source, &error);
  }
  return module;
}

static const Function *print_and_read(Trip *trip, const Function *function) {
  trip->printed = dialect_print_one(trip->arena, function);
  const Chunk *chunk = read_module(trip, trip->printed).chunks;
  // Any further functions are its callees.
  bool has_callees = chunk->count > 1 && chunk->functions[1]->only_called;
  expect(trip, !chunk->error && (chunk->count == 1 || has_callees), "what it printed does not read",
         chunk->error ? chunk->error->message : NULL);
  Error error = {0};
  expect(trip, function_verify(chunk->functions[0], &error) == VALIDITY_VALID,
         "what it printed is not valid", error.message);
  return chunk->functions[0];
}

static bool is_small(const Function *function) {
  size_t bits = 0;
  for (size_t i = 0; i < function->count; i++) {
    Type type = function->nodes[i].type;
    bits += MIN(type_lanes(type, 1), (size_t)MAX_EVALUATED_BITS) * MAX(type.width, 64U);
  }
  return bits <= MAX_EVALUATED_BITS;
}

static void expect_refinement(const Trip *trip, const Function *before, const Function *after) {
  Result result = refine_function(trip->arena, before, after, (Effort){.inputs = 4});
  expect(trip, result.verdict != VERDICT_DIVERGE, "what it printed has another meaning",
         result.reason);
}

static void round_trip(Trip *trip, const Function *function) {
  const Function *second = print_and_read(trip, function);
  if (is_small(function)) {
    expect_refinement(trip, function, second);
    expect_refinement(trip, second, function);
  }
  const Function *third = print_and_read(trip, second);
  expect(trip, str_equal(trip->printed, dialect_print_one(trip->arena, third)),
         "printing does not settle", NULL);
}

int reader_check(const Dialect *dialect, const uint8_t *data, size_t size, bool binary,
                 bool (*is_printable)(const Function *function)) {
  static Arena arena;
  Trip trip = {&arena, dialect, binary};
  Module module = read_module(&trip, (Str){size ? (const char *)data : "", size});
  for (const Chunk *chunk = module.chunks; chunk < module.chunks + module.count; chunk++) {
    for (size_t i = 0; !chunk->error && i < chunk->count; i++) {
      const Function *function = chunk->functions[i];
      if (function_verify(function, NULL) == VALIDITY_VALID &&
          !function_obstacle(&arena, function) && (!is_printable || is_printable(function)))
        round_trip(&trip, function);
    }
  }
  arena_rewind(&arena, (ArenaMark){0});
  return 0;
}
