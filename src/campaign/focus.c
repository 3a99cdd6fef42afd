#include "campaign/focus.h"

#include <stdlib.h>

#include "base/file.h"

enum {
  MAX_LISTED = 500, // rows of each list in the summary
  FEW_CHECKED = 10,
};

typedef struct {
  Arena *arena;
  const Coverage *coverage;
  const CoveredBinary *binary;
  Focus *focus;
} Finder;

static bool matches(const regex_t *names, const char *name) {
  return names && regexec(names, name, 0, NULL, 0) == 0;
}

// Adds each block that holds some of the range.
static void add_range(const Finder *finder, CodeRange range) {
  const CoveredBinary *binary = finder->binary;
  Focus *focus = finder->focus;
  uint64_t into = range.begin - binary->segment.address;
  if (into >= binary->segment.size)
    return;
  uint32_t place = binary->first + (uint32_t)into;
  uint32_t end =
      binary->first + (uint32_t)MIN(into + (range.end - range.begin), binary->segment.size);
  while (range.line && place > binary->first && !coverage_is_block(finder->coverage, place))
    place--;
  const char *file = range.line ? arena_strdup(finder->arena, range.name) : NULL;
  for (; place < end && focus->count <= BOARD_WATCHED; place++)
    if (coverage_is_block(finder->coverage, place))
      ARENA_PUSH(finder->arena, focus->blocks, focus->count,
                 (FocusBlock){place, .file = file, .line = range.line});
}

static void add_patch(const Finder *finder, Session *session, const Patch *patch) {
  const char **names = ARENA_NEW(session->arena, const char *, patch->count + 1);
  for (size_t i = 0; i < patch->count; i++)
    names[i] = file_base_name(patch->files[i].path);
  CodeRanges lines = coverage_lines(session, finder->binary, names, NULL, 0);
  for (const CodeRange *line = lines.items; line < lines.items + lines.count; line++)
    for (const PatchedFile *file = patch->files; file < patch->files + patch->count; file++)
      if (patch_changes(file, line->line) && patch_names(file, line->name))
        add_range(finder, *line);
}

static int compare_blocks(const void *left, const void *right) {
  const FocusBlock *a = left;
  const FocusBlock *b = right;
  if (a->place != b->place)
    return a->place < b->place ? -1 : 1;
  return (a->line < b->line) - (a->line > b->line);
}

static void drop_repeats(Focus *focus, size_t first) {
  qsort(focus->blocks + first, focus->count - first, sizeof *focus->blocks, compare_blocks);
  size_t kept = first + 1;
  for (size_t i = kept; i < focus->count; i++)
    if (focus->blocks[i].place != focus->blocks[kept - 1].place)
      focus->blocks[kept++] = focus->blocks[i];
  focus->count = kept;
}

// Gives the blocks in each range its function, or its line, unless they have one.
static void label(const Finder *finder, FocusBlock *blocks, const uint64_t *addresses, size_t count,
                  CodeRanges ranges) {
  for (const CodeRange *range = ranges.items; range < ranges.items + ranges.count; range++) {
    size_t low = 0;
    for (size_t high = count; low < high;) {
      size_t middle = (low + high) / 2;
      if (addresses[middle] < range->begin)
        low = middle + 1;
      else
        high = middle;
    }
    const char *name = NULL;
    for (size_t i = low; i < count && addresses[i] < range->end; i++) {
      name = name ? name : arena_strdup(finder->arena, range->name);
      if (!range->line) {
        blocks[i].function = name;
      } else if (!blocks[i].file) {
        blocks[i].file = name;
        blocks[i].line = range->line;
      }
    }
  }
}

static void add_binary(const Finder *finder, Session *session, const regex_t *names,
                       const Patch *patch) {
  const CoveredBinary *binary = finder->binary;
  Focus *focus = finder->focus;
  size_t first = focus->count;
  const char *name = file_base_name(binary->path);
  bool whole = binary->as == LOADED_PLUGIN && matches(names, name);
  CodeRanges functions = coverage_functions(session, binary);
  if (whole)
    add_range(finder,
              (CodeRange){binary->segment.address, binary->segment.address + binary->segment.size});
  for (size_t i = 0; i < functions.count && !whole; i++)
    if (matches(names, functions.items[i].name))
      add_range(finder, functions.items[i]);
  if (patch)
    add_patch(finder, session, patch);
  if (focus->count == first || focus->count > BOARD_WATCHED)
    return;
  drop_repeats(focus, first);
  FocusBlock *blocks = focus->blocks + first;
  size_t count = focus->count - first;
  uint64_t *addresses = ARENA_NEW(session->arena, uint64_t, count);
  for (size_t i = 0; i < count; i++) {
    addresses[i] = coverage_address(binary, blocks[i].place);
    blocks[i].function = name;
  }
  label(finder, blocks, addresses, count, functions);
  if (names)
    label(finder, blocks, addresses, count,
          coverage_lines(session, binary, NULL, addresses, count));
}

