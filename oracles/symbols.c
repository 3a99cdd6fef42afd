// Debian strips LLVM's shared library, but its dev package has the very same objects in archives,
// with their symbols. A function's bytes differ between the two only where they are relocated.
#include "oracles/symbols.h"

#include <ar.h>
#include <elf.h>
#include <fcntl.h>
#include <glob.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
  // The linker may relax the instruction in front of a relocation too.
  RELAXED_BYTES = 3,
  RELOCATED_BYTES = 4,
  // In .eh_frame_hdr, as linkers write it: a count, then pairs of 32-bit offsets from its start.
  UNWIND_COUNT_AT = 8,
  UNWIND_TABLE_AT = 12,
  FDE_SIZE_AT = 12,
};

// Empty if it cannot be read.
static Str map_file(const char *path) {
  int fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  struct stat status;
  void *data = fd >= 0 && fstat(fd, &status) == 0
                   ? mmap(NULL, (size_t)status.st_size, PROT_READ, MAP_PRIVATE, fd, 0)
                   : MAP_FAILED;
  if (fd >= 0)
    close(fd);
  return data == MAP_FAILED ? (Str){0} : (Str){data, (size_t)status.st_size};
}

static void unmap_file(Str file) {
  if (file.data)
    munmap((void *)file.data, file.size);
}

// Empty if it does not lie within the bytes.
static Str part_of(Str bytes, uint64_t offset, uint64_t size) {
  bool fits = bytes.data && offset <= bytes.size && size <= bytes.size - offset;
  return fits ? (Str){bytes.data + offset, size} : (Str){0};
}

// Nothing in an archive is aligned.
static bool read_at(Str bytes, uint64_t offset, void *item, size_t size) {
  Str part = part_of(bytes, offset, size);
  if (part.data)
    memcpy(item, part.data, size);
  return part.data;
}

#define READ_ITEM(bytes, base, index, item)                                                        \
  read_at((bytes), (base) + (index) * sizeof *(item), (item), sizeof *(item))

typedef struct {
  Str bytes;
  Elf64_Ehdr header; // zero if it is no ELF file
} Elf;

static Elf elf_of(Str bytes) {
  Elf elf = {bytes};
  if (!str_starts(bytes, ELFMAG) || !READ_ITEM(bytes, 0, 0, &elf.header))
    elf.header = (Elf64_Ehdr){0};
  return elf;
}

static bool elf_section(const Elf *elf, size_t index, Elf64_Shdr *section) {
  return index < elf->header.e_shnum && READ_ITEM(elf->bytes, elf->header.e_shoff, index, section);
}

static Str elf_contents(const Elf *elf, size_t index) {
  Elf64_Shdr section;
  return elf_section(elf, index, &section) ? part_of(elf->bytes, section.sh_offset, section.sh_size)
                                           : (Str){0};
}

// The bytes that are loaded at an address, up to the end of their segment.
static Str elf_loaded(const Elf *elf, uint64_t address) {
  Elf64_Phdr segment;
  for (size_t i = 0;
       i < elf->header.e_phnum && READ_ITEM(elf->bytes, elf->header.e_phoff, i, &segment); i++) {
    uint64_t inside = address - segment.p_vaddr;
    if (segment.p_type == PT_LOAD && inside < segment.p_filesz)
      return part_of(elf->bytes, segment.p_offset + inside, segment.p_filesz - inside);
  }
  return (Str){0};
}

typedef struct {
  uint64_t start;
  Str bytes;
} Code;

// The function that holds an address, by the table for unwinding.
static Code code_around(const Elf *elf, uint64_t address) {
  Elf64_Phdr segment = {0};
  for (size_t i = 0; i < elf->header.e_phnum && segment.p_type != PT_GNU_EH_FRAME; i++)
    READ_ITEM(elf->bytes, elf->header.e_phoff, i, &segment);
  Str table = segment.p_type == PT_GNU_EH_FRAME ? elf_loaded(elf, segment.p_vaddr) : (Str){0};
  uint32_t end = 0;
  READ_ITEM(table, UNWIND_COUNT_AT, 0, &end);
  struct {
    int32_t code, description;
  } entry = {0};
  uint32_t first = 0;
  while (end - first > 1) {
    uint32_t middle = first + (end - first) / 2;
    READ_ITEM(table, UNWIND_TABLE_AT, middle, &entry);
    *(segment.p_vaddr + (uint64_t)entry.code <= address ? &first : &end) = middle;
  }
  uint32_t size = 0;
  if (READ_ITEM(table, UNWIND_TABLE_AT, first, &entry))
    READ_ITEM(elf_loaded(elf, segment.p_vaddr + (uint64_t)entry.description), FDE_SIZE_AT, 0,
              &size);
  uint64_t start = segment.p_vaddr + (uint64_t)entry.code;
  return (Code){start,
                address - start < size ? part_of(elf_loaded(elf, start), 0, size) : (Str){0}};
}

