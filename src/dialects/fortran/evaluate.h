// The data that a call's choices stand for, and REDUCE on them (Fortran 2023, 16.9.173).
#pragma once

#include "dialects/fortran/call.h"

enum { FORTRAN_MAX_RANK = 4, FORTRAN_MAX_SIZE = 32 };

// Arrays are in array element order.
typedef struct {
  size_t rank, size;
  size_t extents[FORTRAN_MAX_RANK];
} FortranExtents;

typedef struct {
  FortranExtents extents;
  size_t dim; // from 1; 0 for none
  bool mask[FORTRAN_MAX_SIZE];
} FortranLayout;

typedef struct {
  FortranElement element;
  FortranLayout layout;
  FortranValue array[FORTRAN_MAX_SIZE];
  FortranValue identity;
} FortranOperands;

// Of rank 0 and size 1 for a scalar.
typedef struct {
  FortranExtents extents;
  FortranValue values[FORTRAN_MAX_SIZE];
} FortranResult;

FortranLayout fortran_layout(const FortranCall *call);
// Whether some element of the result is reduced from exactly so many values.
bool fortran_has_sequence(const FortranLayout *layout, size_t length);
FortranOperands fortran_operands(const FortranCall *call);
// From left to right, which ORDERED demands and the other calls cannot tell from any other order.
FortranResult fortran_reduce(const Arithmetic *arithmetic, const FortranOperands *operands);