bool focus_find(Arena *arena, Session *session, const Coverage *coverage, const regex_t *names,
                const Patch *patch, Focus *focus, Error *error) {
  *focus = (Focus){0};
  for (size_t i = 0; i < coverage_binary_count(coverage); i++) {
    ArenaMark mark = arena_mark(session->arena);
    add_binary(&(Finder){arena, coverage, coverage_binary(coverage, i), focus}, session, names,
               patch);
    arena_rewind(session->arena, mark);
  }
  if (focus->count > BOARD_WATCHED)
    return error_set(error, "the focus has more than the limit of %d blocks", BOARD_WATCHED);
  focus->places = ARENA_NEW(arena, uint32_t, focus->count);
  for (size_t i = 0; i < focus->count; i++)
    focus->places[i] = focus->blocks[i].place;
  return true;
}

static int compare_to_block(const void *place, const void *block) {
  uint32_t other = ((const FocusBlock *)block)->place;
  return (*(const uint32_t *)place > other) - (*(const uint32_t *)place < other);
}

FocusBlock *focus_block(const Focus *focus, uint32_t place) {
  return focus->count
             ? bsearch(&place, focus->blocks, focus->count, sizeof *focus->blocks, compare_to_block)
             : NULL;
}

static int compare_sources(const void *left, const void *right) {
  const FocusBlock *a = left;
  const FocusBlock *b = right;
  int order = string_order(a->function, b->function);
  order = order ? order : string_order(a->file, b->file);
  return order ? order : (a->line > b->line) - (a->line < b->line);
}

// The blocks of one function that come from one file.
typedef struct {
  const FocusBlock *blocks;
  size_t count;
} Row;

// Code from a header, or from nowhere, is mostly that of libraries.
static bool is_own_code(const Row *row) {
  const char *dot = row->blocks->file ? strrchr(file_base_name(row->blocks->file), '.') : NULL;
  return dot && dot[1] == 'c';
}

static int compare_rows(const void *left, const void *right) {
  const Row *a = left;
  const Row *b = right;
  if (is_own_code(a) != is_own_code(b))
    return is_own_code(a) ? -1 : 1;
  return a->count != b->count ? (a->count < b->count) - (a->count > b->count)
                              : compare_sources(a->blocks, b->blocks);
}

static json_t *row_json(Row row) {
  json_t *lines = json_array();
  for (size_t i = 0; i < row.count && row.blocks->file; i++)
    if (i == 0 || row.blocks[i].line != row.blocks[i - 1].line)
      json_array_append_new(lines, json_integer(row.blocks[i].line));
  json_t *json = json_pack("{soso}", "function", json_text(row.blocks->function), "lines", lines);
  json_put_text(json, "file", row.blocks->file);
  json_put_count(json, "blocks", row.count);
  return json;
}

static json_t *list_blocks(Arena *arena, FocusBlock *blocks, size_t count) {
  qsort(blocks, count, sizeof *blocks, compare_sources);
  Row *rows = ARENA_NEW(arena, Row, count);
  size_t row_count = 0;
  for (const FocusBlock *block = blocks; block < blocks + count; block++) {
    if (block == blocks || string_order(block->function, block[-1].function) ||
        string_order(block->file, block[-1].file))
      rows[row_count++].blocks = block;
    rows[row_count - 1].count++;
  }
  qsort(rows, row_count, sizeof *rows, compare_rows);
  json_t *json = json_array();
  for (size_t i = 0; i < MIN(row_count, (size_t)MAX_LISTED); i++)
    json_array_append_new(json, row_json(rows[i]));
  return json;
}

json_t *focus_json(const Focus *focus, const Coverage *coverage) {
  Arena arena = {0};
  FocusBlock *missed = ARENA_NEW(&arena, FocusBlock, focus->count);
  FocusBlock *rare = ARENA_NEW(&arena, FocusBlock, focus->count);
  size_t missed_count = 0;
  size_t rare_count = 0;
  bool exact = true;
  for (const FocusBlock *block = focus->blocks; block < focus->blocks + focus->count; block++) {
    exact &= !block->undercounts;
    if (!coverage_is_reached(coverage, block->place))
      missed[missed_count++] = *block;
    else if (!block->undercounts && block->checked < FEW_CHECKED)
      rare[rare_count++] = *block;
  }
  json_t *json = json_object();
  json_put_count(json, "blocks", focus->count);
  json_put_count(json, "reached", focus->count - missed_count);
  json_put_count(json, "cases", focus->cases);
  json_put_count(json, "value_checked", focus->checked);
  json_object_set_new(json, "exact", json_boolean(exact));
  json_object_set_new(json, "not_reached", list_blocks(&arena, missed, missed_count));
  json_object_set_new(json, "seldom_checked", list_blocks(&arena, rare, rare_count));
  arena_free(&arena);
  return json;
}
