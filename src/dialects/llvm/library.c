// The functions of the C library that passes know by their names.
#include <stdio.h>

#include "dialects/llvm/syntax.h"

// For double. With an 'f' after it, a name is for float.
static const struct {
  const char *function, *op;
} same[] = {{"fmod", "frem"},
            {"fmin", "llvm.minnum"},
            {"fmax", "llvm.maxnum"},
            {"fdim", "fdim"},
            {"fminimum_num", "llvm.minimumnum"},
            {"fmaximum_num", "llvm.maximumnum"}};
// These have an intrinsic of their own name.
static const char *const alike[] = {"sqrt",  "fabs",      "copysign", "floor",     "ceil", "trunc",
                                    "round", "roundeven", "rint",     "nearbyint", "fma",  "ldexp",
                                    "sin",   "cos",       "tan",      "asin",      "acos", "atan",
                                    "atan2", "sinh",      "cosh",     "tanh",      "exp",  "exp2",
                                    "exp10", "log",       "log2",     "log10",     "pow"};

const Op *llvm_library_op(Str name, Type *type) {
  bool is_float = str_ends(name, "f");
  name.size -= is_float;
  *type = type_float(is_float ? FORMAT_F32 : FORMAT_F64);
  for (size_t i = 0; i < COUNT_OF(same); i++)
    if (str_is(name, same[i].function))
      return llvm_op(same[i].op);
  int index = str_index(name, alike, COUNT_OF(alike));
  char intrinsic[32];
  snprintf(intrinsic, sizeof intrinsic, "llvm.%s", index < 0 ? "" : alike[index]);
  return llvm_op(intrinsic);
}

const char *llvm_library_name(Arena *arena, const Node *node) {
  const char *name = NULL;
  for (size_t i = 0; i < COUNT_OF(same); i++)
    name = strcmp(node->op->name, same[i].op) == 0 ? same[i].function : name;
  Str op = str_of(node->op->name);
  if (str_starts(op, "llvm.") &&
      str_index(str_slice(op, strlen("llvm."), op.size), alike, COUNT_OF(alike)) >= 0)
    name = op.data + strlen("llvm.");
  if (name && type_equal(node->type, type_float(FORMAT_F32)))
    return arena_printf(arena, "%sf", name);
  return type_equal(node->type, type_float(FORMAT_F64)) ? name : NULL;
}

// It errs toward yes, since that only makes a function unsupported.
bool llvm_is_library_name(Str name) {
  static const char *const starts[] = {"__",   "_Zn",  "_Zd", "??",  "str", "stp",  "mem", "wcs",
                                       "wmem", "vec_", "ato", "ffs", "fls", "hton", "ntoh"};
  static const char *const parts[] = {"printf", "scanf", "alloc", "put", "jmp"};
  static const char *const names[] = {
      "abort",  "abs",    "acosh",     "asinh",      "atanh",  "bcmp",      "bcopy",   "bzero",
      "cabs",   "cbrt",   "cospi",     "erf",        "erfc",   "exit",      "_Exit",   "expm1",
      "free",   "frexp",  "fwrite",    "hypot",      "ilogb",  "isascii",   "isdigit", "labs",
      "lgamma", "llabs",  "llrint",    "llround",    "log1p",  "logb",      "lrint",   "lround",
      "modf",   "nan",    "nextafter", "nexttoward", "perror", "remainder", "remquo",  "scalbln",
      "scalbn", "sincos", "sinpi",     "tgamma",     "toascii"};
  bool found = false;
  for (size_t i = 0; i < COUNT_OF(starts); i++)
    found |= str_starts(name, starts[i]);
  for (size_t i = 0; i < COUNT_OF(parts); i++)
    found |= str_find(name, parts[i]) != NULL;
  Type type;
  Str stem = str_slice(name, 0, name.size - (str_ends(name, "f") || str_ends(name, "l")));
  return found || llvm_library_op(name, &type) || llvm_library_op(stem, &type) ||
         str_index(name, names, COUNT_OF(names)) >= 0 ||
         str_index(stem, names, COUNT_OF(names)) >= 0;
}
