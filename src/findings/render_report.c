// report.md.
#include "base/file.h"
#include "findings/render.h"

enum { MAX_OUTPUT_LINES = 80, MAX_LINE = 400 };

const char *const kind_rules[KIND_COUNT] = {
    [KIND_WRONG_VALUE] = "A compiler must keep every result that the program defines.",
    [KIND_MORE_UNDEFINED] =
        "A compiler may not bring poison or undefined behaviour to an input that had none.",
    [KIND_WRONG_EXCEPTIONS] = "A compiler must keep the floating-point exceptions of strict code.",
    [KIND_INVALID_OUTPUT] = "A pass must turn valid input into valid output.",
    [KIND_CRASH] =
        "A tool must end with a result or a diagnostic, and a valid program must not crash.",
    [KIND_HANG] = "A tool must finish a small input in a short time and with little memory.",
    [KIND_ACCEPTS_INVALID] = "A verifier must reject what the specification forbids.",
    [KIND_REJECTS_VALID] = "A tool must accept what the specification allows.",
    [KIND_LINK_FAILURE] = "The code for a valid program must link.",
    [KIND_WRONG_SIGNATURE] = "A call must have the signature with which its callee is defined.",
};

static const char *const blame_remarks[BLAME_COUNT] = {
    [BLAME_OWN] = "The second opinion sides with the tool: this is a fault of arithfuzz, and not "
                  "one to send upstream.",
    [BLAME_LIBRARY] = "The fault is in a runtime library that the code calls, not in the compiler.",
    [BLAME_EMULATOR] = "The fault is in the emulator that ran the code, not in the compiler.",
};

// More backticks than `text` has in a row, so that it cannot end its own quotation.
static const char *fence_for(Arena *arena, const char *text, size_t least) {
  for (const char *at = strchr(text, '`'); at; at = strchr(at + strspn(at, "`"), '`'))
    least = MAX(least, strspn(at, "`") + 1);
  return memset(arena_alloc(arena, least + 1), '`', least);
}

static void add_block(Text *out, const char *language, const char *text, size_t max_lines) {
  text = text_plain(out->arena, str_of(text));
  const char *fence = fence_for(out->arena, text, 3);
  text_printf(out, "\n%s%s\n", fence, language);
  Str rest = str_of(text);
  while (str_ends(rest, "\n"))
    rest.size--;
  Str line;
  for (size_t count = 0; count < max_lines && str_next(&rest, '\n', &line); count++) {
    size_t size = max_lines == SIZE_MAX ? line.size : MIN(line.size, (size_t)MAX_LINE);
    text_add_bytes(out, line.data, size);
    text_add(out, size < line.size ? " [..]\n" : "\n");
  }
  text_printf(out, "%s%s\n", rest.size ? "[..]\n" : "", fence);
}

// In a table's cell, where a bar would end the cell even inside a code span.
static void add_code(Text *out, const char *text) {
  text = render_line(out->arena, text);
  const char *fence = fence_for(out->arena, text, 1);
  const char *pad = fence[1] ? " " : "";
  text_printf(out, "%s%s", fence, pad);
  for (const char *c = text; *c; c++) {
    text_add(out, *c == '|' ? "\\" : "");
    text_add_char(out, *c);
  }
  text_printf(out, "%s%s", pad, fence);
}

// Escapes whatever could start markup, a link or a mention.
static void add_prose(Text *out, const char *text) {
  const char *line = render_line(out->arena, text);
  for (const char *c = line; *c; c++) {
    bool in_word =
        *c == '_' && c > line && c[-1] > '/' && c[-1] != '_' && c[1] > '/' && c[1] != '_';
    if (strchr("\\`*_[]<>&|~#$@", *c) && !in_word)
      text_add_char(out, '\\');
    text_add_char(out, *c);
  }
}

