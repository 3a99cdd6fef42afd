#include "findings/folder.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/source.h"
#include "check/domain.h"
#include "findings/render.h"

static const char *join(Arena *arena, const char *folder, const char *name) {
  return arena_printf(arena, "%s/%s", folder, name);
}

static bool exists(const char *path) { return access(path, F_OK) == 0; }

// A POSIX lock, as it works on a cluster's file system and no child inherits it.
static bool take_lock(FindingsFolder *folder, Error *error) {
  const char *path = join(&folder->arena, folder->path, ".lock");
  folder->lock = open(path, O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666);
  if (folder->lock < 0)
    return error_system(error, "cannot write in %s", folder->path);
  struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
  if (fcntl(folder->lock, F_SETLK, &whole) == 0)
    return true;
  if (errno != EACCES && errno != EAGAIN)
    return error_system(error, "cannot lock %s", path);
  fcntl(folder->lock, F_GETLK, &whole);
  return error_set(error,
                   "%s is in use by another arithfuzz (process %ld): wait for it, or use another "
                   "folder and merge the two",
                   folder->path, (long)whole.l_pid);
}

// A link in a folder from someone else could lead to any file of ours, and a pipe would never end.
static bool is_own(const char *path, mode_t type, Error *error) {
  struct stat status;
  if (lstat(path, &status) != 0)
    return error_system(error, "cannot read %s", path);
  return (status.st_mode & S_IFMT) == type ||
         error_set(error, "%s is not a plain %s", path, type == S_IFDIR ? "folder" : "file");
}

static bool read_text(Arena *arena, const char *path, const char **text, Error *error) {
  Str bytes;
  if (!is_own(path, S_IFREG, error) || !file_read(arena, path, SOURCE_MAX_SIZE, &bytes, error))
    return false;
  *text = bytes.data;
  return true;
}

// Earlier releases stored none. A case in a binary dialect cannot be read without its tools.
static Makeup makeup_of_case(Arena *arena, const Finding *finding) {
  const Domain *domain = domain_named(str_of(finding->domain));
  if (!domain || !domain->dialect || domain->load)
    return (Makeup){0};
  Arena scratch = {0};
  Source source = source_of(&scratch, "case", str_of(finding->reduced));
  Module module;
  domain->dialect->parse(&scratch, domain->dialect, &source, &module);
  Makeup makeup =
      module.chunks->count ? makeup_of(arena, module.chunks->functions[0]) : (Makeup){0};
  arena_free(&scratch);
  return makeup;
}

static bool read_record(FindingsFolder *folder, const char *place, Error *error) {
  Arena *arena = &folder->arena;
  const char *path = join(arena, place, "finding.json");
  if (!is_own(place, S_IFDIR, error) || !is_own(path, S_IFREG, error))
    return false;
  json_t *object = json_read_stored(arena, path, error);
  Record record;
  bool ok = object && record_from_json(arena, object, path, &record, error);
  json_decref(object);
  if (!ok)
    return false;
  if (strcmp(record.id, file_base_name(place)) != 0)
    return error_set(error, "%s: its \"id\" is not the name of its folder", path);
  Finding *finding = &record.finding;
  const char *reduced = arena_printf(arena, "%s/case.%s", place, finding->extension);
  const char *original = arena_printf(arena, "%s/original.%s", place, finding->extension);
  const char *test = arena_printf(arena, "%s/test.%s", place, finding->extension);
  const char *repro = join(arena, place, "repro.sh");
  if (!read_text(arena, reduced, &finding->reduced, error) ||
      (exists(original) && !read_text(arena, original, &finding->original, error)) ||
      (exists(test) && !read_text(arena, test, &finding->test, error)) ||
      (exists(repro) && !read_text(arena, repro, &finding->repro, error)))
    return false;
  if (!finding->reduced[0])
    return error_set(error, "%s is empty", reduced);
  if (!finding->makeup.types)
    finding->makeup = makeup_of_case(arena, finding);
  folder_add(folder, &record);
  return true;
}

