#include "campaign/pool.h"

#include "base/map.h"
#include "campaign/corpus.h"
#include "findings/kept.h"

enum { CONTESTANTS = 3, MANY_STORED = 4000 };

#define CASE_NAME "f0"

void pool_open(Arena *arena, Pool *pool) {
  if (pool->opened)
    return;
  pool->opened = true;
  KeptTexts texts = kept_read(arena, pool->path);
  pool->stored = ARENA_NEW(arena, KeptCase, texts.count);
  pool->stored_count = texts.count;
  for (size_t i = 0; i < texts.count; i++)
    pool->stored[i] = (KeptCase){pool->domain, texts.texts[i]};
}

KeptCase *pool_case_of(Arena *arena, Arena *scratch, const Step *step, const Function *function) {
  const Domain *domain = step->domain;
  Function named = *function;
  named.name = CASE_NAME;
  const Function *functions[] = {&named};
  Text text = {.arena = scratch};
  if (domain->write)
    domain->write(&text, step, functions, 1);
  else
    domain->dialect->print(&text, functions, 1, NULL);
  KeptCase kept = {domain, .module = {str_dup(arena, text_str(&text)), text.size},
                   .ops = function_op_count(function)};
  return arena_copy(arena, &kept, sizeof kept);
}

Str pool_load(Session *session, const Step *step, const char *text) {
  Source source = source_of(session->arena, "kept", str_of(text));
  const Domain *domain = step->domain;
  return !domain->load || domain->load(session, step, &source, &(Error){0}) ? source.text
                                                                            : (Str){0};
}

const Function *pool_parse(Arena *arena, const Domain *domain, Str module) {
  if (module.size == 0)
    return NULL;
  Source *source = ARENA_NEW(arena, Source, 1);
  *source = (Source){.name = "kept", .text = module, .binary = domain->load != NULL};
  Module parsed = {0};
  domain->dialect->parse(arena, domain->dialect, source, &parsed);
  const Chunk *chunk = parsed.chunks;
  for (size_t i = 0; !chunk->error && i < chunk->count; i++)
    if (str_is(str_of(chunk->functions[i]->name), CASE_NAME))
      return corpus_unfitness(arena, chunk->functions[i]) ? NULL : chunk->functions[i];
  return NULL;
}

static uint64_t spent_on(const KeptCase *kept) { return (kept->picks + 1) * (kept->ops + 12); }

KeptCase *pool_pick(Pool *pool, Choice *choice) {
  KeptCase *best = pool->parents[choice_below(choice, pool->parent_count)];
  for (int i = 1; i < CONTESTANTS; i++) {
    KeptCase *other = pool->parents[choice_below(choice, pool->parent_count)];
    best = spent_on(other) < spent_on(best) ? other : best;
  }
  best->picks++;
  return best;
}

bool pool_store(Session *session, const Step *step, const Pool *pool, KeptCase *const *cases,
                size_t count, Error *error) {
  KeptTexts texts = {0};
  for (size_t i = 0; i < count; i++) {
    Str text = cases[i]->module;
    if (!step->domain->show || step->domain->show(session, step, &text, &(Error){0}))
      ARENA_PUSH(session->arena, texts.texts, texts.count, str_dup(session->arena, text));
  }
  return kept_append(session->arena, pool->path, texts, error);
}

bool pool_prune(const Pool *pool, Error *error) {
  if (pool->stored_count <= MANY_STORED)
    return true;
  Arena arena = {0};
  Map dropped = {.arena = &arena};
  for (size_t i = 0; i < pool->stored_count && pool->stored_count - dropped.count > MANY_STORED;
       i++)
    if (!pool->stored[i].needed)
      map_slot(&dropped, str_of(pool->stored[i].stored));
  KeptTexts all = kept_read(&arena, pool->path);
  KeptTexts left = {all.texts};
  for (size_t i = 0; i < all.count; i++)
    if (!map_find(&dropped, str_of(all.texts[i])))
      left.texts[left.count++] = all.texts[i];
  bool ok = left.count == all.count || kept_replace(&arena, pool->path, left, error);
  arena_free(&arena);
  return ok;
}
