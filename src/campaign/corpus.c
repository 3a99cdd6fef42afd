#include "campaign/corpus.h"

#include <errno.h>
#include <sys/stat.h>

#include "base/file.h"
#include "base/map.h"
#include "check/bytecode.h"

enum { MAX_OPS = 32 }; // a mutant of a longer function costs more to reduce than it tells

typedef struct {
  Session *session;
  DomainPlan *plans;
  size_t plan_count;
  CorpusSkip *on_skip;
  Map seen; // functions, by the bytes of their hash
  size_t unread;
} Loader;

const char *corpus_unfitness(Arena *arena, const Function *function) {
  Error error = {0};
  if (function_verify(function, &error) != VALIDITY_VALID)
    return arena_strdup(arena, error.message);
  if (function_op_count(function) > MAX_OPS)
    return arena_printf(arena, "it has more than %d ops", MAX_OPS);
  return function_op_count(function) ? function_obstacle(arena, function) : "it has no op";
}

static void add_function(Loader *loader, DomainPlan *domain_plan, const char *path,
                         const Function *function) {
  Arena *arena = loader->session->arena;
  const char *reason = corpus_unfitness(arena, function);
  if (reason) {
    loader->on_skip(path, function->name, reason);
    return;
  }
  uint64_t hash = function_hash(function);
  Str key = {arena_copy(arena, &hash, sizeof hash), sizeof hash};
  if ((*map_slot(&loader->seen, key))++ == 0)
    ARENA_PUSH(arena, domain_plan->corpus, domain_plan->corpus_count, function);
}

static bool skip(const Loader *loader, const char *path, const char *reason) {
  loader->on_skip(path, NULL, reason);
  return false;
}

// One that shares its syntax will do, if the file's own domain is not in the run. NULL if none is.
static DomainPlan *plan_for(const Loader *loader, const Domain *domain) {
  DomainPlan *found = NULL;
  for (size_t i = 0; domain && i < loader->plan_count; i++) {
    const Domain *other = loader->plans[i].domain;
    if (other == domain || (!found && domain->bytecode && other->bytecode == domain->bytecode))
      found = &loader->plans[i];
  }
  return found;
}

// Whether the file gave a function.
static bool add_file(Loader *loader, const char *path) {
  Session *session = loader->session;
  Source *source = ARENA_NEW(session->arena, Source, 1);
  Error error = {0};
  const Step *first = loader->plans[0].steps[0];
  if (!bytecode_read(session, path, first->argv[0], first->driver->name, source, &error))
    return skip(loader, path, error.message);
  DomainPlan *domain_plan = plan_for(loader, domain_of(source));
  if (!domain_plan || !domain_plan->domain->dialect)
    return skip(loader, path, "no domain of this run mutates such a file");
  const Domain *domain = domain_plan->domain;
  Module module = {0};
  if (!domain_read(session, domain, domain_plan->steps[0], source, &module, &error))
    return skip(loader, path, error.message);
  size_t before = domain_plan->corpus_count;
  for (const Chunk *chunk = module.chunks; chunk < module.chunks + module.count; chunk++) {
    if (chunk->error)
      skip(loader, path, source_describe(session->arena, source, chunk->error));
    else if (chunk->count == 0)
      skip(loader, path, chunk->unverified ? chunk->unverified : "it holds no function");
    for (size_t i = 0; i < chunk->count; i++)
      add_function(loader, domain_plan, path, chunk->functions[i]);
  }
  return domain_plan->corpus_count > before;
}

static bool add_path(Loader *loader, const char *path, bool is_top, Error *error) {
  Arena *arena = loader->session->arena;
  struct stat file;
  if (stat(path, &file) != 0)
    return is_top ? error_system(error, "cannot read %s", path)
                  : !skip(loader, path, strerror(errno));
  if (S_ISREG(file.st_mode)) {
    ArenaMark mark = arena_mark(arena);
    Map seen = loader->seen;
    if (!add_file(loader, path)) {
      loader->unread++;
      // A tree of tests is mostly other dialects: keep none of them in memory.
      if (seen.entries == loader->seen.entries && seen.count == loader->seen.count)
        arena_rewind(arena, mark);
    }
    return true;
  }
  // A link to a folder could lead in a circle.
  if (!S_ISDIR(file.st_mode) || (!is_top && lstat(path, &file) == 0 && S_ISLNK(file.st_mode)))
    return !skip(loader, path, "it is no plain file or folder");
  const char **names = NULL;
  size_t count = 0;
  bool ok = file_list(arena, path, &names, &count, error);
  for (size_t i = 0; i < count && ok && !loader->session->broken; i++)
    ok = add_path(loader, arena_printf(arena, "%s/%s", path, names[i]), false, error);
  return ok;
}

bool corpus_load(Session *session, const char *path, DomainPlan *plans, size_t plan_count,
                 CorpusSkip *on_skip, size_t *unread, Error *error) {
  Loader loader = {session, plans, plan_count, on_skip, {.arena = session->arena}, 0};
  bool ok = add_path(&loader, path, true, error);
  *unread = loader.unread;
  return ok;
}
