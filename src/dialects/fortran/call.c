#include "dialects/fortran/call.h"

#include "dialects/fortran/evaluate.h"

enum { MAX_VALUES = 16, MAX_DRAWS = 1000, SEEDS = 256 };

// Programs and findings folders store these names: add to them, and change none.
static const struct {
  const char *name;
  const char *values[MAX_VALUES];
  unsigned weights[MAX_VALUES];
} traits[TRAIT_COUNT] = {
    [TRAIT_TYPE] = {.name = "type"},
    [TRAIT_PROCEDURE] = {"procedure",
                         {"module", "internal", "closure", "external", "pointer", "component",
                          "returned", "dummy", "dummy-pointer", "bind-c"},
                         {46, 8, 8, 10, 8, 5, 5, 2, 2, 2}},
    [TRAIT_ARGUMENTS] = {"arguments",
                         {"reference", "target", "value", "value-second-assigned",
                          "value-first-assigned"},
                         {45, 5, 26, 12, 12}},
    [TRAIT_RESULT] = {"result", {"plain", "early", "allocatable", "pointer"}, {80, 16, 2, 2}},
    [TRAIT_ARRAY] = {"array",
                     {"variable", "strided", "reversed", "bounds", "allocatable", "pointer",
                      "component", "vector-subscript", "expression", "constructor", "constant",
                      "polymorphic", "extended"},
                     {40, 8, 6, 6, 5, 5, 5, 4, 4, 5, 5, 7, 4}},
    [TRAIT_LENGTH] = {"length", {"2", "1", "4", "0", "assumed"}, {4, 2, 2, 1, 2}},
    [TRAIT_RANK] = {"rank", {"1", "2", "3", "4"}, {7, 8, 3, 2}},
    [TRAIT_EXTENTS] = {"extents",
                       {"plain", "varied", "single", "empty", "empty-result"},
                       {3, 14, 1, 1, 2}},
    [TRAIT_DIM] = {"dim", {"none", "first", "last", "second"}, {8, 4, 4, 2}},
    [TRAIT_DIM_FORM] = {"dim-form", {"constant", "variable", "narrow", "wide"}, {7, 1, 1, 1}},
    [TRAIT_MASK] = {"mask",
                    {"none", "array", "narrow", "wide", "expression", "present", "strided", "true",
                     "false", "absent"},
                    {60, 10, 5, 5, 3, 3, 5, 4, 4, 3}},
    [TRAIT_IDENTITY] = {"identity",
                        {"none", "literal", "variable", "present", "absent"},
                        {67, 13, 13, 4, 3}},
    [TRAIT_ORDERED] = {"ordered",
                       {"none", "true", "false", "variable", "absent"},
                       {60, 20, 10, 7, 3}},
    [TRAIT_SPELLING] = {"spelling", {"keywords", "positions", "backwards"}, {6, 3, 1}},
    [TRAIT_USE] = {"use",
                   {"assign", "widen", "operand", "allocate", "associate", "none"},
                   {10, 4, 2, 2, 2}},
    [TRAIT_INSPECT] = {"inspect", {"no", "yes"}, {3, 2}},
    [TRAIT_OPERATION] = {"operation", {"join", "select", "mix", "first", "last"}, {5, 2, 2, 1, 1}},
    [TRAIT_DATA] = {"data", {"counting", "small", "largest", "extreme"}, {1, 4, 1, 5}},
    [TRAIT_SEED] = {.name = "seed"},
};

const char *fortran_trait_name(FortranTrait trait) { return traits[trait].name; }

unsigned fortran_trait_size(FortranTrait trait) {
  if (trait == TRAIT_TYPE || trait == TRAIT_SEED)
    return trait == TRAIT_TYPE ? FORTRAN_TYPE_COUNT : SEEDS;
  unsigned size = 0;
  while (size < MAX_VALUES && traits[trait].values[size])
    size++;
  return size;
}

const char *fortran_value_name(Arena *arena, FortranTrait trait, unsigned value) {
  if (trait == TRAIT_SEED)
    return arena_printf(arena, "%u", value);
  return trait == TRAIT_TYPE ? fortran_types[value].name : traits[trait].values[value];
}

int fortran_trait_named(Str name) {
  for (int trait = 0; trait < TRAIT_COUNT; trait++)
    if (str_is(name, traits[trait].name))
      return trait;
  return -1;
}

int fortran_value_named(FortranTrait trait, Str name) {
  uint64_t seed = 0;
  if (trait == TRAIT_SEED)
    return str_to_u64(name, &seed) && seed < SEEDS ? (int)seed : -1;
  for (int i = 0; trait == TRAIT_TYPE && i < FORTRAN_TYPE_COUNT; i++)
    if (str_is(name, fortran_types[i].name))
      return i;
  return str_index(name, traits[trait].values, MAX_VALUES);
}

