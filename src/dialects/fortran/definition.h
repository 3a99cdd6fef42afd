// What a program needs in order to use an element type: its definition, and a way to compare.
#pragma once

#include "dialects/fortran/element.h"

// The type as a declaration names it: "real(8)", "type(t)". See fortran_type_spec.
const char *fortran_declared(Arena *arena, const FortranElement *element, const char *length);
// An elemental expression: whether `a` and `b` differ.
const char *fortran_difference(Arena *arena, const FortranType *type, const char *a, const char *b);
// Adds the type's lines to the two parts of a module.
void fortran_print_type(Text *specifications, Text *procedures, const FortranType *type);
void fortran_end_module(Text *out, Text *procedures);
// "module typeN", for fortran_types[N], with a subroutine `expect` that compares arrays. The calls
// of a batch share it, because the compiler spends more on these than on a call.
void fortran_print_type_module(Text *out, const FortranType *type);
