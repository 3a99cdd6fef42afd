#include "domains/llvm/llc_machine.h"

#include <unistd.h>

#include "base/file.h"

enum { MAX_LIBRARY_SIZE = 1 << 30 };

const char *const machine_options[] = {"-filetype=obj", "-relocation-model=pic", NULL};

// With these, GlobalISel names what it declines and goes on, where it would end the whole batch.
static const char *const lenient_options[] = {"-global-isel-abort=2",
                                              "-pass-remarks-missed=gisel-.*", NULL};

// "unable to legalize instruction: G_FREM", of a remark that quotes the whole instruction.
static const char *gist_of(Arena *arena, Str remark) {
  const char *start = str_find(remark, "unable to ");
  start = start ? start : str_find(remark, "cannot select");
  if (!start)
    return NULL;
  const char *opcode = str_find(remark, " G_");
  return arena_printf(arena, "GlobalISel declines it: %.*s%.*s", (int)strcspn(start, ":(\n"), start,
                      opcode ? 1 + (int)strcspn(opcode + 1, " \n") : 0, opcode ? opcode : "");
}

static void read_declined(Arena *arena, Str said, Compiled *compiled) {
  static const char mark[] = "used fallback path for ";
  const char *reason = NULL;
  size_t count = 0;
  for (Str line; str_next(&said, '\n', &line);) {
    const char *at = str_find(line, mark);
    if (!at) {
      reason = reason ? reason : gist_of(arena, line);
      continue;
    }
    Str name = str_slice(line, (size_t)(at - line.data) + strlen(mark), line.size);
    *map_slot(&compiled->declined, name) = count;
    ARENA_PUSH(arena, compiled->reasons, count, reason ? reason : "GlobalISel declines it");
    reason = NULL;
  }
}

Attempt machine_compile(Session *session, const Step *step, const char *const *more, Str module,
                        Compiled *compiled) {
  Arena *arena = session->arena;
  bool may_decline = ((const LlcTarget *)step->detail)->command.may_decline;
  more = argv_join(arena, more, may_decline ? lenient_options : NULL);
  more = argv_join(arena, argv_join(arena, more, machine_options), ARGV("-o", "-"));
  Reply reply = attempt_run(session, step, more, module);
  Attempt attempt = attempt_of(session, step, &reply);
  *compiled = (Compiled){.bytes = reply.output, .declined = {.arena = arena}};
  if (may_decline)
    read_declined(arena, reply.errors, compiled);
  if (attempt.status == ATTEMPT_DONE)
    compiled->readable = object_read(arena, reply.output, &compiled->file);
  return attempt;
}

const char *machine_declined(const Compiled *compiled, const char *name) {
  const size_t *index = map_find(&compiled->declined, str_of(name));
  return index ? compiled->reasons[*index] : NULL;
}

bool machine_open(Machine *machine, Session *session, const Step *step,
                  const Processor *processor) {
  const LlcTarget *target = step->detail;
  Error error = {0};
  *machine = (Machine){session, step, target,
                       runner_get(session, processor ? processor : &target->processor, &error),
                       .routines = {.arena = session->arena}};
  return machine->runner || session_break(session, "%s", error.message);
}

static Attempt link_objects(const Machine *machine, const Str *objects, size_t count,
                            const char *path) {
  Session *session = machine->session;
  Arena *arena = session->arena;
  const RunnerHello *hello = &machine->runner->hello;
  // With -Bsymbolic, the `dso_local` globals that clang writes for a program link too.
  const char *const *argv = argv_join(
      arena, ARGV(machine->target->linker, "-shared", "-Bsymbolic", "--threads=1", "-o", path),
      ARGV(hello->libraries[0], hello->libraries[1]));
  for (size_t i = 0; i < count; i++) {
    Str object = object_with_library_abi(arena, machine->target->processor.target, objects[i]);
    argv = argv_join(arena, argv,
                     ARGV(session_write(session, arena_printf(arena, "code%zu.o", i), object)));
  }
  Reply reply = process_run(session, &(Command){.argv = argv});
  if (reply_ok(&reply))
    return (Attempt){ATTEMPT_DONE};
  if (reply.end != PROCESS_EXITED)
    return (Attempt){ATTEMPT_DECLINED, .output = "the linker did not finish"};
  return (Attempt){ATTEMPT_LINK_FAILURE, .output = reply.errors.data};
}

Attempt machine_load(Machine *machine, const Str *objects, size_t count, Loaded *loaded) {
  Session *session = machine->session;
  Arena *arena = session->arena;
  // The loader knows a library by its path, so each gets a new one.
  const char *path = arena_printf(arena, "%s/code%zu.so", session->folder, session->tool_runs);
  *loaded = (Loaded){0};
  Attempt attempt = link_objects(machine, objects, count, path);
  if (attempt.status != ATTEMPT_DONE)
    return attempt;
  Str bytes;
  Error error = {.message = "it is no shared object"};
  if (file_read(arena, path, MAX_LIBRARY_SIZE, &bytes, &error) &&
      object_read(arena, bytes, &loaded->file))
    machine->lost |= !runner_load(machine->runner, path, &loaded->library, &error);
  unlink(path);
  if (loaded->library.handle)
    return attempt;
  return (Attempt){ATTEMPT_DECLINED,
                   .output = arena_printf(arena, "the code cannot be loaded: %s", error.message)};
}

void machine_unload(Machine *machine, const Loaded *loaded) {
  machine->lost |= !runner_unload(machine->runner, loaded->library);
}

uint64_t machine_address(const Loaded *loaded, const char *name) {
  const ObjectFunction *function = object_function(&loaded->file, name);
  return function ? loaded->library.base + function->offset : 0;
}

uint64_t machine_routine(Machine *machine, const char *name) {
  const size_t *known = map_find(&machine->routines, str_of(name));
  if (known)
    return *known;
  uint64_t address = 0;
  machine->lost |= !runner_find(machine->runner, name, &address);
  *map_slot(&machine->routines, str_of(name)) = address;
  return address;
}

static bool has_floats(const Function *function) {
  for (size_t i = 0; i < function->count; i++)
    if (type_is_float(function->nodes[i].type))
      return true;
  return false;
}

const char *machine_obstacle(Machine *machine, const Compiled *compiled, const char *name,
                             const Function *function) {
  Arena *arena = machine->session->arena;
  const ObjectFunction *code = object_function(&compiled->file, name);
  if (!code)
    return "llc gives the function no symbol";
  if (machine_declined(compiled, name))
    return machine_declined(compiled, name);
  for (size_t i = 0; i < code->callee_count; i++) {
    const char *callee = code->callees[i];
    if (object_function(&compiled->file, callee))
      return arena_printf(arena, "a function of the file hides the library's %s", callee);
    if (!machine_routine(machine, callee))
      return arena_printf(arena, "the run-time libraries lack %s", callee);
    if (compiled->file.abi != compiled->file.target->library_abi && has_floats(function))
      return "the run-time libraries take floats in registers that this ABI does not use";
  }
  return NULL;
}