void fortran_print_choices(Text *out, const FortranCall *call) {
  for (FortranTrait trait = 0; trait < TRAIT_COUNT; trait++)
    if (call->traits[trait])
      text_printf(out, " %s=%s", traits[trait].name,
                  fortran_value_name(out->arena, trait, call->traits[trait]));
}

bool fortran_parse_choices(Str text, FortranCall *call) {
  *call = (FortranCall){0};
  Str word;
  for (Str rest = str_trim(text); str_next(&rest, ' ', &word);) {
    Str name = word;
    if (!str_next(&word, '=', &name))
      continue;
    int trait = fortran_trait_named(name);
    int value = trait < 0 ? -1 : fortran_value_named(trait, word);
    if (value < 0)
      return false;
    call->traits[trait] = (uint8_t)value;
  }
  *call = fortran_settle(*call);
  return true;
}

static void settle_operation(uint8_t *is, const FortranType *type) {
  bool by_value = is[TRAIT_ARGUMENTS] >= ARGUMENTS_VALUE;
  if (type->family != FAMILY_CHARACTER || (by_value && is[TRAIT_LENGTH] == LENGTH_ASSUMED))
    is[TRAIT_LENGTH] = 0;
  // An operation that writes to its arguments is there to be caught at it.
  if (is[TRAIT_ARGUMENTS] > ARGUMENTS_VALUE)
    is[TRAIT_INSPECT] = 1;
  bool only_picks = type->module || is[TRAIT_LENGTH] == LENGTH_ZERO;
  if ((only_picks || fortran_is_derived(type)) && is[TRAIT_OPERATION] != OPERATION_FIRST &&
      (only_picks || is[TRAIT_OPERATION] != OPERATION_LAST))
    is[TRAIT_OPERATION] = 0;
  bool interoperable = (type->family == FAMILY_INTEGER || type->family == FAMILY_REAL) &&
                       (type->kind == 4 || type->kind == 8) && is[TRAIT_RESULT] <= RETURNS_EARLY;
  if (is[TRAIT_PROCEDURE] == PROCEDURE_BIND_C && !interoperable)
    is[TRAIT_PROCEDURE] = 0;
}

static void settle_array(uint8_t *is, const FortranType *type) {
  if (is[TRAIT_ARRAY] >= ARRAY_POLYMORPHIC && (!fortran_is_derived(type) || type->sealed))
    is[TRAIT_ARRAY] = 0;
  if (is[TRAIT_ARRAY] == ARRAY_CONSTANT && !fortran_has_constants(type))
    is[TRAIT_ARRAY] = ARRAY_CONSTRUCTOR;
  if (is[TRAIT_DIM] == DIM_SECOND && is[TRAIT_RANK] < 2)
    is[TRAIT_DIM] = DIM_LAST;
  if (is[TRAIT_DIM] == DIM_LAST && is[TRAIT_RANK] == 0)
    is[TRAIT_DIM] = DIM_FIRST;
  if (is[TRAIT_EXTENTS] == EXTENTS_EMPTY_RESULT && (!is[TRAIT_DIM] || !is[TRAIT_RANK]))
    is[TRAIT_EXTENTS] = EXTENTS_EMPTY;
  if (is[TRAIT_DIM] == DIM_NONE)
    is[TRAIT_DIM_FORM] = 0;
}

static void settle_data(uint8_t *is, const FortranType *type) {
  if (is[TRAIT_DATA] == DATA_LARGEST && type->family > FAMILY_UNSIGNED)
    is[TRAIT_DATA] = DATA_EXTREME;
  // Where a sum is rounded, only ORDERED fixes its value.
  bool rounds = (type->family == FAMILY_REAL || type->family == FAMILY_COMPLEX) &&
                is[TRAIT_OPERATION] == OPERATION_JOIN && is[TRAIT_ORDERED] != ORDERED_TRUE &&
                is[TRAIT_ORDERED] != ORDERED_VARIABLE;
  if (is[TRAIT_DATA] == DATA_EXTREME && (rounds || fortran_is_derived(type)))
    is[TRAIT_DATA] = DATA_SMALL;
  if (is[TRAIT_USE] == USE_WIDEN && fortran_is_derived(type))
    is[TRAIT_USE] = 0;
}

FortranCall fortran_settle(FortranCall call) {
  uint8_t *is = call.traits;
  const FortranType *type = fortran_call_type(&call);
  settle_operation(is, type);
  settle_array(is, type);
  settle_data(is, type);
  if (is[TRAIT_IDENTITY] == IDENTITY_NONE || is[TRAIT_IDENTITY] == IDENTITY_ABSENT) {
    FortranLayout layout = fortran_layout(&call);
    if (fortran_has_sequence(&layout, 0))
      is[TRAIT_IDENTITY] = IDENTITY_LITERAL;
  }
  return call;
}

