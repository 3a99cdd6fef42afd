// One call of REDUCE, as the choices that make it. Each choice is a trait, and its value 0 is the
// plainest. Everything else about the call, its data too, follows from these.
#pragma once

#include "base/error.h"
#include "dialects/fortran/element.h"

typedef enum {
  TRAIT_TYPE, // an index of fortran_types
  TRAIT_PROCEDURE,
  TRAIT_ARGUMENTS,
  TRAIT_RESULT,
  TRAIT_ARRAY,
  TRAIT_LENGTH,
  TRAIT_RANK, // less one
  TRAIT_EXTENTS,
  TRAIT_DIM,
  TRAIT_DIM_FORM,
  TRAIT_MASK,
  TRAIT_IDENTITY,
  TRAIT_ORDERED,
  TRAIT_SPELLING,
  TRAIT_USE,
  // These decide whether a fault shows, and say nothing of its cause.
  TRAIT_INSPECT,
  TRAIT_OPERATION, // a FortranOperation
  TRAIT_DATA,      // a FortranData
  TRAIT_SEED,
  TRAIT_COUNT,
  TRAIT_CAUSAL_COUNT = TRAIT_INSPECT
} FortranTrait;

// How OPERATION is given. A closure is an internal procedure that reads a variable of its host.
enum {
  PROCEDURE_MODULE,
  PROCEDURE_INTERNAL,
  PROCEDURE_CLOSURE,
  PROCEDURE_EXTERNAL,
  PROCEDURE_POINTER,
  PROCEDURE_COMPONENT,
  PROCEDURE_RETURNED,
  PROCEDURE_DUMMY,
  PROCEDURE_DUMMY_POINTER,
  PROCEDURE_BIND_C
};
// Its arguments, and its result. An early result is defined before the arguments are read.
enum {
  ARGUMENTS_REFERENCE,
  ARGUMENTS_TARGET,
  ARGUMENTS_VALUE,
  ARGUMENTS_ASSIGN_SECOND,
  ARGUMENTS_ASSIGN_FIRST
};
enum { RETURNS_PLAIN, RETURNS_EARLY, RETURNS_ALLOCATABLE, RETURNS_POINTER };
enum {
  ARRAY_VARIABLE,
  ARRAY_STRIDED,
  ARRAY_REVERSED,
  ARRAY_BOUNDS,
  ARRAY_ALLOCATABLE,
  ARRAY_POINTER,
  ARRAY_COMPONENT,
  ARRAY_VECTOR_SUBSCRIPT,
  ARRAY_EXPRESSION,
  ARRAY_CONSTRUCTOR,
  ARRAY_CONSTANT,
  ARRAY_POLYMORPHIC,
  ARRAY_EXTENDED
};
enum { LENGTH_TWO, LENGTH_ONE, LENGTH_FOUR, LENGTH_ZERO, LENGTH_ASSUMED };
// "Empty" is a dimension that is reduced; an "empty result" has another one empty.
enum { EXTENTS_PLAIN, EXTENTS_VARIED, EXTENTS_SINGLE, EXTENTS_EMPTY, EXTENTS_EMPTY_RESULT };
enum { DIM_NONE, DIM_FIRST, DIM_LAST, DIM_SECOND };
enum { DIM_CONSTANT, DIM_VARIABLE, DIM_NARROW, DIM_WIDE };
// "Present" and "absent" are optional dummy arguments.
enum {
  MASK_NONE,
  MASK_ARRAY,
  MASK_NARROW,
  MASK_WIDE,
  MASK_EXPRESSION,
  MASK_PRESENT,
  MASK_STRIDED,
  MASK_TRUE,
  MASK_FALSE,
  MASK_ABSENT
};
enum { IDENTITY_NONE, IDENTITY_LITERAL, IDENTITY_VARIABLE, IDENTITY_PRESENT, IDENTITY_ABSENT };
enum { ORDERED_NONE, ORDERED_TRUE, ORDERED_FALSE, ORDERED_VARIABLE, ORDERED_ABSENT };
enum { SPELLING_KEYWORDS, SPELLING_POSITIONS, SPELLING_BACKWARDS };
// "None" defines the arguments and makes no call. Only the reducer chooses it.
enum { USE_ASSIGN, USE_WIDEN, USE_OPERAND, USE_ALLOCATE, USE_ASSOCIATE, USE_NONE };

typedef struct {
  uint8_t traits[TRAIT_COUNT];
} FortranCall;

// What a generator may draw. The arrays hold a set of values for each trait.
typedef struct {
  FortranTypeSet types;          // not empty
  uint64_t wanted[TRAIT_COUNT];  // unless all are empty, each call has one of these
  uint64_t omitted[TRAIT_COUNT]; // drawn only where they are wanted
} FortranMenu;

static inline const FortranType *fortran_call_type(const FortranCall *call) {
  return &fortran_types[call->traits[TRAIT_TYPE]];
}
static inline bool fortran_call_equal(const FortranCall *a, const FortranCall *b) {
  return memcmp(a, b, sizeof *a) == 0;
}

// `ops` and `types` are the lists of --ops and --types, or NULL. An op is "reduce", a trait or
// "trait=value". Fails if they leave nothing.
bool fortran_menu(FortranTypeSet available, const char *ops, const char *types, FortranMenu *menu,
                  Error *error);
FortranCall fortran_draw_call(Choice *choice, const FortranMenu *menu);
// The nearest call that conforms to the standard, with 0 for every trait that does not apply.
FortranCall fortran_settle(FortranCall call);
// The settled call with one trait changed.
FortranCall fortran_call_with(FortranCall call, FortranTrait trait, unsigned value);
// The trait's value, and those that it comes to by way of others, as a set: a mask or DIM can
// leave a single element to reduce, or none.
uint64_t fortran_effective_values(const FortranCall *call, FortranTrait trait);
#define FORTRAN_HALF_DISPUTE "Flang's support for the 16-bit reals is known to be incomplete"
// Why a fault of this call may be no bug; NULL for nearly all.
const char *fortran_call_dispute(const FortranCall *call);

const char *fortran_trait_name(FortranTrait trait);
unsigned fortran_trait_size(FortranTrait trait);
const char *fortran_value_name(Arena *arena, FortranTrait trait, unsigned value);
// Both give -1 for an unknown name.
int fortran_trait_named(Str name);
int fortran_value_named(FortranTrait trait, Str name);

// " type=real(8) dim=last": the traits that are not 0, each after a space.
void fortran_print_choices(Text *out, const FortranCall *call);
bool fortran_parse_choices(Str text, FortranCall *call);
