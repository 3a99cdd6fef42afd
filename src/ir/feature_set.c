#include "ir/feature_set.h"

enum { USUAL_WEIGHT = 10, FAVOUR = 12, SWARM_ELEMENTS = 5, SWARM_SHAPES = 3 };

Features features_all(Arena *arena, const Dialect *dialect) {
  Features all = {.dialect = dialect};
  for (size_t t = 0; t < dialect->table_count; t++) {
    for (size_t i = 0; i < dialect->tables[t].count; i++) {
      const Op *op = &dialect->tables[t].ops[i];
      unsigned weight = dialect->weigh ? dialect->weigh(op)
                        : op->weight   ? op->weight
                                       : USUAL_WEIGHT;
      if ((op->form || op->build) && weight)
        ARENA_PUSH(arena, all.ops, all.op_count, (OpFeature){op, op->flags, weight});
    }
  }
  for (size_t i = 0; i < dialect->element_count; i++) {
    TypeFeature element = {.weight = dialect->elements[i].weight};
    if (type_from_name(str_of(dialect->elements[i].name), &element.type))
      ARENA_PUSH(arena, all.elements, all.element_count, element);
  }
  for (size_t i = 0; i < dialect->shape_count; i++)
    ARENA_PUSH(arena, all.shapes, all.shape_count,
               (TypeFeature){dialect->shapes[i].shape, dialect->shapes[i].weight});
  return all;
}

Features features_clone(Arena *arena, const Features *features) {
  Features clone = *features;
  clone.ops = arena_copy(arena, features->ops, features->op_count * sizeof(OpFeature));
  clone.elements =
      arena_copy(arena, features->elements, features->element_count * sizeof(TypeFeature));
  clone.shapes = arena_copy(arena, features->shapes, features->shape_count * sizeof(TypeFeature));
  return clone;
}

// A few types get nearly all the weight. The others keep a little, for the ops that need them.
static void swarm_types(TypeFeature *types, size_t count, size_t picks, Choice *choice,
                        Arena *arena) {
  unsigned *weights = ARENA_NEW(arena, unsigned, count);
  for (size_t i = 0; i < count; i++) {
    weights[i] = types[i].weight;
    types[i].weight = MIN(types[i].weight, 1U);
  }
  for (size_t n = 1 + choice_below(choice, picks); n > 0 && count > 0; n--)
    types[choice_weighted(choice, weights, count)].weight += 100;
}

Features features_swarm(Arena *arena, const Features *features, Choice *choice) {
  static const unsigned percents[] = {100, 50, 25, 12};
  Features swarm = features_clone(arena, features);
  unsigned kept = CHOICE_OF(choice, percents);
  for (size_t i = 0; i < swarm.op_count; i++)
    if (choice_percent(choice, kept))
      swarm.ops[i].weight *= 30;
  swarm_types(swarm.elements, swarm.element_count, SWARM_ELEMENTS, choice, arena);
  swarm_types(swarm.shapes, swarm.shape_count, SWARM_SHAPES, choice, arena);
  return swarm;
}

bool features_lists_op(const char *list, const Op *op) {
  if (str_list_has(list, op_family(op)))
    return true;
  size_t prefix = strcspn(op->name, ".") + 1;
  for (const char *star = list; star && (star = strchr(star, '*')); star++)
    if ((size_t)(star - list) >= prefix && strncmp(star - prefix, op->name, prefix) == 0 &&
        (star - prefix == list || *(star - prefix - 1) == ','))
      return true;
  const char *last = strrchr(op->name, '.');
  if (!list || !strstr(list, last ? last + 1 : op->name))
    return false;
  if (str_list_has(list, op->name))
    return true;
  for (const char *dot = strchr(op->name, '.'); dot; dot = strchr(dot + 1, '.'))
    if (str_list_has(list, dot + 1))
      return true;
  return false;
}

bool features_lists_element(Arena *arena, const Dialect *dialect, const char *list, Type type) {
  Text name = {.arena = arena};
  type_print_element(&name, type);
  return str_list_has(list, name.data) || str_list_has(list, type_element_class(type)) ||
         str_list_has(list, dialect_type_name(arena, dialect, type_element(type)));
}

bool features_lists_type(Arena *arena, const Dialect *dialect, const char *list, Type type) {
  return str_list_has(list, type_shape_name(type)) ||
         features_lists_element(arena, dialect, list, type);
}

// Returns how many features the lists name.
static size_t favour(Features *features, const char *ops, const char *types, unsigned factor) {
  Arena scratch = {0};
  size_t named = 0;
  for (size_t i = 0; ops && i < features->op_count; i++) {
    if (features_lists_op(ops, features->ops[i].op)) {
      features->ops[i].weight *= factor;
      named++;
    }
  }
  for (size_t i = 0; types && i < features->element_count + features->shape_count; i++) {
    bool is_element = i < features->element_count;
    TypeFeature *feature =
        is_element ? &features->elements[i] : &features->shapes[i - features->element_count];
    if (is_element ? features_lists_element(&scratch, features->dialect, types, feature->type)
                   : str_list_has(types, type_shape_name(feature->type))) {
      feature->weight = MAX(feature->weight, factor > 1 ? 2U : 0U) * factor;
      named++;
    }
  }
  arena_free(&scratch);
  return named;
}

void features_favour(Features *features, const char *ops, const char *types) {
  favour(features, ops, types, FAVOUR);
}

