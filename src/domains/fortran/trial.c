#include "domains/fortran/trial.h"

#include "dialects/fortran/program.h"

Trial trial_of(const Flang *flang, const FortranCall *calls, size_t count) {
  Arena *arena = flang->session->arena;
  return (Trial){flang,
                 calls,
                 count,
                 ARENA_NEW(arena, FlangFault, count),
                 ARENA_NEW(arena, bool, count),
                 .size = count};
}

FlangFault trial_declarations(Arena *arena, const FortranUses *uses, const char *name) {
  FlangFault fault = {0};
  for (size_t i = 0; i < uses->declaration_count; i++) {
    const FortranDeclaration *declaration = &uses->declarations[i];
    if (declaration->fit == DECLARATION_RIGHT ||
        (name && strcmp(name, declaration->expected.name) != 0))
      continue;
    fault = (FlangFault){STAGE_DECLARATION, KIND_WRONG_SIGNATURE,
                         "the entry is declared with other types",
                         .expected = fortran_entry_text(arena, &declaration->expected),
                         .observed = fortran_entry_text(arena, &declaration->declared)};
    if (declaration->fit == DECLARATION_WRONG)
      break;
    fault.cause = "the entry's result is extended the wrong way";
    fault.dispute = "it matters only on targets whose callers rely on the extension";
  }
  return fault;
}

// For a call whose values were right. `site` is the entry that the compiler chose for it, or NULL.
static FlangFault judge_entry(Arena *arena, const FortranUses *uses, const FortranCall *call,
                              const char *site) {
  const char *expected = fortran_entry_for(arena, call).name;
  if (!site || strcmp(site, expected) == 0)
    return trial_declarations(arena, uses, expected);
  return (FlangFault){STAGE_RUN,
                      KIND_WRONG_SIGNATURE,
                      "another entry is called",
                      .erratic = true,
                      .dispute = "the program computed the right values all the same",
                      .expected = expected,
                      .observed = site};
}

// One program's worth of a trial.
typedef struct {
  size_t count;
  size_t *indices; // among the trial's calls
  FortranCall *calls;
  FortranProgram program;
  FortranUses uses;
} Part;

static Part take_part(const Trial *trial, size_t size) {
  Arena *arena = trial->flang->session->arena;
  size = MIN(size, trial->count);
  Part part = {.indices = ARENA_NEW(arena, size_t, size),
               .calls = ARENA_NEW(arena, FortranCall, size)};
  for (size_t i = 0; i < trial->count && part.count < size; i++)
    if (!trial->done[i]) {
      part.indices[part.count] = i;
      part.calls[part.count++] = trial->calls[i];
    }
  part.program = fortran_program(arena, part.calls, part.count);
  return part;
}

// The entry that each call was compiled to.
static const char **chosen_entries(Arena *arena, const Part *part) {
  const char **names = ARENA_NEW(arena, const char *, part->count + 1);
  for (size_t i = 0; i < part->uses.site_count; i++)
    names[fortran_call_at(&part->program, part->uses.sites[i].line)] = part->uses.sites[i].name;
  return names;
}

// A call is blamed only if it fails as the first of its process, since one that passes can leave
// the heap or the x87 stack damaged.
static void run_part(Trial *trial, const Part *part) {
  Session *session = trial->flang->session;
  const char **chosen = chosen_entries(session->arena, part);
  for (size_t i = 0; i < part->count; i++)
    trial->faults[part->indices[i]] =
        judge_entry(session->arena, &part->uses, &part->calls[i], chosen[i]);
  for (size_t first = 1, reached = 0; first <= part->count && !session->broken;) {
    FlangFault fault = flang_run(trial->flang, first, &reached);
    if (!fault.stage)
      break;
    if (reached == first)
      trial->faults[part->indices[reached++ - 1]] = fault;
    first = reached;
  }
}

// The call that the tools' messages point at; the part's count if they point at none.
static size_t culprit_of(Arena *arena, const Part *part, const FlangFault *fault) {
  if (part->count == 1)
    return 0;
  const char **chosen = chosen_entries(arena, part);
  for (size_t i = 0; fault->entry && i < part->count; i++)
    if (chosen[i] && strcmp(chosen[i], fault->entry) == 0)
      return i;
  return fortran_call_at(&part->program, fault->line);
}

size_t trial_advance(Trial *trial) {
  const Flang *flang = trial->flang;
  while (!flang->session->broken) {
    Part part = take_part(trial, trial->suspects ? (trial->suspects + 1) / 2 : trial->size);
    if (part.count == 0)
      break;
    FlangFault fault = flang_compile(flang, (FlangInput){.text = part.program.text}, &part.uses);
    if (!fault.stage && !trial->compile_only)
      fault = flang_link(flang);
    if (fault.stage) {
      size_t culprit = culprit_of(flang->session->arena, &part, &fault);
      trial->suspects = culprit < part.count ? 0 : part.count;
      if (trial->suspects)
        continue;
      trial->faults[part.indices[culprit]] = fault;
      trial->done[part.indices[culprit]] = true;
      return part.indices[culprit];
    }
    if (!trial->compile_only)
      run_part(trial, &part);
    for (size_t i = 0; i < part.count; i++)
      trial->done[part.indices[i]] = true;
    if (trial->suspects)
      trial->suspects -= part.count;
    else
      trial->size = MAX(trial->size, 2 * part.count);
  }
  return trial->count;
}

FlangFault trial_program(const Flang *flang, FlangInput input, const FortranCall *call) {
  Arena *arena = flang->session->arena;
  size_t reached = 0;
  FortranUses uses;
  FlangFault fault = flang_build(flang, input);
  if (!fault.stage)
    fault = flang_run(flang, 1, &reached);
  if (!fault.stage)
    fault = flang_compile(flang, input, &uses);
  if (fault.stage)
    return fault;
  return call && uses.site_count ? judge_entry(arena, &uses, call, uses.sites[0].name)
                                 : trial_declarations(arena, &uses, NULL);
}
