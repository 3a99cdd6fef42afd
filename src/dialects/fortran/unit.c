#include "dialects/fortran/unit.h"

#include "dialects/fortran/definition.h"
#include "dialects/fortran/indent.h"

typedef struct {
  Arena *arena;
  const uint8_t *is; // the call's traits
  const FortranOperands *operands;
  const FortranElement *element;
  const FortranExtents *shape;
  const char *suffix; // of global names
  const char *type;   // as a declaration spells it
  bool lone;
  // The parts of the scope that holds the call.
  Text dummies, declarations, statements, inspections;
  Text actuals; // for the dummies that are present
} Printer;

#define FORMAT(printer, ...) arena_printf((printer)->arena, __VA_ARGS__)
#define DECLARE(printer, ...) line(&(printer)->declarations, __VA_ARGS__)
#define EXECUTE(printer, ...) line(&(printer)->statements, __VA_ARGS__)

static const FortranExtents scalar = {.size = 1};

__attribute__((format(printf, 2, 3))) static void line(Text *out, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  text_vprintf(out, format, arguments);
  va_end(arguments);
  text_add_char(out, '\n');
}

static const char *extent_list(Arena *arena, const FortranExtents *shape, size_t from) {
  Text text = {.arena = arena};
  for (size_t i = from; i < shape->rank; i++)
    text_printf(&text, "%s%zu", i ? ", " : "", shape->extents[i]);
  return text_string(&text);
}

// ", :, :", for the dimensions after the first.
static const char *other_colons(const FortranExtents *shape) {
  static const char *const colons[] = {"", ", :", ", :, :", ", :, :, :"};
  return colons[shape->rank - 1];
}

static const char *explicit_shape(Printer *p, const FortranExtents *shape) {
  return shape->rank ? FORMAT(p, "(%s)", extent_list(p->arena, shape, 0)) : "";
}

static const char *deferred_shape(Printer *p, const FortranExtents *shape) {
  return shape->rank ? FORMAT(p, "(:%s)", other_colons(shape)) : "";
}

const char *fortran_literal(Arena *arena, const FortranElement *element,
                            const FortranExtents *shape, const FortranValue *values) {
  Text text = {.arena = arena};
  text_add(&text, shape->rank > 1 ? "reshape([" : shape->rank ? "[" : "");
  if (shape->size == 0)
    text_printf(&text, "%s ::", fortran_type_spec(arena, element, NULL));
  for (size_t i = 0; i < shape->size; i++) {
    text_add(&text, i ? ", " : "");
    fortran_print_value(&text, element, values[i]);
  }
  text_add(&text, shape->rank ? "]" : "");
  if (shape->rank > 1)
    text_printf(&text, ", [%s])", extent_list(arena, shape, 0));
  return text_string(&text);
}

static void show(Printer *p, Text *out, const char *label, const char *variable) {
  const FortranType *type = p->element->type;
  if (p->lone && !fortran_is_derived(type))
    line(out, "print *, '%s', %s", label, variable);
  else if (p->lone && type->family == FAMILY_DERIVED && !strchr(variable, '('))
    line(out, "print *, '%s', %s%%i", label, variable);
}

static void compare(Printer *p, Text *out, const FortranElement *element,
                    const FortranExtents *shape, const char *seen, const char *wanted,
                    const char *complaint) {
  const char *test = fortran_difference(p->arena, element->type, seen, wanted);
  line(out, "if (%s) error stop '%s'", shape->rank ? FORMAT(p, "any(%s)", test) : test, complaint);
}

// `plain`: what is seen is a variable of exactly the element's type.
static void expect(Printer *p, Text *out, const FortranExtents *shape, const char *seen, bool plain,
                   const FortranValue *values, const char *complaint) {
  FortranExtents flat = {1, shape->size, {shape->size}};
  if (plain && shape->rank && !p->lone)
    line(out, "call expect(%zu, %s, %s, '%s')", flat.size, seen,
         fortran_literal(p->arena, p->element, &flat, values), complaint);
  else
    compare(p, out, p->element, shape, seen, fortran_literal(p->arena, p->element, shape, values),
            complaint);
}

static void declare_variable(Printer *p, const char *name, const char *bounds, const char *value) {
  if (fortran_has_constants(p->element->type)) {
    DECLARE(p, "%s :: %s%s = %s", p->type, name, bounds, value);
  } else {
    DECLARE(p, "%s :: %s%s", p->type, name, bounds);
    EXECUTE(p, "%s = %s", name, value);
  }
}