static void pass_over(FindingsFolder *folder, const char *name, const Error *error) {
  Arena *arena = &folder->arena;
  ARENA_PUSH(arena, folder->damage, folder->damage_count, arena_strdup(arena, error->message));
  map_slot(&folder->damaged, str_of(name));
}

// A damaged summary costs only the counts of one run. One of a newer format speaks for the folder.
static bool read_summary(FindingsFolder *folder, const char *path, Error *error) {
  Error fault = {0};
  if (is_own(path, S_IFREG, &fault))
    folder->summary = json_read_stored(&folder->arena, path, &fault);
  if (folder->summary)
    return true;
  if (str_is(str_of(fault.rule), STORE_TOO_NEW))
    return error_set(error, "%s", fault.message);
  pass_over(folder, "summary.json", &fault);
  return true;
}

static bool load(FindingsFolder *folder, FolderMode mode, Error *error) {
  Arena *arena = &folder->arena;
  const char *summary = join(arena, folder->path, "summary.json");
  const char *findings = join(arena, folder->path, "findings");
  if (exists(summary) && !read_summary(folder, summary, error))
    return false;
  if (mode == FOLDER_CREATE && !file_make_folder(findings, error))
    return false;
  if (!folder->summary && !file_is_folder(findings))
    return error_set(error, "%s is not a findings folder: `arithfuzz run --out DIR` makes one",
                     folder->path);
  if (mode != FOLDER_READ && !take_lock(folder, error))
    return false;
  const char **names = NULL;
  size_t count = 0;
  if (exists(findings) && !file_list(arena, findings, &names, &count, error))
    return false;
  for (size_t i = 0; i < count; i++) {
    Error fault;
    if (!read_record(folder, join(arena, findings, names[i]), &fault))
      pass_over(folder, names[i], &fault);
  }
  return true;
}

bool folder_open(FindingsFolder *folder, const char *path, FolderMode mode, Error *error) {
  *folder = (FindingsFolder){.path = path, .lock = -1, .damaged = {.arena = &folder->arena}};
  if (*path ? load(folder, mode, error) : error_set(error, "the folder's name is empty"))
    return true;
  folder_close(folder);
  return false;
}

void folder_close(FindingsFolder *folder) {
  if (folder->lock >= 0)
    close(folder->lock);
  json_decref(folder->summary);
  arena_free(&folder->arena);
  *folder = (FindingsFolder){.lock = -1};
}

static bool write_json(Arena *arena, const char *path, const json_t *value, Error *error) {
  Text text = {.arena = arena};
  json_print(&text, value, true);
  return file_replace(path, text_str(&text), 0666, error);
}

// The files that change with a record's history.
static bool write_history(Arena *arena, const char *place, const Record *record, Error *error) {
  Text report = {.arena = arena};
  render_report(&report, record);
  json_t *object = record_to_json(record, RECORD_FILE);
  bool ok = file_replace(join(arena, place, "report.md"), text_str(&report), 0666, error) &&
            write_json(arena, join(arena, place, "finding.json"), object, error);
  json_decref(object);
  return ok;
}

static bool write_case(Arena *arena, const char *place, const Record *record, Error *error) {
  const Finding *finding = &record->finding;
  const struct {
    const char *stem, *extension, *text;
    unsigned mode;
  } files[] = {{"case", finding->extension, finding->reduced, 0666},
               {"original", finding->extension, finding->original, 0666},
               {"test", finding->extension, finding->test, 0666},
               {"repro", "sh", finding->repro, 0777}};
  for (size_t i = 0; i < COUNT_OF(files); i++) {
    const char *path = arena_printf(arena, "%s/%s.%s", place, files[i].stem, files[i].extension);
    if (files[i].text && !file_replace(path, str_of(files[i].text), files[i].mode, error))
      return false;
  }
  return true;
}

