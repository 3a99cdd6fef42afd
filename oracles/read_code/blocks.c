// The unwinder's table gives the functions of any binary, stripped or not, and a linear sweep of
// each gives its blocks.
#include <Zydis/Zydis.h>

#include "oracles/read_code/read_code.h"

enum { PAGE = 4096 };

typedef struct {
  Arena *arena;
  Str file;
  const Elf64_Phdr *headers;
  size_t header_count;
  Segment segment;
  ZydisDecoder decoder;
  uint8_t *blocks;
} Sweep;

// The file's bytes for `size` bytes at an address, or NULL.
static const uint8_t *bytes_at(const Sweep *sweep, uint64_t address, uint64_t size) {
  for (const Elf64_Phdr *header = sweep->headers; header < sweep->headers + sweep->header_count;
       header++) {
    uint64_t into = address - header->p_vaddr;
    if (header->p_type == PT_LOAD && into < header->p_filesz && size <= header->p_filesz - into &&
        header->p_offset + into + size <= sweep->file.size)
      return (const uint8_t *)sweep->file.data + header->p_offset + into;
  }
  return NULL;
}

static int64_t word_at(const Sweep *sweep, uint64_t address) {
  int32_t word = 0;
  const uint8_t *bytes = bytes_at(sweep, address, sizeof word);
  if (bytes)
    memcpy(&word, bytes, sizeof word);
  return word;
}

// A function that does not decode to its end holds data, where a breakpoint would do harm.
static void sweep_function(const Sweep *sweep, uint64_t address, uint64_t size) {
  enum { STARTS = 1, LEADS = 2 };
  const uint8_t *code = bytes_at(sweep, address, size);
  uint64_t into = address - sweep->segment.address;
  if (!code || into >= sweep->segment.size || size > sweep->segment.size - into)
    return;
  // The linker's stubs for calls into other libraries begin with a push or a jump through a table.
  if (size >= 2 && code[0] == 0xFF && (code[1] == 0x35 || code[1] == 0x25))
    return;
  uint8_t *marks = ARENA_NEW(sweep->arena, uint8_t, size);
  bool leads = true;
  ZydisDecodedInstruction instruction;
  for (uint64_t at = 0; at < size; at += instruction.length) {
    if (!ZYAN_SUCCESS(ZydisDecoderDecodeInstruction(&sweep->decoder, NULL, code + at, size - at,
                                                    &instruction)))
      return;
    if (instruction.mnemonic == ZYDIS_MNEMONIC_INT3)
      continue;
    marks[at] |= STARTS;
    // What follows a jump is reached through a table, if not by another jump; padding is not.
    if (leads && instruction.mnemonic != ZYDIS_MNEMONIC_NOP) {
      marks[at] |= LEADS;
      leads = false;
    }
    ZydisInstructionCategory category = instruction.meta.category;
    bool jumps = category == ZYDIS_CATEGORY_COND_BR || category == ZYDIS_CATEGORY_UNCOND_BR;
    leads = leads || jumps || category == ZYDIS_CATEGORY_RET;
    uint64_t target = at + instruction.length + (uint64_t)instruction.raw.imm[0].value.s;
    if (jumps && instruction.raw.imm[0].is_relative && target < size)
      marks[target] |= LEADS;
  }
  for (uint64_t at = 0; at < size; at++)
    if (marks[at] == (STARTS | LEADS))
      sweep->blocks[(into + at) / 8] |= (uint8_t)(1U << (into + at) % 8);
}

// .eh_frame_hdr, in the encodings that every linker uses, is a count and then pairs of a function
// and its entry in .eh_frame, which has the function's address and size in its third and fourth
// words.
static bool sweep_all(const Sweep *sweep, const Elf64_Phdr *table, Error *error) {
  const uint8_t *head = table ? bytes_at(sweep, table->p_vaddr, table->p_filesz) : NULL;
  if (!head || table->p_filesz < 12 || memcmp(head, "\x01\x1B\x03\x3B", 4) != 0)
    return error_set(error, "it has no table of its functions (.eh_frame_hdr)");
  uint64_t base = table->p_vaddr;
  uint64_t count = MIN((uint64_t)word_at(sweep, base + 8), (table->p_filesz - 12) / 8);
  for (uint64_t pair = base + 12; count-- > 0; pair += 8) {
    uint64_t function = base + (uint64_t)word_at(sweep, pair);
    uint64_t entry = base + (uint64_t)word_at(sweep, pair + 4);
    ArenaMark mark = arena_mark(sweep->arena);
    if (entry + 8 + (uint64_t)word_at(sweep, entry + 8) == function)
      sweep_function(sweep, function, (uint64_t)word_at(sweep, entry + 12));
    arena_rewind(sweep->arena, mark);
  }
  return true;
}

// The loader changes such code, so a copy from the file would be wrong.
static bool has_text_relocations(const Sweep *sweep, const Elf64_Phdr *dynamic) {
  for (uint64_t at = 0; at < dynamic->p_filesz; at += sizeof(Elf64_Dyn)) {
    int64_t tag = word_at(sweep, dynamic->p_vaddr + at);
    if (tag == DT_TEXTREL ||
        (tag == DT_FLAGS && word_at(sweep, dynamic->p_vaddr + at + 8) & DF_TEXTREL))
      return true;
  }
  return false;
}

bool blocks_find(Elf *elf, Text *out, Error *error) {
  Sweep sweep = {.arena = out->arena, .headers = elf64_getphdr(elf)};
  sweep.file.data = elf_rawfile(elf, &sweep.file.size);
  if (!sweep.headers || elf_getphdrnum(elf, &sweep.header_count) != 0 ||
      elf64_getehdr(elf)->e_machine != EM_X86_64)
    return error_set(error, "it is no x86-64 program");
  const Elf64_Phdr *code = NULL;
  const Elf64_Phdr *table = NULL;
  for (const Elf64_Phdr *header = sweep.headers; header < sweep.headers + sweep.header_count;
       header++) {
    if (header->p_type == PT_LOAD && (header->p_flags & (PF_X | PF_W)) == PF_X &&
        (!code || header->p_filesz > code->p_filesz))
      code = header;
    if (header->p_type == PT_GNU_EH_FRAME)
      table = header;
    if (header->p_type == PT_DYNAMIC && has_text_relocations(&sweep, header))
      return error_set(error, "its code has relocations");
  }
  if (!code || !bytes_at(&sweep, code->p_vaddr, code->p_filesz))
    return error_set(error, "it has no code");
  uint64_t lead = code->p_vaddr % PAGE;
  sweep.segment = (Segment){code->p_offset - lead, code->p_vaddr - lead,
                            (lead + code->p_filesz + PAGE - 1) / PAGE * PAGE};
  sweep.blocks = ARENA_NEW(out->arena, uint8_t, sweep.segment.size / 8);
  ZydisDecoderInit(&sweep.decoder, ZYDIS_MACHINE_MODE_LONG_64, ZYDIS_STACK_WIDTH_64);
  if (!sweep_all(&sweep, table, error))
    return false;
  text_add_bytes(out, &sweep.segment, sizeof sweep.segment);
  text_add_bytes(out, sweep.blocks, sweep.segment.size / 8);
  return true;
}