static void add_dummy(Printer *p, const char *name) {
  text_printf(&p->dummies, "%s%s", p->dummies.size ? ", " : "", name);
}

static void add_actual(Printer *p, const char *name, const char *value) {
  text_printf(&p->actuals, "%s%s=%s", p->actuals.size ? ", " : "", name, value);
}

// `value` is NULL for one that is absent.
static const char *optional(Printer *p, const char *type, const char *name, const char *bounds,
                            const char *value) {
  add_dummy(p, name);
  if (value)
    add_actual(p, name, value);
  DECLARE(p, "%s, intent(in), optional :: %s%s", type, name, bounds);
  return name;
}

static bool is_internal(const Printer *p) {
  return p->is[TRAIT_PROCEDURE] == PROCEDURE_INTERNAL ||
         p->is[TRAIT_PROCEDURE] == PROCEDURE_CLOSURE;
}

static void print_operation(Printer *p, Text *out, const char *name, bool interface) {
  static const char *const passing[] = {"intent(in)", "intent(in), target", "value", "value",
                                        "value"};
  static const char *const returning[] = {"", "", ", allocatable", ", pointer"};
  unsigned arguments = p->is[TRAIT_ARGUMENTS];
  unsigned result = p->is[TRAIT_RESULT];
  bool assumed = p->is[TRAIT_LENGTH] == LENGTH_ASSUMED;
  line(out, "pure function %s(a, b) result(r)%s", name,
       p->is[TRAIT_PROCEDURE] == PROCEDURE_BIND_C ? FORMAT(p, " bind(c, name='op%s')", p->suffix)
                                                  : "");
  if (p->is[TRAIT_PROCEDURE] == PROCEDURE_EXTERNAL)
    line(out, "use m%s", p->suffix);
  line(out, "%s, %s :: a, b", fortran_declared(p->arena, p->element, assumed ? "*" : NULL),
       passing[arguments]);
  line(out, "%s%s :: r", fortran_declared(p->arena, p->element, assumed ? "len(a)" : NULL),
       returning[result]);
  if (!interface) {
    const char *value = fortran_operation(p->arena, p->element);
    if (p->is[TRAIT_PROCEDURE] == PROCEDURE_CLOSURE)
      line(out, "if (key /= 5) error stop 'wrong host variable'");
    if (result == RETURNS_POINTER)
      line(out, "allocate (r)");
    if (result == RETURNS_EARLY)
      line(out, "r = %s", fortran_literal(p->arena, p->element, &scalar, &p->operands->identity));
    if (arguments > ARGUMENTS_VALUE) {
      const char *argument = arguments == ARGUMENTS_ASSIGN_FIRST ? "a" : "b";
      line(out, "%s = %s", argument, value);
      value = argument;
    }
    line(out, "r = %s", value);
  }
  line(out, "end function");
}

// Each give_ function declares and defines what one argument needs, and returns it, or NULL.
static const char *give_operation(Printer *p) {
  switch (p->is[TRAIT_PROCEDURE]) {
  case PROCEDURE_CLOSURE:
    DECLARE(p, "integer :: key");
    EXECUTE(p, "key = 5");
    return "op";
  case PROCEDURE_EXTERNAL: {
    const char *name = FORMAT(p, "op%s", p->suffix);
    DECLARE(p, "interface");
    print_operation(p, &p->declarations, name, true);
    DECLARE(p, "end interface");
    return name;
  }
  case PROCEDURE_POINTER:
    DECLARE(p, "procedure(op), pointer :: f");
    EXECUTE(p, "f => op");
    return "f";
  case PROCEDURE_COMPONENT:
    DECLARE(p, "type holder\nprocedure(op), pointer, nopass :: f\nend type\ntype(holder) :: h");
    EXECUTE(p, "h%%f => op");
    return "h%f";
  case PROCEDURE_RETURNED:
    return "pick()";
  case PROCEDURE_DUMMY:
  case PROCEDURE_DUMMY_POINTER:
    add_dummy(p, "f");
    add_actual(p, "f", p->is[TRAIT_PROCEDURE] == PROCEDURE_DUMMY ? "op" : "g");
    DECLARE(p, "procedure(op)%s :: f",
            p->is[TRAIT_PROCEDURE] == PROCEDURE_DUMMY ? "" : ", pointer");
    return "f";
  default:
    return "op";
  }
}

