#include "cli/run_focus.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/file.h"
#include "campaign/corpus.h"
#include "findings/render.h"

enum { SHOWN_ROWS = 20, SHOWN_LINES = 12 };

static bool compile(const char *pattern, regex_t *names) {
  int code = regcomp(names, pattern, REG_EXTENDED | REG_NOSUB);
  char message[128];
  if (code != 0) {
    regerror(code, names, message, sizeof message);
    cli_fail("--focus takes a regular expression, not '%s': %s", pattern, message);
  }
  return code == 0;
}

bool run_focus_read(Cli *cli, Patch *patch) {
  const Options *options = cli->options;
  *patch = (Patch){0};
  regex_t names;
  if (options->focus && !compile(options->focus, &names))
    return false;
  if (options->focus)
    regfree(&names);
  Source source;
  Error error;
  if (!options->diff || (source_read(cli->arena, options->diff, &source, &error) &&
                         patch_parse(cli->arena, &source, patch, &error)))
    return true;
  cli_fail("%s", error.message);
  return false;
}

static bool is_test(const PatchedFile *file) {
  const char *dot = strrchr(file->path, '.');
  for (const Domain *const *domain = domains; dot && *domain; domain++)
    if ((*domain)->dialect && strcmp(dot + 1, (*domain)->extension) == 0)
      return true;
  return false;
}

static size_t corpus_size(const DomainPlans *plans) {
  size_t functions = 0;
  for (size_t i = 0; i < plans->count; i++)
    functions += plans->items[i].corpus_count;
  return functions;
}

bool run_focus_add_tests(Cli *cli, const Patch *patch, DomainPlans *plans) {
  size_t before = corpus_size(plans);
  for (const PatchedFile *file = patch->files; file < patch->files + patch->count; file++) {
    if (!is_test(file))
      continue;
    const char *path = patch_locate(cli->arena, file);
    if (!path && file->text)
      path = session_write(cli->session, file_base_name(file->path), str_of(file->text));
    Error error;
    if (!path)
      domain_plans_skip(file->path, NULL, "it is not here; run in the tree that has the patch");
    else if (!corpus_load(cli->session, path, plans->items, plans->count, domain_plans_skip,
                          &(size_t){0}, &error))
      domain_plans_skip(path, NULL, error.message);
  }
  if (cli->options->diff)
    fprintf(stderr, "corpus: %zu functions to mutate from the patch's tests\n",
            corpus_size(plans) - before);
  return !cli->session->broken;
}

bool run_focus_aim(Cli *cli, const Patch *patch, Steering *steering) {
  const Options *options = cli->options;
  regex_t names;
  if (!options->focus && !options->diff)
    return true;
  if (options->focus && !compile(options->focus, &names))
    return false;
  Error error;
  const Focus *focus = steering_focus(steering, cli->session, options->focus ? &names : NULL,
                                      options->diff ? patch : NULL, &error);
  if (options->focus)
    regfree(&names);
  if (cli->session->broken)
    return false;
  if (!focus) {
    cli_fail("%s", error.message);
    return false;
  }
  if (focus->count)
    fprintf(stderr, "focus: %zu blocks\n", focus->count);
  if (focus->count || coverage_binary_count(steering_coverage(steering)) == 0)
    return true;
  if (!options->diff) {
    cli_fail("--focus '%s' matches no function or plugin of the tools; a stripped build names only "
             "the functions that it exports",
             options->focus);
    return false;
  }
  cli_warn("no code of the tools comes from the patch's lines: they need line tables (-g1), and "
           "the patch built in; --focus takes a function's name");
  return true;
}

static void print_rows(Arena *arena, const char *title, const json_t *rows) {
  if (json_array_size(rows))
    printf("  %s:\n", title);
  for (size_t i = 0; i < MIN(json_array_size(rows), (size_t)SHOWN_ROWS); i++) {
    const json_t *row = json_array_get(rows, i);
    const json_t *lines = json_object_get(row, "lines");
    uint64_t blocks = json_get_count(row, "blocks");
    printf("  %6" PRIu64 " block%s of %.100s", blocks, blocks == 1 ? " " : "s",
           render_line(arena, json_get_text(arena, row, "function", "")));
    if (json_array_size(lines))
      printf(", at %s:", render_line(arena, file_base_name(json_get_text(arena, row, "file", ""))));
    for (size_t k = 0; k < MIN(json_array_size(lines), (size_t)SHOWN_LINES); k++)
      printf("%s%" JSON_INTEGER_FORMAT, k ? "," : "", json_integer_value(json_array_get(lines, k)));
    puts(json_array_size(lines) > SHOWN_LINES ? ",.." : "");
  }
  if (json_array_size(rows) > SHOWN_ROWS)
    puts("    and more: see summary.json");
}

void run_focus_print(Cli *cli, const json_t *summary) {
  const json_t *coverage = json_object_get(summary, "coverage");
  const json_t *focus = json_object_get(coverage, "focus");
  if (json_get_count(coverage, "blocks"))
    printf("coverage: %" PRIu64 " of the tools' %" PRIu64 " blocks reached; %" PRIu64
           " new cases kept\n",
           json_get_count(coverage, "reached"), json_get_count(coverage, "blocks"),
           json_get_count(coverage, "kept"));
  if (!focus)
    return;
  printf("focus: %" PRIu64 " of %" PRIu64 " blocks reached, by %s%" PRIu64
         " cases, of which %" PRIu64 " were value-checked\n",
         json_get_count(focus, "reached"), json_get_count(focus, "blocks"),
         json_is_true(json_object_get(focus, "exact")) ? "" : "at least ",
         json_get_count(focus, "cases"), json_get_count(focus, "value_checked"));
  print_rows(cli->arena, "not reached", json_object_get(focus, "not_reached"));
  print_rows(cli->arena, "reached, but seldom by a case that was value-checked",
             json_object_get(focus, "seldom_checked"));
}

ExitCode run_focus_judge(Cli *cli, const json_t *summary) {
  const json_t *focus = json_object_get(json_object_get(summary, "coverage"), "focus");
  if (json_get_count(focus, "reached") && !json_get_count(focus, "value_checked"))
    cli_warn("the focus was reached, but by no case that is known to be value-checked");
  if (!focus || json_get_count(focus, "reached"))
    return EXIT_CLEAN;
  cli_warn("NO CASE REACHED THE FOCUS, so this run says nothing of that code");
  return cli->options->has_min_checked ? EXIT_UNCHECKED : EXIT_CLEAN;
}
