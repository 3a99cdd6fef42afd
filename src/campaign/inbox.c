#include "campaign/inbox.h"

#include <fcntl.h>
#include <inttypes.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/file.h"
#include "base/hash.h"

static size_t size_of_counts(const Domain *domain) {
  Arena arena = {0};
  size_t rows = plan_file_built_in(&arena, domain).count;
  arena_free(&arena);
  return rows * sizeof(InboxCounts);
}

InboxCounts *inbox_open(Arena *arena, const char *folder, const Domain *domain, Error *error) {
  const char *path = arena_printf(arena, "%s/.counts", folder);
  size_t size = size_of_counts(domain);
  int fd = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
  void *counts = fd >= 0 && ftruncate(fd, (off_t)size) == 0
                     ? mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, fd, 0)
                     : MAP_FAILED;
  if (counts == MAP_FAILED)
    error_system(error, "cannot write %s", path);
  if (fd >= 0)
    close(fd);
  return counts == MAP_FAILED ? NULL : counts;
}

void inbox_close(InboxCounts *counts, const Domain *domain) {
  munmap(counts, size_of_counts(domain));
}

void inbox_count(InboxCounts *row, const JobResult *job_result, double cpu_seconds) {
  row->cases += job_result->cases;
  row->unsupported += job_result->unsupported;
  row->avoided += job_result->avoided;
  row->changed += job_result->changed;
  row->checked += job_result->checked;
  row->inputs += job_result->inputs;
  row->microseconds += (size_t)(cpu_seconds * 1e6);
}

double inbox_take(InboxCounts *row, JobResult *job_result) {
  *job_result = (JobResult){.cases = atomic_exchange(&row->cases, 0),
                            .unsupported = atomic_exchange(&row->unsupported, 0),
                            .avoided = atomic_exchange(&row->avoided, 0),
                            .changed = atomic_exchange(&row->changed, 0),
                            .checked = atomic_exchange(&row->checked, 0),
                            .inputs = atomic_exchange(&row->inputs, 0)};
  return (double)atomic_exchange(&row->microseconds, 0) / 1e6;
}

bool inbox_put(Arena *arena, const char *folder, Str input, Error *error) {
  return file_replace(arena_printf(arena, "%s/diverges-%016" PRIx64, folder, hash_str(input)),
                      input, 0666, error);
}