// Moves the files of one folder into another. Unless `replace`, only those that it lacks.
static bool move_files(Arena *arena, const char *from, const char *to, bool replace, Error *error) {
  const char **names = NULL;
  size_t count = 0;
  if (!file_list(arena, from, &names, &count, error))
    return false;
  for (size_t i = 0; i < count; i++) {
    const char *target = join(arena, to, names[i]);
    if ((replace || !exists(target)) && rename(join(arena, from, names[i]), target) != 0)
      return error_system(error, "cannot write %s", target);
  }
  return true;
}

// Puts a finished draft in its place in one step, and keeps the files that a user had put there.
// NFS cannot swap folders, so there each file is replaced by itself.
static bool install(Arena *arena, const char *draft, const char *place, Error *error) {
  if (!exists(place))
    return rename(draft, place) == 0 || error_system(error, "cannot write %s", place);
  bool swapped = renameat2(AT_FDCWD, draft, AT_FDCWD, place, RENAME_EXCHANGE) == 0;
  return move_files(arena, draft, place, !swapped, error);
}

// An entry that could not be read may still hold a person's notes, so it is never written over.
static bool set_aside(Arena *arena, FindingsFolder *folder, const char *place, Error *error) {
  size_t *moved = map_find(&folder->damaged, str_of(file_base_name(place)));
  if (!moved || (*moved)++)
    return true;
  const char *aside = join(arena, folder->path, "damaged");
  const char *target =
      arena_printf(arena, "%s/%s-%s", aside, file_base_name(place), record_now(arena));
  return file_make_folder(aside, error) &&
         (rename(place, target) == 0 || error_system(error, "cannot write %s", target));
}

static bool write_record(Arena *arena, FindingsFolder *folder, const Record *record, Error *error) {
  const char *findings = join(arena, folder->path, "findings");
  const char *place = join(arena, findings, record->id);
  if (!set_aside(arena, folder, place, error))
    return false;
  if (!record->case_dirty && exists(place))
    return write_history(arena, place, record, error);
  const char *draft = join(arena, folder->path, ".draft");
  file_remove_tree(draft);
  bool ok = file_make_folder(findings, error) && file_make_folder(draft, error) &&
            write_case(arena, draft, record, error) && write_history(arena, draft, record, error) &&
            file_sync(draft, error) && install(arena, draft, place, error) &&
            file_sync(findings, error);
  file_remove_tree(draft);
  return ok;
}

bool folder_flush(FindingsFolder *folder, Error *error) {
  bool ok = true;
  for (size_t i = 0; i < folder->count && ok; i++) {
    Record *record = folder->records[i];
    if (record->listed_only || !(record->dirty || record->case_dirty))
      continue;
    Arena arena = {0};
    ok = write_record(&arena, folder, record, error);
    arena_free(&arena);
    if (ok)
      record->dirty = record->case_dirty = false;
  }
  return ok;
}

const char *folder_keep_batch(Arena *arena, const FindingsFolder *folder, Str text,
                              const char *extension, Error *error) {
  const char *batches = join(arena, folder->path, "batches");
  const char *path =
      arena_printf(arena, "%s/%s.%s", batches, record_id(arena, text.data), extension);
  bool ok = file_make_folder(batches, error) && is_own(batches, S_IFDIR, error) &&
            file_replace(path, text, 0666, error);
  return ok ? path : NULL;
}

bool folder_set_summary(FindingsFolder *folder, json_t *summary, Error *error) {
  json_decref(folder->summary);
  folder->summary = summary;
  Arena arena = {0};
  bool ok = write_json(&arena, join(&arena, folder->path, "summary.json"), summary, error);
  arena_free(&arena);
  return ok;
}

bool folder_publish(FindingsFolder *folder, Error *error) {
  if (!folder_flush(folder, error))
    return false;
  Arena arena = {0};
  Text page = {.arena = &arena};
  render_page(&page, folder);
  bool ok = file_replace(join(&arena, folder->path, "index.html"), text_str(&page), 0666, error);
  arena_free(&arena);
  return ok;
}
