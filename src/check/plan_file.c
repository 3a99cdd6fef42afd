#include "check/plan_file.h"

#include <assert.h>
#include <ctype.h>

#include "check/domain.h"

enum { USUAL_WEIGHT = 10, MAX_WEIGHT = 1000, MAX_ROWS = 1000, MAX_WORDS = 256 };

typedef struct {
  const char *text;
  size_t offset;
} Word;

typedef struct {
  Arena *arena;
  const Source *source;
  Error *error;
  const Domain *heading;
  Word words[MAX_WORDS]; // of one line
  size_t count;
} Reader;

// The words that stand before a line's tool.
typedef struct {
  Word weight, ops, types, opening, declines, host, as, basic, verifies, insists, confined;
} Options;

static bool is_blank(char c) { return c == ' ' || c == '\t' || c == '\r'; }

// What a word processor makes of a space, a quote or a dash.
static bool is_typographic(const char *at) {
  return strncmp(at, "\xC2\xA0", 2) == 0 || strncmp(at, "\xE2\x80", 2) == 0 ||
         strncmp(at, "\xE2\x88\x92", 3) == 0;
}

// Quotes group, as in a shell. Nothing else is special.
static bool read_word(Reader *reader, size_t *at, size_t end) {
  const char *data = reader->source->text.data;
  Text word = {.arena = reader->arena};
  size_t start = *at;
  char quote = 0;
  for (; *at < end && (quote || !is_blank(data[*at])); ++*at) {
    char c = data[*at];
    if (iscntrl((unsigned char)c) && !is_blank(c))
      return error_at(reader->error, *at, "a plan is text, and this is a control character");
    if (!quote && is_typographic(data + *at))
      return error_at(reader->error, *at, "a typographic space, quote or dash; type the plain one");
    if (quote ? c == quote : c == '\'' || c == '"')
      quote = quote ? 0 : c;
    else
      text_add_char(&word, c);
  }
  Str raw = str_slice(reader->source->text, start, *at);
  if (quote)
    return error_at(reader->error, start, "the quote is not closed");
  if (str_is(raw, "\\"))
    return error_at(reader->error, start, "a step stands on one line");
  if (str_is(raw, "%s") || str_is(raw, "&&") || strchr("|<>;", raw.data[0]))
    return error_at(reader->error, start, "a step is one command, without its input and output");
  if (reader->count == MAX_WORDS)
    return error_at(reader->error, start, "a line may have at most %d words", MAX_WORDS);
  reader->words[reader->count++] = (Word){text_string(&word), start};
  return true;
}

static bool read_words(Reader *reader, Str line) {
  const char *data = reader->source->text.data;
  size_t at = (size_t)(line.data - data);
  size_t end = at + str_trim(line).size + (size_t)(str_trim(line).data - line.data);
  const char *stray = memchr(line.data, '\r', end - at);
  if (stray && str_trim(line).size)
    return error_at(reader->error, (size_t)(stray - data),
                    "the lines end in CR alone; save the file with LF or CRLF");
  reader->count = 0;
  while (at < end && data[at] != '#')
    if (is_blank(data[at]))
      at++;
    else if (!read_word(reader, &at, end))
      return false;
  return true;
}

static bool read_heading(Reader *reader) {
  Word word = reader->words[0];
  Str name = str_of(word.text);
  if (reader->count > 1 || !str_ends(name, "]"))
    return error_at(reader->error, word.offset, "a heading is a domain's name, as in [llvm]");
  name = str_slice(name, 1, name.size - 1);
  reader->heading = domain_named(name);
  return reader->heading ||
         error_at(reader->error, word.offset, "unknown domain '%.*s'; the domains are %s",
                  STR_ARG(name), domain_list(reader->arena));
}

// Leaves `*next` on the tool.
static bool read_options(Reader *reader, Options *options, size_t *next) {
  const struct {
    const char *name;
    Word *word;
  } table[] = {
      {"weight=", &options->weight},
      {"ops=", &options->ops},
      {"types=", &options->types},
      {"opening=", &options->opening},
      {"declines=", &options->declines},
      {"host=", &options->host},
      {"as=", &options->as},
      {"basic", &options->basic},
      {"verifies", &options->verifies},
      {"insists", &options->insists},
      {"confined", &options->confined},
  };
  for (*next = 0; *next < reader->count; ++*next) {
    Word word = reader->words[*next];
    size_t length = strcspn(word.text, "=");
    bool has_value = word.text[length];
    Str name = {word.text, length + has_value};
    size_t i = 0;
    while (i < COUNT_OF(table) && !str_is(name, table[i].name))
      i++;
    if (i == COUNT_OF(table) && has_value && word.text[0] != '-' && !memchr(word.text, '/', length))
      return error_at(reader->error, word.offset,
                      "unknown setting '%.*s'; there are weight=, ops=, types=, opening=, "
                      "declines=, host= and as=",
                      STR_ARG(name));
    if (i == COUNT_OF(table))
      return true;
    if (table[i].word->text)
      return error_at(reader->error, word.offset, "'%s' is given twice", table[i].name);
    if (has_value && !word.text[name.size])
      return error_at(reader->error, word.offset, "'%s' needs a value, with no space",
                      table[i].name);
    *table[i].word = (Word){word.text + name.size, word.offset};
  }
  return error_at(reader->error, reader->words[0].offset, "the line names no tool");
}

