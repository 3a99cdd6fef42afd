#include "cli/output.h"

#include "base/file.h"
#include "findings/record.h"
#include "semantics/path.h"

enum { OUTPUT_LINES = 12 }; // of what a failing tool said

void output_diagnostic(const char *message) {
  fflush(stdout);
  Arena arena = {0};
  fprintf(stderr, "%s\n", text_plain(&arena, str_of(message)));
  arena_free(&arena);
}

bool output_broken(Cli *cli) {
  if (cli->session->broken)
    cli_fail("%s", cli->session->error.message);
  return cli->session->broken;
}

ExitCode output_module(Cli *cli, Str text) {
  const char *path = cli->options->output;
  Error error;
  if (!path || strcmp(path, "-") == 0)
    fwrite(text.data, 1, text.size, stdout);
  else if (!file_write(path, text, 0666, &error))
    return cli_fail("%s", error.message);
  return EXIT_CLEAN;
}

static void print_field(Text *out, const char *name, const char *value) {
  Str line;
  size_t count = 0;
  for (Str rest = str_trim(str_of(value ? value : ""));
       rest.size && str_next(&rest, '\n', &line);) {
    if (count == OUTPUT_LINES)
      line = str_of("..");
    text_printf(out, "  %-9s %.*s\n", count ? "" : name, STR_ARG(line));
    if (count++ == OUTPUT_LINES)
      break;
  }
}

// As the arguments of `arithfuzz eval FILE`.
static const char *witness_arguments(Arena *arena, const Witness *witness) {
  Text text = {.arena = arena};
  if (witness->rounding)
    text_printf(&text, "--rounding %s ", witness->rounding);
  if (witness->vl)
    text_printf(&text, "--vl %u ", witness->vl);
  for (size_t i = 0; i < witness->count; i++) {
    text_add_shell_word(&text, witness->arguments[i]);
    text_add_char(&text, ' ');
  }
  return text_string(&text);
}

static void print_path(Text *out, const char *side, const Function *function, const Inputs *input) {
  if (!function)
    return;
  text_printf(out, "  %s\n", side);
  path_print(out, function, input, "    ");
}

// A stored finding may have the ID that an earlier release gave it.
static const char *id_of(Arena *arena, const Judged *judged) {
  const Finding *finding = judged->checked.finding;
  return judged->record ? judged->record->id
         : finding      ? record_id(arena, finding->signature)
                        : NULL;
}

static void print_standing(Text *out, const Record *record) {
  print_field(out, "status", record_standing(record));
  print_field(out, "cause", record->cause.name);
  print_field(out, "diagnosis", record->cause.diagnosis ? record->cause.diagnosis : record->note);
  print_field(out, "url", record->cause.url);
}

static void explain(Cli *cli, Text *out, const Judged *judged) {
  const Checked *checked = &judged->checked;
  const Result *result = &checked->result;
  if (result->verdict == VERDICT_AGREE)
    return;
  text_printf(out, "%s: ", judged->file);
  if (checked->function)
    text_printf(out, "%s: ", checked->function);
  text_add(out, verdict_names[result->verdict]);
  if (result_diverges(result))
    text_printf(out, ": %s", kind_names[result->kind]);
  else if (result->reason)
    text_printf(out, ": %s", result->reason);
  if (judged->step)
    text_printf(out, " (%s)", judged->step->label);
  text_add_char(out, '\n');
  if (!result_diverges(result))
    return;
  print_field(out, "reason", result->reason);
  if (result->blame != BLAME_REFERENCE)
    print_field(out, "blame", blame_names[result->blame]);
  if (result->witness)
    print_field(out, "witness", witness_arguments(cli->arena, result->witness));
  for (size_t i = 0; result->witness && i < result->witness->choice_count; i++)
    print_field(out, i ? "" : "choices", result->witness->choices[i]);
  print_field(out, "expected", result->expected);
  print_field(out, "observed", result->observed);
  print_field(out, "output", result->output);
  print_field(out, "id", id_of(cli->arena, judged));
  if (judged->record)
    print_standing(out, judged->record);
  if (cli->options->trace && result->input) {
    print_path(out, "before", checked->code, result->input);
    print_path(out, "after", result->after, result->input);
  }
}

void output_explain(Cli *cli, FILE *out, const Judged *judged) {
  Text text = {.arena = cli->arena};
  explain(cli, &text, judged);
  fputs(text_plain(cli->arena, text_str(&text)), out);
}

static json_t *json_verdict(const char *file, const char *function, const char *verdict) {
  return json_pack("{s:o, s:o?, s:s}", "file", json_text(file), "function", json_text(function),
                   "verdict", verdict);
}

static void print_json(json_t *object) {
  json_dumpf(object, stdout, 0);
  putchar('\n');
  json_decref(object);
}

static void print_verdict_json(Arena *arena, const Judged *judged) {
  const Result *result = &judged->checked.result;
  json_t *object =
      json_verdict(judged->file, judged->checked.function, verdict_names[result->verdict]);
  if (result_diverges(result)) {
    json_put_text(object, "kind", kind_names[result->kind]);
    json_put_text(object, "blame", blame_names[result->blame]);
    if (result->witness)
      json_object_set_new(object, "witness", witness_to_json(result->witness));
    json_put_text(object, "expected", result->expected);
    json_put_text(object, "observed", result->observed);
  }
  if (result->verdict == VERDICT_AGREE)
    json_put_text(object, "evidence", evidence_names[result->evidence]);
  json_put_text(object, "reason", result->reason);
  if (judged->step && result->verdict != VERDICT_AGREE)
    json_put_text(object, "step", judged->step->label);
  json_put_text(object, "id", id_of(arena, judged));
  if (judged->record) {
    json_put_text(object, "status", record_standing(judged->record));
    json_put_text(object, "cause", judged->record->cause.name);
    json_put_text(object, "url", judged->record->cause.url);
    json_put_count(object, "priority", finding_priority(judged->checked.finding));
  }
  print_json(object);
}

void output_verdict(Cli *cli, const Judged *judged, Tally *tally) {
  const Result *result = &judged->checked.result;
  tally->counts[result->verdict]++;
  tally->evidence[result->evidence] += result->verdict == VERDICT_AGREE;
  if (cli->options->json)
    print_verdict_json(cli->arena, judged);
  else
    output_explain(cli, stdout, judged);
}

static void print_evidence(const Tally *tally) {
  size_t kinds = 0;
  for (Evidence evidence = EVIDENCE_COUNT - 1; evidence > EVIDENCE_NONE; evidence--)
    if (tally->evidence[evidence])
      printf("%s%zu %s", kinds++ ? ", " : "evidence: ", tally->evidence[evidence],
             evidence_names[evidence]);
  if (kinds)
    putchar('\n');
}

ExitCode output_tally(Cli *cli, const Tally *tally) {
  const size_t *counts = tally->counts;
  if (!cli->options->json)
    print_evidence(tally);
  if (!cli->options->json)
    printf("%zu agree, %zu diverge, %zu disputed, %zu unsupported\n", counts[VERDICT_AGREE],
           counts[VERDICT_DIVERGE], counts[VERDICT_DISPUTED], counts[VERDICT_UNSUPPORTED]);
  if (counts[VERDICT_DIVERGE])
    return EXIT_DIVERGED;
  return counts[VERDICT_UNSUPPORTED] ? EXIT_UNCHECKED : EXIT_CLEAN;
}

void output_validity_json(const char *file, const char *function, const char *verdict,
                          const char *reason) {
  json_t *object = json_verdict(file, function, verdict);
  json_put_text(object, "reason", reason);
  print_json(object);
}
