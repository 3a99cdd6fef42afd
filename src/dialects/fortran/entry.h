// The entries of Flang's runtime for REDUCE, computed by rule from their interface in
// flang/Runtime/reduce.h, and what a module of LLVM IR says of them.
#pragma once

#include "dialects/fortran/call.h"

#define FORTRAN_ENTRY_PREFIX "_FortranA"

typedef struct {
  const char *name;       // without the prefix
  const char *result;     // an LLVM type, or "void"
  const char *extension;  // "signext" or "zeroext" for a narrow result; else ""
  const char *parameters; // LLVM types, separated by ", "
} FortranEntry;

// `partial`: the result is an array.
FortranEntry fortran_entry(Arena *arena, const FortranType *type, bool by_value, bool partial);
FortranEntry fortran_entry_for(Arena *arena, const FortranCall *call);
bool fortran_entry_named(Arena *arena, Str name, FortranEntry *entry);
// "i32 ReduceInteger4Ref(ptr, ..)".
const char *fortran_entry_text(Arena *arena, const FortranEntry *entry);

typedef enum {
  DECLARATION_RIGHT,
  DECLARATION_EXTENSION, // the types are right, and the result is extended the other way
  DECLARATION_WRONG
} FortranDeclarationFit;

typedef struct {
  FortranEntry declared, expected;
  FortranDeclarationFit fit;
} FortranDeclaration;

typedef struct {
  const char *name;
  size_t line; // in the Fortran source, as the call tells the runtime
} FortranSite;

// An entry that the table lacks is only counted.
typedef struct {
  FortranDeclaration *declarations;
  FortranSite *sites;
  size_t declaration_count, site_count, unknown_count;
} FortranUses;

FortranUses fortran_scan_ir(Arena *arena, Str ir);
