#include "triage/outside.h"

#include "base/file.h"
#include "oracles/toolchain.h"
#include "triage/triage.h"

enum { PATIENCE_SECONDS = 300 };

// A reducer starts one program for each candidate. Any end by a signal counts here, since the
// result is checked afterwards.
static const char *test_script(Arena *arena, const Step *step) {
  Text text = {.arena = arena};
  text_add(&text, "#!/bin/sh\nexport LLVM_DISABLE_SYMBOLIZATION=1\n");
  text_add_command(&text, step->argv);
  text_add_char(&text, ' ');
  if (step->domain->load || !step->driver->print_operands)
    text_add(&text, "\"$1\" -o /dev/null");
  else
    step->driver->print_operands(&text, step, "\"$1\"");
  text_printf(&text, " >/dev/null 2>&1\n[ $? %s 128 ]\n",
              step->driver->reducer->wants_failure ? "-le" : "-gt");
  return text_string(&text);
}

static const char *fill_in(Arena *arena, const char *option, const char *folder,
                           const char *extension) {
  const char *mark = strchr(option, '@');
  if (!mark)
    return option;
  return arena_printf(arena, "%.*s%s/%s.%s", (int)(mark - option), option, folder, mark + 1,
                      strcmp(mark, "@TEST") == 0 ? "sh" : extension);
}

static bool run_reducer(Session *session, const Step *step, const char *folder, Source *source) {
  Arena *arena = session->arena;
  const OutsideReducer *reducer = step->driver->reducer;
  const char *extension = step->domain->extension;
  const char *program = toolchain_sibling(arena, step->argv[0], step->driver->name, reducer->tool);
  if (!program || (step->domain->load && !step->domain->load(session, step, source, NULL)) ||
      !file_write(fill_in(arena, "@IN", folder, extension), source->text, 0600, NULL) ||
      !file_write(fill_in(arena, "@TEST", folder, extension), str_of(test_script(arena, step)),
                  0700, NULL))
    return false;
  const char **argv = NULL;
  size_t count = 0;
  ARENA_PUSH(arena, argv, count, program);
  for (const char *const *option = reducer->options; *option; option++)
    ARENA_PUSH(arena, argv, count, fill_in(arena, *option, folder, extension));
  ARENA_PUSH(arena, argv, count, NULL);
  Reply reply = process_run(session, &(Command){argv, .timeout = PATIENCE_SECONDS});
  Str text;
  if (!reply_ok(&reply) ||
      !file_read(arena, fill_in(arena, "@OUT", folder, extension), SOURCE_MAX_SIZE, &text, NULL) ||
      (step->domain->show && !step->domain->show(session, step, &text, NULL)))
    return false;
  *source = source_of(arena, source->name, text);
  return true;
}

void outside_reduce(Session *session, const Step *step, Checked *checked) {
  Arena *arena = session->arena;
  const Finding *whole = checked->finding;
  if (!whole || whole->kind != KIND_CRASH || whole->witness || !step->driver->reducer)
    return;
  const char *folder = arena_printf(arena, "%s/reducer", session->folder);
  Source source =
      source_of(arena, arena_printf(arena, "case.%s", whole->extension), str_of(whole->reduced));
  Report report = {0};
  if (file_make_folder(folder, NULL) && run_reducer(session, step, folder, &source))
    step->domain->check(session, step, &source, true, &report);
  file_remove_tree(folder);
  for (const Checked *item = report.items; item != report.items + report.count; item++) {
    if (!item->finding || !shrink_same(&checked->result, &item->result))
      continue;
    Finding *small = arena_copy(arena, item->finding, sizeof *small);
    small->original = whole->original;
    checked->finding = small;
    checked->unreduced = NULL;
    return;
  }
}