// Whether a function of an object file is this code, but for what the linker fills in.
static bool is_same_code(Arena *arena, const Elf *object, const Elf64_Sym *symbol, Str code) {
  Str own = part_of(elf_contents(object, symbol->st_shndx), symbol->st_value, code.size);
  if (!own.data)
    return false;
  char *linked = arena_copy(arena, own.data, own.size);
  Elf64_Shdr section;
  Elf64_Rela relocation;
  for (size_t i = 0; elf_section(object, i, &section); i++) {
    bool applies = section.sh_type == SHT_RELA && section.sh_info == symbol->st_shndx;
    Str relocations = applies ? elf_contents(object, i) : (Str){0};
    for (size_t k = 0; READ_ITEM(relocations, 0, k, &relocation); k++) {
      uint64_t first = relocation.r_offset - symbol->st_value - RELAXED_BYTES;
      for (uint64_t at = first; at != first + RELAXED_BYTES + RELOCATED_BYTES; at++)
        if (at < code.size)
          linked[at] = code.data[at];
    }
  }
  return memcmp(linked, code.data, code.size) == 0;
}

// In the library itself the address tells the function, and in an object file its bytes.
static const char *name_in(Arena *arena, const Elf *elf, Code code) {
  Elf64_Shdr section;
  Elf64_Sym symbol;
  for (size_t i = 0; elf_section(elf, i, &section); i++) {
    bool is_table = section.sh_type == SHT_SYMTAB || section.sh_type == SHT_DYNSYM;
    Str symbols = is_table ? elf_contents(elf, i) : (Str){0};
    for (size_t k = 0; READ_ITEM(symbols, 0, k, &symbol); k++) {
      if (ELF64_ST_TYPE(symbol.st_info) != STT_FUNC || symbol.st_size != code.bytes.size ||
          !(elf->header.e_type == ET_REL ? is_same_code(arena, elf, &symbol, code.bytes)
                                         : symbol.st_value == code.start))
        continue;
      Str names = elf_contents(elf, section.sh_link);
      Str name = part_of(names, symbol.st_name, names.size - symbol.st_name);
      return name.size ? str_dup(arena, (Str){name.data, strnlen(name.data, name.size)}) : NULL;
    }
  }
  return NULL;
}

static const char *name_in_archive(Arena *arena, const char *path, Code code) {
  Str archive = map_file(path);
  const char *name = NULL;
  struct ar_hdr member;
  for (uint64_t at = SARMAG; !name && READ_ITEM(archive, at, 0, &member);) {
    uint64_t size = 0;
    if (!str_to_u64(str_trim((Str){member.ar_size, sizeof member.ar_size}), &size))
      break;
    Elf object = elf_of(part_of(archive, at + sizeof member, size));
    name = name_in(arena, &object, code);
    at += sizeof member + size + size % 2;
  }
  unmap_file(archive);
  return name;
}

LinkerSymbol symbol_at(Arena *arena, const char *path, uint64_t address,
                       const char *const *archives) {
  Elf library = elf_of(map_file(path));
  Code code = code_around(&library, address);
  const char *name = code.bytes.data ? name_in(arena, &library, code) : NULL;
  for (; code.bytes.data && !name && *archives; archives++) {
    glob_t found = {0};
    glob(*archives, 0, NULL, &found);
    for (size_t i = 0; !name && i < found.gl_pathc; i++)
      name = name_in_archive(arena, found.gl_pathv[i], code);
    globfree(&found);
  }
  unmap_file(library.bytes);
  return (LinkerSymbol){name, address - code.start};
}