static bool read_tool(Reader *reader, const Options *options, Word tool, const Domain *chosen,
                      PlanRow *row) {
  const char *as = options->as.text;
  row->domain = reader->heading;
  if (!row->domain)
    row->domain =
        chosen && step_driver(chosen, tool.text, as) ? chosen : domain_of_tool(tool.text, as);
  row->driver = row->domain ? step_driver(row->domain, tool.text, as) : NULL;
  if (!row->driver)
    return error_at(
        reader->error, tool.offset,
        "'%s' is no setting, and no tool of %s%s; name a tool's kind with as=", as ? as : tool.text,
        row->domain ? "the domain " : "any domain", row->domain ? row->domain->name : "");
  row->program = strcmp(tool.text, row->driver->name) == 0 ? NULL : tool.text;
  return true;
}

static const PlanHook *find_hook(const Reader *reader, const Domain *domain, Word word,
                                 bool opens) {
  Text names = {.arena = reader->arena};
  for (const PlanHook *hook = domain->plan_hooks; hook && hook->name; hook++) {
    if (opens ? !hook->opening : !hook->may_decline)
      continue;
    if (strcmp(hook->name, word.text) == 0)
      return hook;
    text_printf(&names, "%s%s", names.size ? ", " : "", hook->name);
  }
  error_at(reader->error, word.offset, "the %s domain has no such %s; it has %s", domain->name,
           opens ? "opening" : "test", names.size ? names.data : "none");
  return NULL;
}

static bool read_hooks(const Reader *reader, const Options *options, PlanRow *row) {
  static const PlanHook none;
  const PlanHook *opening =
      options->opening.text ? find_hook(reader, row->domain, options->opening, true) : &none;
  const PlanHook *declines = opening && options->declines.text
                                 ? find_hook(reader, row->domain, options->declines, false)
                                 : &none;
  if (!opening || !declines)
    return false;
  row->opening = opening->opening;
  row->may_decline = declines->may_decline;
  return true;
}

static bool check_list(const Reader *reader, const Domain *domain, Word list, bool of_ops) {
  if (!list.text)
    return true;
  if (!domain->dialect)
    return error_at(reader->error, list.offset, "a step of %s takes no such list", domain->name);
  Error error = {0};
  ArenaMark mark = arena_mark(reader->arena);
  Features all = features_all(reader->arena, domain->dialect);
  bool known = features_want(reader->arena, &all, of_ops ? list.text : NULL,
                             of_ops ? NULL : list.text, &error);
  arena_rewind(reader->arena, mark);
  return known || error_at(reader->error, list.offset, "%s", error.message);
}

static bool read_row(Reader *reader, const Domain *chosen, PlanRow *row) {
  Options options = {0};
  size_t tool = 0;
  if (!read_options(reader, &options, &tool))
    return false;
  uint64_t weight = USUAL_WEIGHT;
  if (options.weight.text &&
      (!str_to_u64(str_of(options.weight.text), &weight) || weight < 1 || weight > MAX_WEIGHT))
    return error_at(reader->error, options.weight.offset, "a weight is a whole number from 1 to %d",
                    MAX_WEIGHT);
  if (options.confined.text && (!options.ops.text || !options.types.text))
    return error_at(reader->error, options.confined.offset, "'confined' needs ops= and types=");
  if (options.insists.text && !options.ops.text && !options.types.text)
    return error_at(reader->error, options.insists.offset, "'insists' needs ops= or types=");
  const char **arguments = ARENA_NEW(reader->arena, const char *, reader->count - tool);
  for (size_t i = tool + 1; i < reader->count; i++)
    arguments[i - tool - 1] = reader->words[i].text;
  *row = (PlanRow){.arguments = arguments,
                   .line = source_line(reader->source, reader->words[0].offset),
                   .weight = (unsigned)weight,
                   .basic = options.basic.text,
                   .verifies = options.verifies.text,
                   .ops = options.ops.text,
                   .types = options.types.text,
                   .insists = options.insists.text,
                   .confined = options.confined.text,
                   .host = options.host.text};
  return read_tool(reader, &options, reader->words[tool], chosen, row) &&
         read_hooks(reader, &options, row) && check_list(reader, row->domain, options.ops, true) &&
         check_list(reader, row->domain, options.types, false);
}

bool plan_file_read(Arena *arena, const Source *source, const Domain *domain, bool chosen,
                    PlanRows *rows, Error *error) {
  Reader reader = {arena, source, error};
  size_t all = 0;
  *rows = (PlanRows){0};
  Str line;
  for (Str rest = source->text; str_next(&rest, '\n', &line);) {
    if (!read_words(&reader, line))
      return false;
    if (reader.count == 0)
      continue;
    if (reader.words[0].text[0] == '[') {
      if (!read_heading(&reader))
        return false;
      continue;
    }
    PlanRow row;
    if (!read_row(&reader, chosen ? domain : NULL, &row))
      return false;
    if (++all > MAX_ROWS)
      return error_at(error, reader.words[0].offset, "a plan may have at most %d steps", MAX_ROWS);
    row.index = rows->count;
    if (row.domain == domain)
      ARENA_PUSH(arena, rows->items, rows->count, row);
  }
  return all || error_set(error, "the plan holds no step");
}

PlanRows plan_file_built_in(Arena *arena, const Domain *domain) {
  Source source = source_of(arena, domain->name, str_of(domain->plan));
  PlanRows rows;
  bool read = plan_file_read(arena, &source, domain, true, &rows, NULL);
  assert(read && "a built-in plan has a bad line: `arithfuzz doctor --plan FILE` names it");
  for (size_t i = 0; read && i < rows.count; i++)
    rows.items[i].built_in = true;
  return rows;
}

const char *plan_row_label(Arena *arena, const PlanRow *row) {
  Text label = {.arena = arena};
  text_add(&label, row->program ? row->program : row->driver->name);
  for (const char *const *word = row->arguments; *word; word++)
    text_printf(&label, " %s", *word);
  return label.data;
}
