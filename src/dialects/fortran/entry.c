#include "dialects/fortran/entry.h"

static const char *entry_name(Arena *arena, const FortranType *type, bool by_value, bool partial) {
  static const char *const stems[] = {"ReduceInteger", "ReduceUnsigned", "ReduceReal",
                                      "CppReduceComplex", "ReduceLogical"};
  const char *dim = partial ? "Dim" : "";
  // Characters and structures always travel by address, so one entry serves both conventions.
  if (fortran_is_derived(type))
    return arena_printf(arena, "ReduceDerivedType%s", dim);
  if (type->family == FAMILY_CHARACTER)
    return arena_printf(arena, "Reduce%s%u%s", partial ? "Character" : "Char", type->kind, dim);
  return arena_printf(arena, "%s%u%s%s", stems[type->family], type->kind, dim,
                      by_value ? "Value" : "Ref");
}

FortranEntry fortran_entry(Arena *arena, const FortranType *type, bool by_value, bool partial) {
  // The runtime declares its 16-bit reals as float.
  static const char *const reals[] = {[2] = "float",  [3] = "float",     [4] = "float",
                                      [8] = "double", [10] = "x86_fp80", [16] = "fp128"};
  // ARRAY, OPERATION, source file and line, DIM, MASK, IDENTITY, ORDERED.
  FortranEntry entry = {entry_name(arena, type, by_value, partial), "void", "",
                        "ptr, ptr, ptr, i32, i32, ptr, ptr, i1"};
  if (partial || type->family == FAMILY_COMPLEX || type->family >= FAMILY_CHARACTER) {
    entry.parameters = arena_printf(arena, "ptr, %s", entry.parameters);
  } else if (type->family == FAMILY_REAL) {
    entry.result = reals[type->kind];
  } else {
    unsigned width = type->family == FAMILY_LOGICAL ? 1 : 8 * type->kind;
    entry.result = arena_printf(arena, "i%u", width);
    if (width < 32)
      entry.extension = type->family == FAMILY_INTEGER ? "signext" : "zeroext";
  }
  return entry;
}

FortranEntry fortran_entry_for(Arena *arena, const FortranCall *call) {
  return fortran_entry(arena, fortran_call_type(call),
                       call->traits[TRAIT_ARGUMENTS] >= ARGUMENTS_VALUE,
                       call->traits[TRAIT_DIM] != DIM_NONE && call->traits[TRAIT_RANK] > 0);
}

bool fortran_entry_named(Arena *arena, Str name, FortranEntry *entry) {
  for (size_t i = 0; i < (size_t)FORTRAN_TYPE_COUNT * 4; i++) {
    ArenaMark mark = arena_mark(arena);
    *entry = fortran_entry(arena, &fortran_types[i / 4], i & 1, i & 2);
    if (str_is(name, entry->name))
      return true;
    arena_rewind(arena, mark);
  }
  return false;
}

const char *fortran_entry_text(Arena *arena, const FortranEntry *entry) {
  return arena_printf(arena, "%s%s%s %s(%s)", entry->extension, *entry->extension ? " " : "",
                      entry->result, entry->name, entry->parameters);
}

static Str last_word(Str text) {
  text = str_trim(text);
  size_t at = text.size;
  while (at > 0 && text.data[at - 1] != ' ')
    at--;
  return str_slice(text, at, text.size);
}

// Cuts the next operand off the text after an opening bracket. False after the closing one.
static bool next_operand(Str *rest, Str *operand) {
  int depth = 0;
  for (size_t i = 0; i < rest->size; i++) {
    char c = rest->data[i];
    if (depth == 0 && (c == ',' || c == ')')) {
      *operand = str_trim(str_slice(*rest, 0, i));
      *rest = str_slice(*rest, c == ',' ? i + 1 : rest->size, rest->size);
      return operand->size > 0;
    }
    depth += (c == '(' || c == '{' || c == '[') - (c == ')' || c == '}' || c == ']');
  }
  return false;
}

static FortranDeclaration read_declaration(Arena *arena, Str before, Str operands,
                                           const FortranEntry *expected) {
  Text parameters = {.arena = arena};
  for (Str operand, type; next_operand(&operands, &operand) && str_next(&operand, ' ', &type);)
    text_printf(&parameters, "%s%.*s", parameters.size ? ", " : "", STR_ARG(type));
  Str result = last_word(before);
  FortranEntry declared = {expected->name, str_is(result, "{}") ? "void" : str_dup(arena, result),
                           str_find(before, " signext ")   ? "signext"
                           : str_find(before, " zeroext ") ? "zeroext"
                                                           : "",
                           text_string(&parameters)};
  FortranDeclarationFit fit = DECLARATION_RIGHT;
  if (strcmp(declared.result, expected->result) != 0 ||
      strcmp(declared.parameters, expected->parameters) != 0)
    fit = DECLARATION_WRONG;
  // Some targets extend nothing, and others extend 32 bits too.
  else if (*declared.extension && *expected->extension &&
           strcmp(declared.extension, expected->extension) != 0)
    fit = DECLARATION_EXTENSION;
  return (FortranDeclaration){declared, *expected, fit};
}

// The first i32 of a call; 0 if that is no constant.
static size_t read_line_number(Str operands) {
  uint64_t line = 0;
  for (Str operand; next_operand(&operands, &operand);)
    if (str_starts(operand, "i32 "))
      return str_to_u64(last_word(operand), &line) ? line : 0;
  return 0;
}

FortranUses fortran_scan_ir(Arena *arena, Str ir) {
  FortranUses uses = {0};
  for (Str line; str_next(&ir, '\n', &line);) {
    const char *at = str_find(line, "@" FORTRAN_ENTRY_PREFIX);
    if (!at)
      continue;
    Str before = str_slice(line, 0, (size_t)(at - line.data));
    Str operands = str_slice(line, before.size + strlen("@" FORTRAN_ENTRY_PREFIX), line.size);
    Str name;
    if (!str_next(&operands, '(', &name) ||
        !(str_starts(name, "Reduce") || str_starts(name, "CppReduce")))
      continue;
    FortranEntry entry;
    bool declares = str_starts(line, "declare ");
    if (!fortran_entry_named(arena, name, &entry))
      uses.unknown_count += declares;
    else if (declares)
      ARENA_PUSH(arena, uses.declarations, uses.declaration_count,
                 read_declaration(arena, before, operands, &entry));
    else
      ARENA_PUSH(arena, uses.sites, uses.site_count,
                 (FortranSite){entry.name, read_line_number(operands)});
  }
  return uses;
}
