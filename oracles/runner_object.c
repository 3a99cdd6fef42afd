#include "oracles/runner_object.h"

#include <elf.h>

typedef struct {
  Arena *arena;
  Str bytes;
  Elf64_Ehdr header;
  Str symbols, strings;
  ObjectFile *file;
} Reader;

// Copies item `index` of a table; false past its end.
static bool item(Str table, size_t index, void *out, size_t size) {
  if (index >= table.size / size)
    return false;
  memcpy(out, table.data + index * size, size);
  return true;
}

// Empty if it is not all inside the file.
static Str part(const Reader *reader, uint64_t offset, uint64_t size) {
  Str bytes = reader->bytes;
  return offset <= bytes.size && size <= bytes.size - offset ? (Str){bytes.data + offset, size}
                                                             : str_of("");
}

static bool section(const Reader *reader, size_t index, Elf64_Shdr *out) {
  Str table = part(reader, reader->header.e_shoff, reader->header.e_shnum * sizeof *out);
  return item(table, index, out, sizeof *out);
}

static const char *symbol_name(const Reader *reader, const Elf64_Sym *symbol) {
  return symbol->st_name < reader->strings.size ? reader->strings.data + symbol->st_name : "";
}

static bool find_symbol_table(Reader *reader) {
  Elf64_Shdr table;
  Elf64_Shdr strings;
  for (size_t i = 0; section(reader, i, &table); i++) {
    if (table.sh_type != SHT_SYMTAB || !section(reader, table.sh_link, &strings))
      continue;
    reader->symbols = part(reader, table.sh_offset, table.sh_size);
    reader->strings = part(reader, strings.sh_offset, strings.sh_size);
    return reader->strings.size && reader->strings.data[reader->strings.size - 1] == 0;
  }
  return true;
}

static void read_functions(const Reader *reader) {
  ObjectFile *file = reader->file;
  Elf64_Sym symbol;
  for (size_t i = 0; item(reader->symbols, i, &symbol, sizeof symbol); i++) {
    if (ELF64_ST_TYPE(symbol.st_info) != STT_FUNC || symbol.st_shndx == SHN_UNDEF)
      continue;
    const char *name = symbol_name(reader, &symbol);
    *map_slot(&file->names, str_of(name)) = file->count;
    ARENA_PUSH(reader->arena, file->functions, file->count,
               (ObjectFunction){.name = name,
                                .offset = symbol.st_value,
                                .size = symbol.st_size,
                                .section = symbol.st_shndx});
  }
}

// Relocations come in the order of their functions, so the search starts at the last one found.
static ObjectFunction *function_at(const ObjectFile *file, unsigned section_index, uint64_t offset,
                                   size_t *last) {
  for (size_t i = 0; i < file->count; i++) {
    ObjectFunction *function = &file->functions[(*last + i) % file->count];
    if (function->section == section_index && offset - function->offset < function->size) {
      *last = (*last + i) % file->count;
      return function;
    }
  }
  return NULL;
}

static void read_callees(const Reader *reader, const Elf64_Shdr *relocations) {
  Str table = part(reader, relocations->sh_offset, relocations->sh_size);
  Elf64_Rela relocation;
  Elf64_Sym symbol;
  size_t last = 0;
  for (size_t i = 0; item(table, i, &relocation, sizeof relocation); i++) {
    if (!item(reader->symbols, ELF64_R_SYM(relocation.r_info), &symbol, sizeof symbol) ||
        (symbol.st_shndx != SHN_UNDEF && ELF64_ST_TYPE(symbol.st_info) != STT_FUNC))
      continue;
    const char *name = symbol_name(reader, &symbol);
    ObjectFunction *caller =
        function_at(reader->file, relocations->sh_info, relocation.r_offset, &last);
    if (caller && name[0] && !object_calls(caller, name))
      ARENA_PUSH(reader->arena, caller->callees, caller->callee_count, name);
  }
}

bool object_read(Arena *arena, Str bytes, ObjectFile *file) {
  Reader reader = {.arena = arena, .bytes = bytes, .file = file};
  *file = (ObjectFile){.names = {.arena = arena}};
  const Elf64_Ehdr *header = &reader.header;
  if (!item(bytes, 0, &reader.header, sizeof *header) || !str_starts(bytes, ELFMAG) ||
      header->e_ident[EI_CLASS] != ELFCLASS64 || header->e_ident[EI_DATA] != ELFDATA2LSB ||
      !target_of_elf(header->e_machine) || !find_symbol_table(&reader))
    return false;
  file->target = target_of_elf(header->e_machine);
  file->abi = header->e_flags & file->target->abi_mask;
  read_functions(&reader);
  Elf64_Shdr relocations;
  for (size_t i = 0; header->e_type == ET_REL && section(&reader, i, &relocations); i++)
    if (relocations.sh_type == SHT_RELA)
      read_callees(&reader, &relocations);
  return true;
}

Str object_with_library_abi(Arena *arena, const Target *target, Str bytes) {
  Elf64_Ehdr header;
  if (!item(bytes, 0, &header, sizeof header) ||
      (header.e_flags & target->abi_mask) == target->library_abi)
    return bytes;
  header.e_flags = (header.e_flags & ~target->abi_mask) | target->library_abi;
  return (Str){memcpy(arena_copy(arena, bytes.data, bytes.size), &header, sizeof header),
               bytes.size};
}

const ObjectFunction *object_function(const ObjectFile *file, const char *name) {
  const size_t *index = map_find(&file->names, str_of(name));
  return index ? &file->functions[*index] : NULL;
}

bool object_calls(const ObjectFunction *function, const char *callee) {
  return str_index(str_of(callee), function->callees, function->callee_count) >= 0;
}
