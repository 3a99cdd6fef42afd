// Where the members of an aggregate lie, by the module's `target datalayout`.
#include "dialects/llvm/parser.h"

// What LangRef assumes for all that a layout does not name.
static const char defaults[] =
    "p:64:64-i1:8-i8:8-i16:16-i32:32-i64:32-f16:16-f32:32-f64:64-f128:128-v64:64-v128:128-a:0";
// A file that names no layout gets its tool's target's, which mostly differs from those in these.
static const char usual[] = "i64:64-i128:128";

enum { MAX_SIZE = INT32_MAX };

// One part of a layout, in bits. For a pointer, `width` is its address space and `bits` its size.
typedef struct {
  char kind;
  uint64_t width, bits;
} Rule;

static uint64_t take_number(Str *text) {
  uint64_t number = 0;
  for (; text->size > 0 && (unsigned)(*text->data - '0') < 10; text->data++, text->size--)
    number = MIN(10 * number + (uint64_t)(*text->data - '0'), (uint64_t)MAX_SIZE);
  return number;
}

static bool next_rule(Str *layout, Rule *rule) {
  if (layout->size == 0)
    return false;
  const char *dash = memchr(layout->data, '-', layout->size);
  size_t size = dash ? (size_t)(dash - layout->data) : layout->size;
  Str part = str_slice(*layout, MIN(size, (size_t)1), size);
  *rule = (Rule){*layout->data, take_number(&part)};
  part = str_slice(part, MIN(part.size, (size_t)1), part.size);
  rule->bits = take_number(&part);
  *layout = str_slice(*layout, size + (dash != NULL), layout->size);
  return true;
}

unsigned ll_layout_traits(const Parser *parser) {
  unsigned traits = 0;
  Str layout = parser->layout;
  for (Rule rule; next_rule(&layout, &rule);) {
    traits |= rule.kind == 'E' ? LAYOUT_BIG_ENDIAN : 0;
    traits |= rule.kind == 'p' && rule.width == 0 && rule.bits != 8 * POINTER_BYTES
                  ? LAYOUT_OTHER_POINTERS
                  : 0;
  }
  return traits;
}

// An integer with no rule of its own takes that of the next wider one, or else the widest's.
static bool is_nearer(Rule rule, Rule best, uint64_t width) {
  if (rule.kind != 'i')
    return rule.width == width;
  return best.width < width ? rule.width >= best.width
                            : rule.width >= width && rule.width <= best.width;
}

// In bytes; 0 if no rule applies.
static size_t ruled_alignment(Str layout, char kind, uint64_t width) {
  Rule best = {0};
  Str texts[] = {str_of(defaults), layout};
  for (size_t i = 0; i < COUNT_OF(texts); i++)
    for (Rule rule; next_rule(&texts[i], &rule);)
      best = rule.kind == kind && is_nearer(rule, best, width) ? rule : best;
  return best.bits / 8;
}

static size_t round_up(size_t size, size_t alignment) {
  return (size + alignment - 1) / alignment * alignment;
}

static size_t alignment_of(Str layout, Type type) {
  const Members *members = type.members;
  if (members) {
    size_t most =
        members->is_array || members->packed ? 1 : MAX(ruled_alignment(layout, 'a', 0), (size_t)1);
    for (size_t i = 0; !members->packed && i < (members->is_array ? 1 : members->count); i++) {
      size_t own = alignment_of(layout, members->types[i]);
      most = MAX(most, own);
    }
    return most;
  }
  if (type_is_pointer(type))
    return POINTER_BYTES;
  char kind = "ifv"[type_is_scalar(type) ? type_is_float(type) : 2];
  size_t alignment = ruled_alignment(layout, kind, type.width * type_lanes(type, 1));
  for (size_t natural = 1; !alignment; natural *= 2)
    alignment = natural >= type_size(type, 1) ? natural : 0;
  return alignment;
}

// Sets the offsets and the size.
static void place(Str layout, Members *members, size_t *offsets) {
  size_t end = 0;
  for (size_t i = 0; i < (members->is_array ? 1 : members->count); i++) {
    size_t alignment = alignment_of(layout, members->types[i]);
    offsets[i] = round_up(end, members->packed ? 1 : alignment);
    end = MIN(offsets[i] + round_up(type_size(members->types[i], 1), alignment), (size_t)MAX_SIZE);
    members->unplaced |= members->types[i].scalable && !type_is_pointer(members->types[i]);
  }
  members->offsets = offsets;
  if (members->is_array)
    offsets[0] = end;
  members->size = members->is_array
                      ? end * MIN(members->count, (size_t)MAX_SIZE)
                      : round_up(end, alignment_of(layout, (Type){.members = members}));
  members->unplaced |= members->size >= MAX_SIZE;
}

static Type placed_type(const Parser *parser, Members members) {
  size_t count = members.is_array ? 1 : members.count;
  members.types = arena_copy(parser->arena, members.types, count * sizeof *members.types);
  place(parser->layout, &members, ARENA_NEW(parser->arena, size_t, count));
  if (!parser->layout.data) {
    Members other = members;
    place(str_of(usual), &other, ARENA_NEW(parser->scratch, size_t, count));
    members.unplaced |= other.size != members.size ||
                        memcmp(other.offsets, members.offsets, count * sizeof(size_t)) != 0;
  }
  return type_aggregate(arena_copy(parser->arena, &members, sizeof members));
}

Type ll_array_type(const Parser *parser, Type element, size_t count) {
  return placed_type(parser, (Members){count, .is_array = true, .types = &element});
}

Type ll_struct_type(const Parser *parser, const Type *types, size_t count, bool packed) {
  return placed_type(parser, (Members){count, .packed = packed, .types = types});
}
