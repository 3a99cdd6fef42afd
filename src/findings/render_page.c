// index.html: page.html, with its style, its script and the folder's data put into it.
#include "base/embed.h"
#include "check/step.h"
#include "findings/render.h"

EMBED(page_html, "src/findings/page/page.html");
EMBED(page_style, "src/findings/page/page.css");
EMBED(page_common, "src/findings/page/common.js");
EMBED(page_run, "src/findings/page/run.js");
EMBED(page_charts, "src/findings/page/charts.js");
EMBED(page_detail, "src/findings/page/detail.js");
EMBED(page_table, "src/findings/page/table.js");

// To paste into a shell in the findings folder.
static const char *pasted_command(Arena *arena, const Record *record) {
  const Finding *finding = &record->finding;
  const char *file = arena_printf(arena, "findings/%s/case.%s", record->id, finding->extension);
  Text text = {.arena = arena};
  if (!finding->run_line) {
    text_add_command(&text, argv_join(arena, finding->command, ARGV(file)));
    return text_string(&text);
  }
  for (const char *at = finding->run_line; *at; at++) {
    if (at[0] != '%' || !at[1] || !strchr("st%", at[1]))
      text_add_char(&text, *at);
    else
      text_add(&text, *++at == 's' ? file : *at == 't' ? "./a.out" : "%");
  }
  return text_string(&text);
}

// Adds what the script cannot work out for itself.
static void add_display(Arena *arena, json_t *object, const Record *record) {
  const Finding *finding = &record->finding;
  json_t *arguments = json_array();
  for (size_t i = 0; finding->witness && i < finding->witness->count; i++) {
    const char *type = finding->witness_types ? finding->witness_types[i] : NULL;
    json_array_append_new(arguments,
                          json_text(render_value(arena, finding->witness->arguments[i], type)));
  }
  json_t *display = json_pack("{soss}", "arguments", arguments, "rule", kind_rules[finding->kind]);
  json_put_text(display, "command", pasted_command(arena, record));
  if (finding->expected)
    json_put_text(display, "expected",
                  render_value(arena, finding->expected, finding->result_type));
  if (finding->observed)
    json_put_text(display, "observed",
                  render_value(arena, finding->observed, finding->result_type));
  json_object_set_new(object, "display", display);
  json_object_del(object, "shapes");
  json_object_del(object, "runs");
}

static void add_data(Text *out, const FindingsFolder *folder) {
  Record **records = NULL;
  size_t count = render_order(out->arena, folder, &records);
  json_t *data = render_json(folder->summary, records, count);
  json_object_del(json_object_get(data, "summary"), "parts");
  for (size_t i = 0; i < count; i++)
    add_display(out->arena, json_array_get(json_object_get(data, "findings"), i), records[i]);
  Text text = {.arena = out->arena};
  json_print(&text, data, false);
  json_decref(data);
  // No "</script" or "<!--" may reach the browser's HTML parser.
  for (size_t i = 0; i < text.size; i++) {
    if (text.data[i] == '<')
      text_add(out, "\\u003c");
    else
      text_add_char(out, text.data[i]);
  }
}

void render_page(Text *out, const FindingsFolder *folder) {
  Str line;
  for (Str rest = str_trim(str_of(page_html)); str_next(&rest, '\n', &line);) {
    if (str_is(line, "@STYLE@"))
      text_add(out, page_style);
    else if (str_is(line, "@SCRIPT@"))
      text_printf(out, "%s%s%s%s%s", page_common, page_run, page_charts, page_detail, page_table);
    else if (str_is(line, "@DATA@"))
      add_data(out, folder);
    else
      text_printf(out, "%.*s\n", STR_ARG(line));
  }
}