void features_confine(Arena *arena, Features *features, const char *ops, const char *types) {
  for (size_t i = 0; i < features->op_count; i++)
    features->ops[i].weight *= features_lists_op(ops, features->ops[i].op);
  for (size_t i = 0; i < features->element_count; i++)
    features->elements[i].weight *=
        features_lists_element(arena, features->dialect, types, features->elements[i].type);
  for (size_t i = 0; i < features->shape_count; i++)
    features->shapes[i].weight *= str_list_has(types, type_shape_name(features->shapes[i].type));
}

// An integer of any width may be asked for, not only those that the dialect lists.
static void add_named_ints(Arena *arena, Features *features, const char *types) {
  Str name;
  for (Str rest = str_of(types); str_next(&rest, ',', &name);) {
    Node probe = {.op = &op_argument};
    if (!type_from_name(str_trim(name), &probe.type) || !type_is_int(probe.type) ||
        favour(features, NULL, str_dup(arena, name), 1) > 0 ||
        !features->dialect->verify_node(function_new(arena, features->dialect, "f"), &probe, NULL))
      continue;
    TypeFeature *elements = ARENA_NEW(arena, TypeFeature, features->element_count + 1);
    memcpy(elements, features->elements, features->element_count * sizeof *elements);
    elements[features->element_count++] = (TypeFeature){probe.type, USUAL_WEIGHT};
    features->elements = elements;
  }
}

bool features_want(Arena *arena, Features *features, const char *ops, const char *types,
                   Error *error) {
  add_named_ints(arena, features, types);
  Str name;
  for (Str rest = str_of(ops); str_next(&rest, ',', &name);)
    if (favour(features, str_dup(arena, name), NULL, 1) == 0)
      return error_set(error, "%s generates no op '%.*s'", features->dialect->name, STR_ARG(name));
  for (Str rest = str_of(types); str_next(&rest, ',', &name);)
    if (favour(features, NULL, str_dup(arena, name), 1) == 0)
      return error_set(error, "%s generates no type '%.*s'", features->dialect->name,
                       STR_ARG(name));
  favour(features, ops, types, 4 * FAVOUR);
  features->wanted_ops = ops;
  features->wanted_types = types;
  return true;
}

void features_filter(Arena *arena, Features *features, const CaseFilter *filter) {
  if (!filter_is_set(filter))
    return;
  features->filter = filter;
  for (size_t i = 0; i < features->op_count; i++)
    features->ops[i].weight *= !features_lists_op(filter->exclude_ops, features->ops[i].op);
  for (TypeFeature *element = features->elements;
       element < features->elements + features->element_count; element++) {
    Function *lone = function_new(arena, features->dialect, "f");
    function_add_argument(lone, element->type);
    element->weight *= filter_admits(arena, filter, features->dialect, makeup_of(arena, lone));
  }
}

const OpFeature *features_op(const Features *features, const Op *op) {
  for (size_t i = 0; i < features->op_count; i++)
    if (features->ops[i].op == op)
      return &features->ops[i];
  return NULL;
}

static bool has_element(const Features *features, Type type) {
  for (size_t i = 0; i < features->element_count; i++)
    if (type_same_element(features->elements[i].type, type))
      return true;
  return false;
}

static bool has_shape(const Features *features, Type type) {
  for (size_t i = 0; i < features->shape_count; i++)
    if (type_equal(type_shaped_like(type_element(type), features->shapes[i].type), type))
      return true;
  return false;
}

const char *features_missing_constant(const Features *features, const Function *function) {
  for (size_t i = 0; (features->lacks_splats || features->lacks_poison) && i < function->count;
       i++) {
    const Node *node = &function->nodes[i];
    if (node->op != &op_constant || !node->constant)
      continue;
    if (features->lacks_poison && constant_all(node->constant, LANE_POISON))
      return "poison constants";
    if (features->lacks_splats && !type_is_scalar(node->type) && constant_is_splat(node->constant))
      return "splat constants";
  }
  return NULL;
}

// Seldom needed, and slow to make.
static const Features *all_of(Arena *arena, const Dialect *dialect, Features *all) {
  if (!all->dialect)
    *all = features_all(arena, dialect);
  return all;
}

const char *features_missing(Arena *arena, const Features *features, const Function *function) {
  const Dialect *dialect = features->dialect;
  Features all = {0};
  for (size_t i = 0; i < function->count; i++) {
    const Node *node = &function->nodes[i];
    const OpFeature *feature = features_op(features, node->op);
    if (!feature && (node->op->form || node->op->build) &&
        features_op(all_of(arena, dialect, &all), node->op))
      return node->op->name;
    uint32_t lacking = feature ? node->flags & node->op->flags & ~feature->flags : 0;
    if (lacking)
      return arena_printf(arena, "%s on %s",
                          dialect_flag_name(features->dialect, (unsigned)__builtin_ctz(lacking)),
                          node->op->name);
    if (feature && feature->lacks_rounding && node->rounding >= ROUNDING_STATIC)
      return arena_printf(arena, "rounding modes on %s", node->op->name);
    if (feature && feature->lacks_spelling && node->spelling == features->dialect->other_spelling)
      return arena_printf(arena, "this spelling of %s", node->op->name);
    if (!has_shape(features, node->type) && has_shape(all_of(arena, dialect, &all), node->type))
      return dialect_type_name(arena, features->dialect, node->type);
    if (!type_is_void(node->type) && !has_element(features, node->type) &&
        has_element(all_of(arena, dialect, &all), node->type))
      return dialect_type_name(arena, features->dialect, type_element(node->type));
  }
  return features_missing_constant(features, function);
}
