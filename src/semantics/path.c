#include "semantics/path.h"

enum { FIRST_SHOWN = 60, LAST_SHOWN = 20, TEXT_WIDTH = 56 };

// Its line of the file, or else its place among the ops.
static void print_op(Text *out, const Function *function, Value value) {
  const Node *node = &function->nodes[value];
  Function head = *function;
  head.count = value + 1;
  size_t start = out->size;
  Str rest = node->offset < function->text.size
                 ? str_slice(function->text, node->offset, function->text.size)
                 : (Str){0};
  Str line;
  if (node->offset && str_next(&rest, '\n', &line))
    text_add_str(out, str_trim(line));
  else
    text_printf(out, "op %zu (%s)", function_op_count(&head), node->op->name);
  text_printf(out, "%*s", (int)(TEXT_WIDTH - MIN(out->size - start, (size_t)TEXT_WIDTH)), "");
}

typedef struct {
  const Function *source;
  Path path;
  Value *origins; // for each node of the program, one more than the source's op, or 0
} Walk;

static Walk walk_of(Arena *arena, const Function *function, const Inputs *input) {
  Program program = program_of(arena, function);
  Walk walk = {program.source, .origins = ARENA_NEW(arena, Value, program.code->count)};
  Inputs traced = *input;
  traced.path = &walk.path;
  eval_program(arena, &program, &traced, &arithmetic_own);
  for (Value value = (Value)walk.source->count; value-- > 0;) {
    const Node *node = &walk.source->nodes[value];
    Value place = program.places ? program.places[value] : value;
    if (place != VALUE_NONE && node_is_op(node) && type_is_plain(node->type) &&
        (!(node->op->traits & OP_CONTEXT) || op_is_structural(node->op)))
      walk.origins[place] = value + 1;
  }
  return walk;
}

bool path_any(const Function *function, const Inputs *input,
              bool (*matches)(const Node *node, const Column *value)) {
  Arena arena = {0};
  Walk walk = walk_of(&arena, function, input);
  bool found = false;
  for (size_t i = 0; i < walk.path.count; i++) {
    Value origin = walk.origins[walk.path.nodes[i]];
    found |= origin && matches(&walk.source->nodes[origin - 1], &walk.path.values[i]);
  }
  arena_free(&arena);
  return found;
}

void path_print(Text *out, const Function *function, const Inputs *input, const char *indent) {
  Arena arena = {0};
  Walk walk = walk_of(&arena, function, input);
  size_t total = 0;
  for (size_t i = 0; i < walk.path.count; i++)
    total += walk.origins[walk.path.nodes[i]] != 0;
  for (size_t i = 0, step = 0; i < walk.path.count; i++) {
    Value origin = walk.origins[walk.path.nodes[i]];
    if (!origin)
      continue;
    bool shown = step < FIRST_SHOWN || step + LAST_SHOWN >= total;
    if (step++ == FIRST_SHOWN && !shown)
      text_printf(out, "%s.. %zu more ..\n", indent, total - FIRST_SHOWN - LAST_SHOWN);
    if (!shown)
      continue;
    text_add(out, indent);
    print_op(out, walk.source, origin - 1);
    text_add(out, " -> ");
    column_print_input(out, function_type(walk.source, origin - 1), &walk.path.values[i], 0, true);
    text_add_char(out, '\n');
  }
  arena_free(&arena);
}
