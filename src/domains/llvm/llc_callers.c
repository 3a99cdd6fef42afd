// A type is trusted only after a wrapper has carried it through an identity function unharmed.
#include "domains/llvm/llc_callers.h"

#include "dialects/llvm/llvm.h"
#include "domains/llvm/llc_frame.h"

// The maps give an address, or 0 for what does not work.
typedef struct {
  Arena arena;
  size_t generation; // the runner's
  Map wrappers;      // by signature
  Map echoes;        // likewise: wrappers of identity functions that were seen to work
} Cache;

// A wrapper to build; for an echo, the identity function too.
typedef struct {
  const char *key;
  Trial trial;
  size_t number;
} Unit;

typedef struct {
  Machine *machine;
  Arena *arena;
  Map *map;
  bool echoes;
  Unit *units;
  size_t count;
} Builder;

static void release(Session *session, void *resource) {
  (void)session;
  arena_free(&((Cache *)resource)->arena);
}

static Cache *cache_of(const Machine *machine) {
  Text key = {.arena = machine->session->arena};
  text_printf(&key, "wrappers %p ", (void *)machine->runner);
  text_add_command(&key, machine->step->argv);
  Cache *cache = session_resource(machine->session, key.data, sizeof *cache, release);
  if (cache->generation != machine->runner->generation) {
    arena_free(&cache->arena);
    *cache = (Cache){.arena = {.small = true},
                     .generation = machine->runner->generation,
                     .wrappers = {.arena = &cache->arena},
                     .echoes = {.arena = &cache->arena}};
  }
  return cache;
}

static const char *signature_of(Arena *arena, const Trial *trial) {
  const Function *function = trial->function;
  Text text = {.arena = arena};
  if (function->result_count)
    llvm_print_type(&text, function_type(function, function->results[0]));
  for (size_t i = 0; i < function->count; i++) {
    const Node *node = &function->nodes[i];
    if (node->op == &op_argument) {
      text_add_char(&text, ',');
      text_add_u64(&text, node->flags & (LLVM_FLAG_SIGNEXT | LLVM_FLAG_ZEROEXT));
      llvm_print_type(&text, node->type);
    }
  }
  text_add(&text, trial->attributes);
  return text_string(&text);
}

static const char *unit_name(Arena *arena, const char *kind, const Unit *unit) {
  return arena_printf(arena, "arithfuzz.%s.%zu.end", kind, unit->number);
}

static Str print_units(const Builder *builder, const Unit *units, size_t count) {
  Arena *arena = builder->arena;
  Text text = {.arena = arena};
  for (size_t i = 0; i < count; i++) {
    const Trial *trial = &units[i].trial;
    frame_print_wrapper(&text, trial->function, unit_name(arena, "wrapper", &units[i]),
                        trial->attributes);
    if (builder->echoes)
      llvm_print_definition(&text, trial->function, unit_name(arena, "echo", &units[i]),
                            trial->attributes);
  }
  return text_str(&text);
}

static uint64_t address_of(const Builder *builder, const Compiled *compiled, const Loaded *loaded,
                           const char *kind, const Unit *unit) {
  const char *name = unit_name(builder->arena, kind, unit);
  return machine_obstacle(builder->machine, compiled, name, unit->trial.function)
             ? 0
             : machine_address(loaded, name);
}

// The unit that a crashing llc names, or else `count`.
static size_t unit_at_fault(Arena *arena, const Unit *units, size_t count, const char *output) {
  size_t i = 0;
  while (i < count && !strstr(output, arena_printf(arena, ".%zu.end", units[i].number)))
    i++;
  return i;
}

static void build(const Builder *builder, Unit *units, size_t count) {
  Machine *machine = builder->machine;
  Arena *arena = builder->arena;
  if (count == 0 || machine->lost || machine->session->broken)
    return;
  Compiled compiled;
  Loaded loaded;
  Attempt attempt = machine_compile(machine->session, machine->step, machine->target->own_options,
                                    print_units(builder, units, count), &compiled);
  if (attempt.status == ATTEMPT_DONE)
    attempt = machine_load(machine, &compiled.bytes, 1, &loaded);
  if (attempt.status == ATTEMPT_DONE) {
    for (Unit *unit = units; unit < units + count; unit++) {
      unit->trial.wrapper = address_of(builder, &compiled, &loaded, "wrapper", unit);
      if (builder->echoes && unit->trial.wrapper)
        unit->trial.code[SIDE_REFERENCE] = address_of(builder, &compiled, &loaded, "echo", unit);
    }
    return;
  }
  size_t bad = count == 1 ? 0 : unit_at_fault(arena, units, count, attempt.output);
  if (bad < count) {
    Unit last = units[count - 1];
    units[count - 1] = units[bad];
    units[bad] = last;
    build(builder, units, count - 1);
  } else {
    build(builder, units, count / 2);
    build(builder, units + count / 2, count - count / 2);
  }
}