// Every second element along the first dimension, of a variable that is declared here.
static const char *strided(Printer *p, const char *type, const char *name) {
  DECLARE(p, "%s :: %s(%zu%s)", type, name, 2 * p->shape->extents[0],
          extent_list(p->arena, p->shape, 1));
  return FORMAT(p, "%s(::2%s)", name, other_colons(p->shape));
}

// The forms of ARRAY that an assignment defines.
static const char *give_assignable(Printer *p) {
  const char *bounds = explicit_shape(p, p->shape);
  const char *deferred = deferred_shape(p, p->shape);
  size_t extent = p->shape->extents[0];
  switch (p->is[TRAIT_ARRAY]) {
  case ARRAY_STRIDED:
    return strided(p, p->type, "x");
  case ARRAY_REVERSED:
    DECLARE(p, "%s :: x%s", p->type, bounds);
    return FORMAT(p, "x(%zu:1:-1%s)", extent, other_colons(p->shape));
  case ARRAY_POINTER:
    DECLARE(p, "%s, pointer :: x%s", p->type, deferred);
    EXECUTE(p, "x => %s", strided(p, FORMAT(p, "%s, target", p->type), "store"));
    return "x";
  case ARRAY_COMPONENT:
    DECLARE(p, "type record\ninteger(1) :: tag\n%s :: v\nend type\ntype(record) :: x%s", p->type,
            bounds);
    return "x%v";
  case ARRAY_VECTOR_SUBSCRIPT:
    DECLARE(p, "%s :: x%s\ninteger :: i, order(%zu)", p->type, bounds, extent);
    EXECUTE(p, "order = [(i, i = %zu, 1, -1)]", extent);
    return FORMAT(p, "x(order%s)", other_colons(p->shape));
  default:
    DECLARE(p, "%s, allocatable :: x%s",
            p->is[TRAIT_ARRAY] == ARRAY_POLYMORPHIC ? "class(t)" : p->type, deferred);
    return "x";
  }
}

static const char *give_array(Printer *p) {
  const char *value = fortran_literal(p->arena, p->element, p->shape, p->operands->array);
  const char *bounds = explicit_shape(p, p->shape);
  const char *array = "x";
  switch (p->is[TRAIT_ARRAY]) {
  case ARRAY_CONSTRUCTOR:
    return value;
  case ARRAY_CONSTANT:
    DECLARE(p, "%s, parameter :: x%s = %s", p->type, bounds, value);
    return array;
  case ARRAY_BOUNDS:
    bounds =
        FORMAT(p, "(-1:%d%s)", (int)p->shape->extents[0] - 2, extent_list(p->arena, p->shape, 1));
    // fall through
  case ARRAY_VARIABLE:
  case ARRAY_EXPRESSION:
    declare_variable(p, array, bounds, value);
    break;
  case ARRAY_EXTENDED:
    DECLARE(p, "type, extends(t) :: longer\ninteger :: more(100) = 0\nend type");
    DECLARE(p, "type(longer) :: store%s\nclass(t), allocatable :: x%s", bounds,
            deferred_shape(p, p->shape));
    EXECUTE(p, "store%%t = %s\nx = store", value);
    break;
  default:
    array = give_assignable(p);
    EXECUTE(p, "%s = %s", array, value);
  }
  if (p->is[TRAIT_INSPECT]) {
    show(p, &p->inspections, "ARRAY:", array);
    expect(p, &p->inspections, p->shape, array, p->is[TRAIT_ARRAY] < ARRAY_POLYMORPHIC,
           p->operands->array, "ARRAY was changed");
  }
  return p->is[TRAIT_ARRAY] == ARRAY_EXPRESSION ? "(x)" : array;
}

static const char *give_dim(Printer *p) {
  static const char *const types[] = {NULL, "integer", "integer(1)", "integer(8)"};
  size_t dim = p->operands->layout.dim;
  if (p->is[TRAIT_DIM_FORM] == DIM_CONSTANT)
    return dim ? FORMAT(p, "%zu", dim) : NULL;
  DECLARE(p, "%s :: d = %zu", types[p->is[TRAIT_DIM_FORM]], dim);
  return "d";
}