static void add_row(Text *out, const char *name, const char *type, const char *value) {
  if (!value)
    return;
  text_printf(out, "| %s | ", name);
  add_prose(out, type);
  text_add(out, " | ");
  add_code(out, render_value(out->arena, value, type));
  text_add(out, " |\n");
}

static void add_witness(Text *out, const Finding *finding) {
  const Witness *witness = finding->witness;
  if (!witness && !finding->expected && !finding->observed)
    return;
  text_add(out, "\n## Witness\n\n| | type | value |\n|---|---|---|\n");
  for (size_t i = 0; witness && i < witness->count; i++)
    add_row(out, arena_printf(out->arena, "argument %zu", i),
            finding->witness_types ? finding->witness_types[i] : NULL, witness->arguments[i]);
  if (witness)
    add_row(out, "rounding mode", NULL, witness->rounding);
  if (witness && witness->vl)
    add_row(out, "vector length", NULL, arena_printf(out->arena, "%u bits", witness->vl));
  for (size_t i = 0; witness && i < witness->choice_count; i++)
    add_row(out, "choice of the output", NULL, witness->choices[i]);
  add_row(out, "**expected**", finding->result_type, finding->expected);
  add_row(out, "**observed**", finding->result_type, finding->observed);
}

static void add_versions(Text *out, const Record *record, bool fails, const char *lead) {
  size_t count = 0;
  for (size_t i = 0; i < record->trial_count; i++) {
    if (record->trials[i].fails != fails)
      continue;
    text_add(out, count++ ? ", " : lead);
    add_prose(out, record->trials[i].version);
  }
  text_add(out, count ? ". " : "");
}

static void add_history(Text *out, const Record *record) {
  text_add(out, "\n## Versions\n\n");
  add_versions(out, record, true, "It fails with ");
  add_versions(out, record, false, "It passes with ");
  const char *first = record_first_bad(record);
  if (first && first != record->trials[0].version) {
    text_add(out, "Of these, the first bad version is ");
    add_prose(out, first);
    text_add(out, ".\n");
  } else {
    text_add(out, "No older version that takes the case was tried.\n");
  }
}

static const char *language_of(const char *extension) {
  static const char *const names[][2] = {{"ll", "llvm"}, {"f90", "fortran"}};
  for (size_t i = 0; i < COUNT_OF(names); i++)
    if (strcmp(extension, names[i][0]) == 0)
      return names[i][1];
  return extension;
}

// The command on the case's file, as a reader would type it.
static const char *command_line(Arena *arena, const Finding *finding) {
  Text line = {.arena = arena};
  if (!finding->run_line) {
    text_add_command(&line, finding->command);
    text_printf(&line, " case.%s", finding->extension);
  }
  for (const char *c = finding->run_line; c && *c; c++) {
    if (c[0] == '%' && c[1] == 's')
      text_printf(&line, "case.%s", finding->extension);
    else if (c[0] == '%' && c[1] == 't')
      text_add(&line, "./case");
    else
      text_add_char(&line, *c);
    c += c[0] == '%' && c[1] && strchr("st%", c[1]);
  }
  return text_string(&line);
}

// A bare URL, which a tracker makes a link of.
static void add_url(Text *out, const char *url) {
  if (url[strcspn(url, " <>\n\t\x1b")] || !str_starts(str_of(url), "http"))
    add_prose(out, url);
  else
    text_printf(out, "<%s>", url);
}

