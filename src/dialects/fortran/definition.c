#include "dialects/fortran/definition.h"

#include "dialects/fortran/indent.h"

const char *fortran_declared(Arena *arena, const FortranElement *element, const char *length) {
  const char *spec = fortran_type_spec(arena, element, length);
  return fortran_is_derived(element->type) ? arena_printf(arena, "type(%s)", spec) : spec;
}

const char *fortran_difference(Arena *arena, const FortranType *type, const char *a,
                               const char *b) {
  if (type->differ)
    return arena_printf(arena, "differ(%s, %s)", a, b);
  return arena_printf(arena, "%s %s %s", a, type->family == FAMILY_LOGICAL ? ".neqv." : "/=", b);
}

void fortran_print_type(Text *specifications, Text *procedures, const FortranType *type) {
  if (type->module)
    text_printf(specifications, "use, intrinsic :: %s\n", type->module);
  text_printf(specifications, "implicit none\n");
  if (type->definition)
    text_printf(specifications, "%s\n", type->definition);
  if (type->procedures)
    text_printf(procedures, "%s\n", type->procedures);
  if (type->differ)
    text_printf(procedures,
                "elemental logical function differ(a, b)\n%s, intent(in) :: a, b\ndiffer = %s\n"
                "end function\n",
                fortran_declared(procedures->arena, &(FortranElement){.type = type}, NULL),
                type->differ);
}

void fortran_end_module(Text *out, Text *procedures) {
  if (procedures->size)
    text_printf(out, "contains\n%s", text_string(procedures));
  text_printf(out, "end module\n");
}

void fortran_print_type_module(Text *out, const FortranType *type) {
  Text text = {.arena = out->arena};
  Text procedures = text;
  text_printf(&text, "module type%td\n", type - fortran_types);
  fortran_print_type(&text, &procedures, type);
  text_printf(
      &procedures,
      "subroutine expect(n, a, b, complaint)\ninteger, value :: n\n%s, intent(in) :: a(n), b(n)\n"
      "character(*), intent(in) :: complaint\nif (any(%s)) error stop complaint\nend subroutine\n",
      fortran_declared(out->arena, &(FortranElement){.type = type}, "*"),
      fortran_difference(out->arena, type, "a", "b"));
  fortran_end_module(&text, &procedures);
  fortran_indent(out, text_str(&text));
}