static const char *give_mask_array(Printer *p) {
  unsigned form = p->is[TRAIT_MASK];
  FortranElement logical = {.type =
                                &fortran_types[__builtin_ctzll(fortran_types_named("logical"))]};
  FortranValue bits[FORTRAN_MAX_SIZE] = {0};
  for (size_t i = 0; i < p->shape->size; i++)
    bits[i].parts[0] = p->operands->layout.mask[i];
  const char *value = fortran_literal(p->arena, &logical, p->shape, bits);
  const char *mask = "keep";
  if (form == MASK_PRESENT) {
    optional(p, "logical", mask, deferred_shape(p, p->shape), value);
  } else if (form == MASK_STRIDED) {
    mask = strided(p, "logical", mask);
    EXECUTE(p, "%s = %s", mask, value);
  } else {
    const char *kind = form == MASK_NARROW ? "(1)" : form == MASK_WIDE ? "(8)" : "";
    DECLARE(p, "logical%s :: keep%s = %s", kind, explicit_shape(p, p->shape), value);
  }
  if (p->is[TRAIT_INSPECT])
    compare(p, &p->inspections, &logical, p->shape, mask, value, "MASK was changed");
  return form == MASK_EXPRESSION ? "keep .and. keep" : mask;
}

static const char *give_mask(Printer *p) {
  switch (p->is[TRAIT_MASK]) {
  case MASK_NONE:
    return NULL;
  case MASK_TRUE:
    return ".true.";
  case MASK_FALSE:
    return ".false.";
  case MASK_ABSENT:
    return optional(p, "logical", "keep", deferred_shape(p, p->shape), NULL);
  default:
    return give_mask_array(p);
  }
}

static const char *give_identity(Printer *p) {
  unsigned form = p->is[TRAIT_IDENTITY];
  const char *value = fortran_literal(p->arena, p->element, &scalar, &p->operands->identity);
  if (form >= IDENTITY_PRESENT)
    return optional(p, p->type, "z", "", form == IDENTITY_PRESENT ? value : NULL);
  if (form != IDENTITY_VARIABLE)
    return form == IDENTITY_NONE ? NULL : value;
  declare_variable(p, "z", "", value);
  if (p->is[TRAIT_INSPECT])
    compare(p, &p->inspections, p->element, &scalar, "z", value, "IDENTITY was changed");
  return "z";
}

static const char *give_ordered(Printer *p) {
  static const char *const values[] = {NULL, ".true.", ".false.", "in_order", "in_order"};
  unsigned form = p->is[TRAIT_ORDERED];
  if (form == ORDERED_VARIABLE)
    DECLARE(p, "logical(1) :: in_order = .true.");
  if (form == ORDERED_ABSENT)
    optional(p, "logical", values[form], "", NULL);
  return values[form];
}

// The reference to REDUCE.
static const char *give_arguments(Printer *p) {
  static const struct {
    const char *keyword;
    const char *(*give)(Printer *p);
  } arguments[] = {{"array", give_array}, {"operation", give_operation}, {"dim", give_dim},
                   {"mask", give_mask},   {"identity", give_identity},   {"ordered", give_ordered}};
  unsigned spelling = p->is[TRAIT_SPELLING];
  size_t count = COUNT_OF(arguments);
  size_t positional = spelling == SPELLING_KEYWORDS    ? 2
                      : spelling == SPELLING_POSITIONS ? count
                                                       : 0;
  Text list = {.arena = p->arena};
  for (size_t i = 0; i < count; i++) {
    size_t at = spelling == SPELLING_BACKWARDS ? count - 1 - i : i;
    const char *value = arguments[at].give(p);
    // REDUCE has a form without DIM, so a gap there moves no position.
    if (!value && arguments[at].give != give_dim)
      positional = 0;
    if (!value)
      continue;
    text_add(&list, list.size ? ", " : "");
    if (i >= positional)
      text_printf(&list, "%s=", arguments[at].keyword);
    text_add(&list, value);
  }
  return FORMAT(p, "reduce(%s)", text_string(&list));
}

// A type that holds every value of the element's, and compares equal to it.
static const char *wider(Printer *p) {
  const FortranType *type = p->element->type;
  if (type->family == FAMILY_CHARACTER)
    return fortran_declared(p->arena, p->element, "7");
  return FORMAT(p, "%s(%u)", fortran_family_names[type->family], MAX(type->kind, 8));
}