// A person's diagnosis makes the better title, but not for a case that only may have that cause.
static void add_heading(Text *out, const Record *record) {
  const Cause *cause = &record->cause;
  bool is_diagnosed = cause->diagnosis && !record->variant;
  text_add(out, "# ");
  add_prose(out, is_diagnosed ? cause->diagnosis : record->finding.title);
  text_add(out, "\n");
  if (is_diagnosed) {
    text_add(out, "\nIn this case, ");
    add_prose(out, record->finding.title);
    text_add(out, ".\n");
  }
  if (record->variant) {
    text_add(out, "\nThis is probably a variant of ");
    add_prose(out, cause->name);
    text_add(out, cause->diagnosis ? ": " : "");
    add_prose(out, cause->diagnosis);
    text_add(out, ".\n");
  }
  if (cause->url) {
    text_add(out, "\nUpstream report: ");
    add_url(out, cause->url);
    text_add(out, "\n");
  }
  if (blame_remarks[record->finding.blame])
    text_printf(out, "\n**%s**\n", blame_remarks[record->finding.blame]);
}

static void add_rewrite(Text *out, const Finding *finding, const char *language) {
  if (finding->library_test) {
    text_add(out, "\n## The routine alone\n");
    add_block(out, "c", finding->library_test, SIZE_MAX);
    return;
  }
  text_add(out, "\n## The rewrite\n\n");
  if (finding->rewrite) {
    text_add(out,
             finding->rewrite_before ? "The fault comes in with one step of " : "It fails in ");
    add_code(out, finding->rewrite);
  } else {
    text_add(out, finding->rewrite_before ? "The fault comes in with one step of " : "Pass only: ");
    add_code(out, finding->pass);
  }
  text_add(out, ".\n");
  const char *const sides[][2] = {{"before", finding->rewrite_before},
                                  {"after", finding->rewrite_after}};
  for (size_t i = 0; i < COUNT_OF(sides); i++) {
    if (!sides[i][1])
      continue;
    text_printf(out, "\nWith the pass stopped just %s it:\n", sides[i][0]);
    add_block(out, language, sides[i][1], SIZE_MAX);
  }
}

static void add_rule(Text *out, const Finding *finding) {
  text_add(out, "\n## The rule broken\n\n");
  add_prose(out, finding->rule ? finding->rule : kind_rules[finding->kind]);
  text_add(out, "\n");
  if (finding->trace)
    add_block(out, "text", finding->trace, MAX_OUTPUT_LINES);
  // Any other reason only says again what the kind's rule does.
  bool is_disputed = finding->verdict == VERDICT_DISPUTED;
  if (finding->reason && (is_disputed || finding->blame != BLAME_REFERENCE ||
                          finding->kind == KIND_ACCEPTS_INVALID || finding->kind == KIND_HANG)) {
    text_add(out, is_disputed ? "\nThis case is disputed: " : "\nHere: ");
    add_prose(out, finding->reason);
    text_add(out, "\n");
  }
}

void render_report(Text *out, const Record *record) {
  const Finding *finding = &record->finding;
  const char *language = language_of(finding->extension);
  const char *after_language = str_is(str_of(finding->after_syntax), "asm") ? "asm" : language;
  add_heading(out, record);
  text_printf(out, "\n## Case\n\nAs `case.%s`:\n", finding->extension);
  add_block(out, language, finding->reduced, SIZE_MAX);
  text_add(out, "\n## Command\n\nWith ");
  add_prose(out, finding->tool ? finding->tool : file_base_name(finding->command[0]));
  text_add(out, " ");
  add_prose(out, finding->tool_version);
  text_add(out, ":\n");
  add_block(out, "sh", command_line(out->arena, finding), SIZE_MAX);
  bool has_after = str_trim(str_of(finding->after ? finding->after : "")).size;
  bool has_output = str_trim(str_of(finding->output ? finding->output : "")).size;
  if (has_after || has_output)
    text_add(out, "\n## Output\n");
  if (has_after)
    add_block(out, after_language, finding->after, SIZE_MAX);
  if (has_output)
    add_block(out, "text", finding->output, MAX_OUTPUT_LINES);
  add_witness(out, finding);
  add_rule(out, finding);
  add_rewrite(out, finding, after_language);
  add_history(out, record);
  text_printf(out, "\n---\n\nThe fuzzer arithfuzz found and reduced this case (finding %s).\n",
              record->id);
}
