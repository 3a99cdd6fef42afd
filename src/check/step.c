// Making a step from a command line.
#include "base/file.h"
#include "check/control.h"
#include "check/domain.h"

const char *const *argv_join(Arena *arena, const char *const *argv, const char *const *more) {
  const char **joined = NULL;
  size_t count = 0;
  for (; argv && *argv; argv++)
    ARENA_PUSH(arena, joined, count, *argv);
  for (; more && *more; more++)
    ARENA_PUSH(arena, joined, count, *more);
  ARENA_PUSH(arena, joined, count, NULL);
  return joined;
}

const char *argv_option(const char *const *argv, const char *name) {
  const char *value = NULL;
  name += strspn(name, "-");
  size_t length = strlen(name);
  for (; *argv; argv++) {
    const char *word = *argv + strspn(*argv, "-");
    if (word == *argv || strncmp(word, name, length) != 0)
      continue;
    if (word[length] == '=')
      value = word + length + 1;
    else if (!word[length] && argv[1])
      value = argv[1];
  }
  return value;
}

// "opt" is in "opt-22" and "llvm-opt", but not in "adopt".
static bool names_tool(const char *file, const char *tool) {
  const char *at = strstr(file, tool);
  while (at && at > file && !strchr("-_.", at[-1]))
    at = strstr(at + 1, tool);
  return at != NULL;
}

const Driver *step_driver(const Domain *domain, const char *program, const char *as) {
  // The longest name of any domain wins, so that mlir-opt is no opt.
  const char *name = as;
  for (size_t d = 0; !as && domains[d]; d++)
    for (const Driver *const *driver = domains[d]->drivers; *driver; driver++)
      if (names_tool(file_base_name(program), (*driver)->name) &&
          (!name || strlen((*driver)->name) > strlen(name)))
        name = (*driver)->name;
  for (const Driver *const *driver = domain->drivers; name && *driver; driver++)
    if (strcmp((*driver)->name, name) == 0)
      return *driver;
  return NULL;
}

static bool is_linked(const Settings *settings, const Driver *driver) {
  return (settings->linked || settings->in_process) && toolchain_library(driver->name);
}

static const char *package_at(Arena *arena, const char *package, const char *version) {
  uint64_t number = 0;
  const char *mark = strstr(package, "%s");
  if (!mark)
    return package;
  return arena_printf(arena, "%.*s%s%s", (int)(mark - package), package,
                      str_to_u64(str_of(version), &number) ? version : "22", mark + 2);
}

const char *step_package(Session *session, const char *package) {
  return package_at(session->arena, package, session->settings->llvm);
}

static bool missing(Session *session, const Driver *driver, const char *program, Error *error) {
  const char *dash = strrchr(program, '-');
  uint64_t number = 0;
  bool has_version = dash && str_to_u64(str_of(dash + 1), &number);
  return error_set(error, "%s was not found; Debian's package %s has it", program,
                   has_version ? package_at(session->arena, driver->package, dash + 1)
                               : step_package(session, driver->package));
}

Step *step_make(Session *session, const Domain *domain, const Driver *driver,
                const char *const *argv, Error *error) {
  Arena *arena = session->arena;
  if (!is_linked(session->settings, driver) && !toolchain_which(arena, argv[0])) {
    missing(session, driver, argv[0], error);
    return NULL;
  }
  Text label = {.arena = arena};
  text_add_command(&label, argv_join(arena, ARGV(driver->name), argv + 1));
  Step *step = ARENA_NEW(arena, Step, 1);
  *step = (Step){.domain = domain,
                 .driver = driver,
                 .argv = argv_join(arena, argv, NULL),
                 .label = text_string(&label),
                 .version = toolchain_version(session, driver->name, argv[0]),
                 .build = control_build(arena, argv[0]),
                 .pass = "",
                 .target = ""};
  if (!session->broken && !driver->configure(session, step, error))
    return NULL;
  if (session->broken) {
    error_set(error, "%s", session->error.message);
    return NULL;
  }
  if (step->fallback)
    ARENA_PUSH(arena, step->basics, step->basic_count, step->fallback);
  if (step->mode == STEP_VERIFY) {
    step->verifier = step;
  } else if (step->verifier_argv) {
    const char *program = step->verifier_argv[0];
    const Driver *other = strcmp(program, argv[0]) ? step_driver(domain, program, NULL) : NULL;
    step->verifier = step_make(session, domain, other ? other : driver, step->verifier_argv, error);
    if (!step->verifier)
      return NULL;
  }
  return step;
}

const char *step_program(Session *session, const Driver *driver, Error *error) {
  const Settings *settings = session->settings;
  const char *program =
      settings->in_process ? NULL : driver->find(session->arena, settings, driver->name);
  if (!program && is_linked(settings, driver))
    program = driver->name;
  if (!program)
    missing(session, driver, driver->name, error);
  return program;
}