static void use_result(Printer *p, const char *call) {
  FortranResult result = fortran_reduce(&arithmetic_own, p->operands);
  const FortranExtents *shape = &result.extents;
  unsigned use = p->is[TRAIT_USE];
  if (use == USE_NONE)
    return;
  if (use == USE_ASSOCIATE) {
    EXECUTE(p, "associate (y => %s)", call);
  } else if (use != USE_OPERAND) {
    if (use == USE_ALLOCATE)
      DECLARE(p, "%s, allocatable :: y%s", fortran_declared(p->arena, p->element, ":"),
              deferred_shape(p, shape));
    else
      DECLARE(p, "%s :: y%s", use == USE_WIDEN ? wider(p) : p->type, explicit_shape(p, shape));
    EXECUTE(p, "y = %s", call);
  }
  if (use != USE_OPERAND)
    show(p, &p->statements, "result:", "y");
  if (use >= USE_ALLOCATE && shape->rank)
    EXECUTE(p, "if (any(shape(y) /= [%s])) error stop 'wrong shape'",
            extent_list(p->arena, shape, 0));
  if (use >= USE_ALLOCATE && p->element->type->family == FAMILY_CHARACTER)
    EXECUTE(p, "if (len(y) /= %u) error stop 'wrong length'", p->element->length);
  expect(p, &p->statements, shape, use == USE_OPERAND ? call : "y",
         use != USE_OPERAND && use != USE_WIDEN, result.values, "wrong result");
  if (use == USE_ASSOCIATE)
    EXECUTE(p, "end associate");
}

static void print_module(Printer *p, Text *out) {
  unsigned procedure = p->is[TRAIT_PROCEDURE];
  Text procedures = {.arena = p->arena};
  if (!is_internal(p) && procedure != PROCEDURE_EXTERNAL)
    print_operation(p, &procedures, "op", false);
  if (procedure == PROCEDURE_RETURNED)
    line(&procedures, "function pick() result(f)\nprocedure(op), pointer :: f\nf => op\n"
                      "end function");
  line(out, "module m%s", p->suffix);
  if (p->lone)
    fortran_print_type(out, &procedures, p->element->type);
  else
    line(out, "use type%td", p->element->type - fortran_types);
  fortran_end_module(out, &procedures);
}

// The call and its checks, as the inside of a program unit.
static void print_scope(Printer *p, Text *out) {
  line(out, "use m%s\nimplicit none", p->suffix);
  text_printf(out, "%s%s%s", text_string(&p->declarations), text_string(&p->statements),
              text_string(&p->inspections));
  if (is_internal(p)) {
    line(out, "contains");
    print_operation(p, out, "op", false);
  }
}

// Where the scope has dummy arguments, it is a module procedure, and this calls it.
static void print_caller(Printer *p, Text *out) {
  if (p->actuals.size)
    line(out, "use m%s", p->suffix);
  line(out, "use tests%s", p->suffix);
  if (p->is[TRAIT_PROCEDURE] == PROCEDURE_DUMMY_POINTER)
    line(out, "procedure(op), pointer :: g\ng => op");
  line(out, "call test(%s)", text_string(&p->actuals));
}

static void print_unit(Text *out, const FortranCall *call, size_t number, bool in_main) {
  Arena *arena = out->arena;
  FortranOperands operands = fortran_operands(call);
  Text text = {.arena = arena};
  Printer p = {arena,
               call->traits,
               &operands,
               &operands.element,
               &operands.layout.extents,
               .suffix = number ? arena_printf(arena, "%zu", number) : "",
               .lone = number == 0};
  p.dummies = p.declarations = p.statements = p.actuals = p.inspections = text;
  p.type = fortran_declared(arena, p.element, NULL);
  use_result(&p, give_arguments(&p));

  print_module(&p, &text);
  if (p.is[TRAIT_PROCEDURE] == PROCEDURE_EXTERNAL)
    print_operation(&p, &text, FORMAT(&p, "op%s", p.suffix), false);
  if (p.dummies.size) {
    line(&text, "module tests%s\ncontains\nsubroutine test(%s)", p.suffix, text_string(&p.dummies));
    print_scope(&p, &text);
    line(&text, "end subroutine\nend module");
  }
  line(&text, "%s", in_main ? "program p" : FORMAT(&p, "subroutine check%s()", p.suffix));
  (p.dummies.size ? print_caller : print_scope)(&p, &text);
  line(&text, "end %s", in_main ? "program" : "subroutine");
  if (p.lone && !in_main)
    line(&text, "program p\ncall check()\nend program");
  fortran_indent(out, text_str(&text));
}

void fortran_print_lone_unit(Text *out, const FortranCall *call, bool in_main) {
  print_unit(out, call, 0, in_main);
}

void fortran_print_batch_unit(Text *out, const FortranCall *call, size_t number) {
  print_unit(out, call, number, false);
}
