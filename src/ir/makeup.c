#include "ir/makeup.h"

#include "ir/feature_set.h"
#include "ir/flow.h"

typedef struct {
  Text types, ops;
  const char *exotic;
} Survey;

bool type_is_ordinary(Type type) {
  bool is_scalar = type_is_scalar(type);
  if (!type_is_plain(type))
    return type.element != ELEMENT_OPAQUE;
  if (!is_scalar && type_lanes(type, 1) < 2)
    return false;
  if (type_is_float(type))
    return type.format == FORMAT_F16 || type.format == FORMAT_F32 || type.format == FORMAT_F64;
  return type.width == 1 || type.width == 8 || type.width == 16 || type.width == 32 ||
         type.width == 64;
}

static void add_name(Text *list, const char *name) {
  if (!str_list_has(text_string(list), name))
    text_printf(list, "%s%s", list->size ? "," : "", name);
}

static void add_type(Survey *survey, const Dialect *dialect, Type type) {
  Arena *arena = survey->types.arena;
  const Members *members = type.members;
  for (size_t i = 0; members && i < (members->is_array ? 1 : members->count); i++)
    add_type(survey, dialect, members->types[i]);
  if (!survey->exotic && !type_is_ordinary(type))
    survey->exotic = dialect_type_name(arena, dialect, type);
  if (!type_is_plain(type))
    return;
  Text name = {.arena = arena};
  type_print_element(&name, type);
  add_name(&survey->types, text_string(&name));
  if (!type_is_scalar(type))
    add_name(&survey->types, type_shape_name(type));
}

static void add_function(Survey *survey, const Function *function) {
  for (const Node *node = function->nodes; node < function->nodes + function->count; node++) {
    if (!(node->flags & FLAG_IMMEDIATE))
      add_type(survey, function->dialect, node->type);
    if (node_is_op(node) && node->op != &op_unknown &&
        !(node_is_flow(node) && (node->op->traits & OP_CONTEXT)))
      add_name(&survey->ops, node->op->name);
    for (size_t lane = 0;
         node->op == &op_constant && node->constant && lane < node->constant->lanes; lane++)
      if (!survey->exotic && node->constant->states[lane] == LANE_UNDEF)
        survey->exotic = "undef";
    if (node->symbol && node->symbol->body)
      add_function(survey, node->symbol->body);
  }
}

Makeup makeup_of(Arena *arena, const Function *function) {
  Survey survey = {{.arena = arena}, {.arena = arena}};
  add_function(&survey, function);
  return (Makeup){text_string(&survey.types), text_string(&survey.ops), survey.exotic};
}

static bool lists_type(Arena *arena, const Dialect *dialect, const char *list, const char *name) {
  Type element;
  const char *family = str_dup(arena, (Str){name, strcspn(name, "(")}); // real, of real(4)
  return str_list_has(list, name) || str_list_has(list, family) ||
         (list && dialect && type_from_name(str_of(name), &element) &&
          features_lists_element(arena, dialect, list, element));
}

// Whether the list names any shape, or else any element. If it names none, it leaves them free.
static bool names_any(const char *list, bool shape) {
  Str name;
  for (Str rest = str_of(list); list && str_next(&rest, ',', &name);)
    if (type_is_shape_name(str_trim(name)) == shape)
      return true;
  return false;
}

// A compare gives a boolean whatever it compares, so only_types need not name that.
static bool admits_type(Arena *arena, const CaseFilter *filter, const Dialect *dialect,
                        const char *name) {
  bool is_boolean = strcmp(name, "i1") == 0 || strcmp(name, "bool") == 0;
  bool is_free = is_boolean || !names_any(filter->only_types, type_is_shape_name(str_of(name)));
  return !lists_type(arena, dialect, filter->exclude_types, name) &&
         (is_free || lists_type(arena, dialect, filter->only_types, name));
}

bool filter_admits(Arena *arena, const CaseFilter *filter, const Dialect *dialect, Makeup makeup) {
  bool admits = !(filter->ordinary && makeup.exotic) && (makeup.types || !filter->only_types);
  Str name;
  for (Str rest = str_of(makeup.types); admits && rest.size > 0 && str_next(&rest, ',', &name);)
    admits = admits_type(arena, filter, dialect, str_dup(arena, name));
  for (Str rest = str_of(makeup.ops);
       admits && filter->exclude_ops && rest.size > 0 && str_next(&rest, ',', &name);) {
    const Op *op = dialect ? dialect_op(dialect, name) : NULL;
    admits = !features_lists_op(filter->exclude_ops, op ? op : &(Op){str_dup(arena, name)});
  }
  return admits;
}
