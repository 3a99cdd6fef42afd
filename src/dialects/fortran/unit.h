// One call as Fortran: a module with the operation, and a program unit that makes the call and
// stops with an error if what it sees is not what the own evaluator computed.
#pragma once

#include "dialects/fortran/evaluate.h"

// As a person would write it, in a main program or in "subroutine check". It prints what it sees.
void fortran_print_lone_unit(Text *out, const FortranCall *call, bool in_main);
// As "subroutine checkN", with N from 1. It needs the module of its type.
void fortran_print_batch_unit(Text *out, const FortranCall *call, size_t number);
// A scalar, or an array constructor.
const char *fortran_literal(Arena *arena, const FortranElement *element,
                            const FortranExtents *shape, const FortranValue *values);