// Plans to build it, unless that was done before. Returns what is known of it so far.
static uint64_t want(Builder *builder, const Trial *trial) {
  const char *key = signature_of(builder->arena, trial);
  const size_t *known = map_find(builder->map, str_of(key));
  if (known)
    return *known;
  key = arena_strdup(builder->map->arena, key);
  map_slot(builder->map, str_of(key));
  Unit unit = {key, {trial->function, trial->attributes}, builder->count};
  ARENA_PUSH(builder->arena, builder->units, builder->count, unit);
  return 0;
}

static void build_wanted(Builder *builder) {
  build(builder, builder->units, builder->count);
  Trial **echoes = ARENA_NEW(builder->arena, Trial *, builder->count);
  size_t count = 0;
  for (size_t i = 0; i < builder->count; i++)
    if (builder->units[i].trial.code[SIDE_REFERENCE])
      echoes[count++] = &builder->units[i].trial;
  trials_run(builder->machine, echoes, count, EFFORT_REDUCE);
  for (const Unit *unit = builder->units; unit < builder->units + builder->count; unit++) {
    const Result *result = &unit->trial.results[SIDE_REFERENCE];
    if (!builder->echoes || (result->verdict == VERDICT_AGREE && result->inputs > 0))
      *map_slot(builder->map, str_of(unit->key)) = unit->trial.wrapper;
  }
  builder->units = NULL;
  builder->count = 0;
}

// The first type of the signature that is not known to be carried, or NULL. All are wanted.
static const Type *doubtful_type(Builder *echoes, const Trial *trial) {
  const Function *function = trial->function;
  const Type *doubtful = NULL;
  for (Value value = 0; value < function->count; value++) {
    const Node *node = &function->nodes[value];
    bool returned = function->result_count && function->results[0] == value;
    if ((node->op != &op_argument && !returned) || node->type.element == ELEMENT_MEMORY)
      continue;
    Function *echo = function_new(echoes->arena, function->dialect, "echo");
    function_add_result(echo, function_add_argument(echo, node->type));
    echo->attributes = type_is_float(node->type) && !node->type.scalable ? FUNCTION_STRICT : 0;
    if (!want(echoes, &(Trial){echo, trial->attributes}) && !doubtful)
      doubtful = &node->type;
  }
  return doubtful;
}

bool callers_need_wrapper(Arena *arena, const LlcTarget *target, const Function *function) {
  return !target->standard_calls ||
         !frame_fits_registers(arena, target->processor.target, function);
}

static void find_wrappers(Machine *machine, Trial **trials, size_t count) {
  Arena *arena = machine->session->arena;
  Cache *cache = cache_of(machine);
  Builder echoes = {machine, arena, &cache->echoes, true};
  Builder wrappers = {machine, arena, &cache->wrappers, false};
  for (size_t i = 0; i < count; i++)
    doubtful_type(&echoes, trials[i]);
  build_wanted(&echoes);
  const Type **doubtful = ARENA_NEW(arena, const Type *, count);
  for (size_t i = 0; i < count; i++) {
    doubtful[i] = doubtful_type(&echoes, trials[i]);
    if (!doubtful[i])
      want(&wrappers, trials[i]);
  }
  build_wanted(&wrappers);
  for (size_t i = 0; i < count; i++) {
    const char *what =
        doubtful[i] ? dialect_type_name(arena, trials[i]->function->dialect, *doubtful[i]) : NULL;
    trials[i]->wrapper = what ? 0 : want(&wrappers, trials[i]);
    for (Side side = 0; side < SIDE_COUNT && !trials[i]->wrapper; side++)
      trials[i]->results[side] = result_unsupported(arena_printf(
          arena, "llc cannot build a call that passes %s", what ? what : "these types"));
  }
}

// Moves the trials that `keep` to the front, and counts them.
static size_t partition(Trial **trials, size_t count, const bool *keep) {
  size_t kept = 0;
  for (size_t i = 0; i < count; i++) {
    Trial *trial = trials[i];
    if (keep[i]) {
      trials[i] = trials[kept];
      trials[kept++] = trial;
    }
  }
  return kept;
}

void callers_run(Machine *machine, Trial **trials, size_t count, Effort effort) {
  Arena *arena = machine->session->arena;
  bool *marks = ARENA_NEW(arena, bool, count);
  for (size_t i = 0; i < count; i++)
    marks[i] = !callers_need_wrapper(arena, machine->target, trials[i]->function);
  size_t direct = partition(trials, count, marks);
  if (direct < count)
    find_wrappers(machine, trials + direct, count - direct);
  for (size_t i = 0; i < count; i++)
    marks[i] = i < direct || trials[i]->wrapper;
  trials_run(machine, trials, partition(trials, count, marks), effort);
}