FortranCall fortran_call_with(FortranCall call, FortranTrait trait, unsigned value) {
  call.traits[trait] = (uint8_t)value;
  return fortran_settle(call);
}

uint64_t fortran_effective_values(const FortranCall *call, FortranTrait trait) {
  uint64_t set = UINT64_C(1) << call->traits[trait];
  if (trait != TRAIT_EXTENTS)
    return set;
  FortranLayout layout = fortran_layout(call);
  return set | (uint64_t)fortran_has_sequence(&layout, 1) << EXTENTS_SINGLE |
         (uint64_t)fortran_has_sequence(&layout, 0) << EXTENTS_EMPTY;
}

const char *fortran_call_dispute(const FortranCall *call) {
  const FortranType *type = fortran_call_type(call);
  if ((type->family == FAMILY_REAL || type->family == FAMILY_COMPLEX) && type->kind < 4)
    return FORTRAN_HALF_DISPUTE;
  if (call->traits[TRAIT_RESULT] == RETURNS_POINTER)
    return "the standard does not say whether the result of OPERATION may be a pointer";
  if (call->traits[TRAIT_ARRAY] == ARRAY_EXTENDED)
    return "the standard does not say what becomes of an ARRAY whose dynamic type is an extension";
  return NULL;
}

static bool is_wanted(const FortranMenu *menu, const FortranCall *call) {
  uint64_t any = 0;
  for (FortranTrait trait = 0; trait < TRAIT_SEED; trait++) {
    if (menu->wanted[trait] >> call->traits[trait] & 1)
      return true;
    any |= menu->wanted[trait];
  }
  return !any;
}

// A trait's own name stands for all its values but 0.
static bool want_op(FortranMenu *menu, Str op) {
  Str name = op;
  str_next(&op, '=', &name);
  int trait = fortran_trait_named(name);
  if (trait < 0)
    return false;
  int value = fortran_value_named(trait, op);
  uint64_t set = 0;
  for (int i = 0; i < MAX_VALUES; i++)
    if (traits[trait].weights[i] && (op.size ? i == value : i > 0))
      set |= UINT64_C(1) << i;
  menu->wanted[trait] |= set;
  return set != 0;
}

bool fortran_menu(FortranTypeSet available, const char *ops, const char *types, FortranMenu *menu,
                  Error *error) {
  *menu = (FortranMenu){.types = types ? available & fortran_types_named(types) : available};
  if (!menu->types)
    return error_set(error, "no Fortran type here is named by '%s'", types);
  if (!ops || str_list_has(ops, "reduce"))
    return true;
  for (Str rest = str_of(ops), op; str_next(&rest, ',', &op);)
    if (!want_op(menu, op))
      return error_set(error,
                       "a Fortran op is reduce, a choice such as dim, or a choice and its value "
                       "such as mask=strided; not '%.*s'",
                       STR_ARG(op));
  Choice choice = choice_from_seed(0);
  FortranCall call = fortran_draw_call(&choice, menu);
  return is_wanted(menu, &call) ||
         error_set(error, "no call on these Fortran types can have '%s'", ops);
}

// A member of a set that is not empty.
static uint8_t draw_member(Choice *choice, uint64_t set) {
  for (size_t skip = choice_below(choice, (size_t)__builtin_popcountll(set)); skip > 0; skip--)
    set &= set - 1;
  return (uint8_t)__builtin_ctzll(set);
}

static FortranCall draw_traits(Choice *choice, const FortranMenu *menu) {
  FortranCall call = {0};
  call.traits[TRAIT_TYPE] = draw_member(choice, menu->types);
  uint64_t wanted = 0;
  for (FortranTrait trait = TRAIT_TYPE + 1; trait < TRAIT_SEED; trait++) {
    size_t value = choice_weighted(choice, traits[trait].weights, fortran_trait_size(trait));
    call.traits[trait] = menu->omitted[trait] >> value & 1 ? 0 : (uint8_t)value;
    wanted |= (uint64_t)(menu->wanted[trait] != 0) << trait;
  }
  call.traits[TRAIT_SEED] = (uint8_t)choice_bits(choice, 8);
  if (wanted) {
    FortranTrait trait = draw_member(choice, wanted);
    call.traits[trait] = draw_member(choice, menu->wanted[trait]);
  }
  return fortran_settle(call);
}

FortranCall fortran_draw_call(Choice *choice, const FortranMenu *menu) {
  // Settling can take a wanted value away again: only a character has a length.
  FortranCall call = draw_traits(choice, menu);
  for (size_t i = 0; i < MAX_DRAWS && !is_wanted(menu, &call); i++)
    call = draw_traits(choice, menu);
  return call;
}
