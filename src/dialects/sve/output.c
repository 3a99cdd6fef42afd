// Lowered functions as bytes, as an assembly file and as an ELF object.
#include <ctype.h>
#include <elf.h>

#include "dialects/sve/instruction.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "structures are written as they are");

void sve_write_code(Text *out, const SveCode *code) {
  text_add_bytes(out, code->words, code->count * sizeof *code->words);
}

static const char *symbol_of(Arena *arena, const char *name) {
  bool plain = isalpha((unsigned char)*name) || *name == '_';
  for (const char *at = name; *at; at++)
    plain = plain && (isalnum((unsigned char)*at) || *at == '_' || *at == '.');
  if (plain)
    return name;
  Text text = {.arena = arena};
  text_add_char(&text, '"');
  for (const char *at = name; *at; at++) {
    if (*at == '"' || *at == '\\' || *at == '\n')
      text_add_char(&text, '\\');
    text_add_char(&text, (char)(*at == '\n' ? 'n' : *at));
  }
  text_add_char(&text, '"');
  return text_string(&text);
}

void sve_print_assembly(Text *out, const SveCode *codes, size_t count) {
  text_add(out, "\t.arch\tarmv8-a+sve2\n\t.text\n");
  for (const SveCode *code = codes; code < codes + count; code++) {
    const char *symbol = symbol_of(out->arena, code->name);
    text_printf(out, "\n\t.globl\t%s\n\t.p2align\t2\n\t.type\t%s,@function\n", symbol, symbol);
    if (code->variant_pcs)
      text_printf(out, "\t.variant_pcs\t%s\n", symbol);
    text_printf(out, "%s:\n", symbol);
    for (size_t i = 0; i < code->count; i++) {
      text_add_char(out, '\t');
      sve_print_instruction(out, &code->instructions[i]);
      text_add_char(out, '\n');
    }
    text_printf(out, "\t.size\t%s, .-%s\n", symbol, symbol);
  }
  text_add(out, "\n\t.section\t.note.GNU-stack,\"\",@progbits\n");
}

enum { SECTION_TEXT = 1, SECTION_STACK, SECTION_SYMBOLS, SECTION_NAMES, SECTION_COUNT };

static Elf64_Word add_name(Text *names, const char *name) {
  size_t offset = names->size;
  text_add_bytes(names, name, strlen(name) + 1);
  return (Elf64_Word)offset;
}

void sve_write_object(Text *out, const SveCode *codes, size_t count) {
  static const char *const section_names[SECTION_COUNT] = {"", ".text", ".note.GNU-stack",
                                                           ".symtab", ".strtab"};
  Elf64_Shdr sections[SECTION_COUNT] = {
      [SECTION_TEXT] = {.sh_type = SHT_PROGBITS,
                        .sh_flags = SHF_ALLOC | SHF_EXECINSTR,
                        .sh_addralign = 4},
      [SECTION_STACK] = {.sh_type = SHT_PROGBITS, .sh_addralign = 1},
      [SECTION_SYMBOLS] = {.sh_type = SHT_SYMTAB,
                           .sh_link = SECTION_NAMES,
                           .sh_info = 1, // the first global symbol
                           .sh_addralign = 8,
                           .sh_entsize = sizeof(Elf64_Sym)},
      [SECTION_NAMES] = {.sh_type = SHT_STRTAB, .sh_addralign = 1}};
  Text contents[SECTION_COUNT];
  for (size_t i = 0; i < SECTION_COUNT; i++)
    contents[i] = (Text){.arena = out->arena};
  for (size_t i = 0; i < SECTION_COUNT; i++)
    sections[i].sh_name = add_name(&contents[SECTION_NAMES], section_names[i]);
  text_add_bytes(&contents[SECTION_SYMBOLS], &(Elf64_Sym){0}, sizeof(Elf64_Sym));
  for (const SveCode *code = codes; code < codes + count; code++) {
    Elf64_Sym symbol = {.st_name = add_name(&contents[SECTION_NAMES], code->name),
                        .st_info = ELF64_ST_INFO(STB_GLOBAL, STT_FUNC),
                        .st_other = code->variant_pcs ? STO_AARCH64_VARIANT_PCS : 0,
                        .st_shndx = SECTION_TEXT,
                        .st_value = contents[SECTION_TEXT].size,
                        .st_size = code->count * sizeof *code->words};
    text_add_bytes(&contents[SECTION_SYMBOLS], &symbol, sizeof symbol);
    sve_write_code(&contents[SECTION_TEXT], code);
  }

  // The header, the section table, then the contents, each padded to 8 bytes.
  Elf64_Ehdr header = {
      .e_ident = {ELFMAG0, ELFMAG1, ELFMAG2, ELFMAG3, ELFCLASS64, ELFDATA2LSB, EV_CURRENT},
      .e_type = ET_REL,
      .e_machine = EM_AARCH64,
      .e_version = EV_CURRENT,
      .e_shoff = sizeof header,
      .e_ehsize = sizeof header,
      .e_shentsize = sizeof *sections,
      .e_shnum = SECTION_COUNT,
      .e_shstrndx = SECTION_NAMES};
  Text body = {.arena = out->arena};
  for (size_t i = SECTION_TEXT; i < SECTION_COUNT; i++) {
    sections[i].sh_offset = sizeof header + sizeof sections + body.size;
    sections[i].sh_size = contents[i].size;
    text_add_str(&body, text_str(&contents[i]));
    while (body.size % 8)
      text_add_char(&body, 0);
  }
  text_add_bytes(out, &header, sizeof header);
  text_add_bytes(out, sections, sizeof sections);
  text_add_str(out, text_str(&body));
}
