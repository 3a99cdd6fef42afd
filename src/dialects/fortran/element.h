// The types that an array's elements may have: their values, operations and spelling.
#pragma once

#include "base/choice.h"
#include "num/arithmetic.h"

// The types of one family differ in nothing but size or layout.
typedef enum {
  FAMILY_INTEGER,
  FAMILY_UNSIGNED,
  FAMILY_REAL,
  FAMILY_COMPLEX,
  FAMILY_LOGICAL,
  FAMILY_CHARACTER,
  FAMILY_DERIVED,
  FAMILY_ALLOCATING, // derived, with an allocatable component
  FAMILY_C_POINTER,
  FAMILY_IEEE,
  FORTRAN_FAMILY_COUNT
} FortranFamily;

typedef struct {
  const char *name;
  FortranFamily family;
  unsigned kind; // 0 for a derived type
  // The rest is for derived types.
  const char *module;     // the intrinsic module that defines it
  const char *definition; // lines for a module's specification part
  const char *procedures; // and for its procedure part
  // A value, with '1' and '2' for its two numbers; or else the type's values, separated by ';'.
  const char *literal;
  const char *differ; // whether `a` and `b` differ
  bool sealed;        // it cannot be extended
} FortranType;

enum { FORTRAN_TYPE_COUNT = 43, FORTRAN_PARTS = 4 };

// The first of each family is its default kind.
extern const FortranType fortran_types[FORTRAN_TYPE_COUNT];
extern const char *const fortran_family_names[FORTRAN_FAMILY_COUNT];

// Bit N stands for fortran_types[N].
typedef uint64_t FortranTypeSet;

// One part for a number, two for a complex one or a structure, one for each character.
typedef struct {
  FloatBits parts[FORTRAN_PARTS];
} FortranValue;

// All are associative. What the first three mean depends on the family: see fortran_operation.
typedef enum {
  OPERATION_JOIN,
  OPERATION_SELECT,
  OPERATION_MIX,
  OPERATION_FIRST,
  OPERATION_LAST
} FortranOperation;

typedef enum {
  DATA_COUNTING,
  DATA_SMALL,   // sums of these are exact in every kind
  DATA_LARGEST, // of integers only
  DATA_EXTREME  // all the bits of the kind; a sum of reals is rounded
} FortranData;

// A type with its length, and the operation on it.
typedef struct {
  const FortranType *type;
  unsigned length; // of a character
  FortranOperation operation;
} FortranElement;

static inline bool fortran_is_derived(const FortranType *type) { return type->kind == 0; }
// Whether its values can stand in a constant expression.
static inline bool fortran_has_constants(const FortranType *type) {
  return type->family != FAMILY_ALLOCATING && type->family != FAMILY_C_POINTER;
}
// The types that a list such as "logical,real(8),c_ptr" names.
FortranTypeSet fortran_types_named(const char *list);

// No sum of up to 32 values overflows.
FortranValue fortran_draw_value(Choice *choice, const FortranElement *element, FortranData data,
                                size_t position);
FortranValue fortran_apply(const Arithmetic *arithmetic, const FortranElement *element,
                           FortranValue a, FortranValue b);

// The operation, as an expression in `a` and `b`.
const char *fortran_operation(Arena *arena, const FortranElement *element);
// The type as an array constructor names it: "real(8)", "t". `length` replaces that of a character.
const char *fortran_type_spec(Arena *arena, const FortranElement *element, const char *length);
void fortran_print_value(Text *out, const FortranElement *element, FortranValue value);
