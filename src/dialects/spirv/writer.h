// Private to the binary writer. Each section grows apart, and they are joined at the end, when all
// that the module must declare is known. Invalid functions are written as they are.
#pragma once

#include "base/map.h"
#include "dialects/spirv/interface.h"

enum { MAX_WORDS = 4 + 256, GLSL_ID = 1 };

typedef struct {
  uint32_t *words;
  size_t count, capacity;
} Section;

typedef struct {
  Arena arena;
  SpirvTarget target;
  Section head, entry_points, modes, names, decorations, globals, code;
  uint32_t bound;
  const uint32_t *numbers; // for each id in the order of making; if NULL, that order numbers them
  bool uses_glsl, exports;
  // A hash table of the types and constants, as their places in `globals` plus one.
  uint32_t *known;
  size_t known_count, known_size;
  Map decorated; // the types that have a layout, and those that are blocks
} Writer;

// The operands of an instruction.
typedef struct {
  const uint32_t *words;
  size_t count;
} Words;

#define WORDS(...)                                                                                 \
  ((Words){(const uint32_t[]){__VA_ARGS__}, COUNT_OF(((const uint32_t[]){__VA_ARGS__}))})
#define NO_WORDS ((Words){(const uint32_t[]){0}, 0})

// write.c.
uint32_t writer_new_id(Writer *writer);
void writer_emit(Writer *writer, Section *section, unsigned opcode, Words operands);
void writer_emit_string(Writer *writer, Section *section, unsigned opcode, Words before,
                        const char *string, Words after);
// Adds all of `from`.
void writer_join(Writer *writer, Section *section, const Section *from);

// write_globals.c. These give an id. A type or a constant is declared once; its result is 0 among
// the operands.
uint32_t writer_declare(Writer *writer, unsigned opcode, Words operands);
uint32_t write_type(Writer *writer, Type type);
// The node's type, which may be a pointer or void.
uint32_t write_type_of(Writer *writer, const Node *node);
// The part of a constant that starts at a lane.
uint32_t write_constant(Writer *writer, Type type, const Constant *constant, size_t first,
                        bool null, bool null_parts);
uint32_t write_spec_input(Writer *writer, Type type, const Constant *hint, uint32_t spec_id);
// The decorations of a variable of the interface, and of its type.
void write_interface(Writer *writer, const Node *variable, uint32_t id, uint32_t key);

// write_function.c: an exported function or an entry point, with the functions that it calls.
void write_function(Writer *writer, const Function *function, bool as_entry_point);
