// Private to the binary reader. It reads a module's declarations, and then each function after
// those that it calls. An instruction with no meaning here is skipped, and keeps its function from
// being evaluated.
#pragma once

#include "base/map.h"
#include "dialects/spirv/ops.h"

typedef struct {
  const uint32_t *words; // the first holds the opcode
  size_t count;
  unsigned opcode;
} Instruction;

typedef enum {
  ID_FREE, // not defined so far
  ID_TYPE,
  ID_CONSTANT,
  ID_SPEC_INPUT, // a specialisation constant with a SpecId
  ID_SPEC_OP,
  ID_VARIABLE, // of the module
  ID_GLOBAL,   // any other value outside the functions
  ID_LOCAL,
  ID_LABEL,
  ID_FUNCTION,
  ID_GLSL,   // the import of GLSL.std.450
  ID_OPENCL, // that of OpenCL.std, in a tool's output
  ID_ASIDE,  // the import of a set that has no semantics
  ID_OTHER,
} IdKind;

typedef struct Id Id;
struct Id {
  uint32_t number;
  IdKind kind;
  Instruction definition;
  Type type;            // the type that it is or has
  const Type *pointee;  // if that is a pointer
  const char *obstacle; // why its type is opaque, or why a function cannot be called; may be NULL
  unsigned depth;       // of a type
  const Constant *constant;
  const Error *fault; // of a constant: it becomes that of the functions that use it
  uint32_t spelling;
  bool foreign; // its type is of a kind whose rules we do not know
  // From names and decorations.
  const char *name;
  uint32_t flags;
  uint8_t rounding;
  uint32_t place; // a variable's binding, location or BuiltIn; a struct's is its first member's
  bool relaxed, is_buffer_block, is_exported;
  // A function.
  Function *function;   // once it is read, if it has a body
  const Symbol *symbol; // once it is called
  bool is_read;
  // Its node, in the function that last defined or used it.
  const Function *user;
  Value value;
  Id *next_to_check;
};

// An operand that may be defined later: a label, or a value of a phi.
typedef struct {
  Value user;
  size_t operand;
  Instruction instruction;
  size_t word;
  bool is_label;
} Forward;

typedef struct {
  Arena *arena;   // for the result
  Arena *scratch; // for the ids
  Chunk *chunk;
  const uint32_t *words;
  size_t count, at;
  uint32_t bound;
  Id **ids; // a hash table
  size_t id_mask;
  const Op *core_ops[256], *glsl_ops[GLSLstd450Count];

  bool from_tool;
  unsigned minor;
  unsigned capabilities, extensions; // as NEEDS_ bits
  unsigned provides;                 // reader_provides, once the functions begin
  size_t entry_points;
  Instruction *defaults; // FPFastMathDefault
  size_t default_count;
  Id *to_check; // the faulty constants and the specialisation ops
  Map names;
  Id **functions;
  size_t function_count;

  Function *function; // that is being read
  NodeBuffer *buffer;
  unsigned depth; // of specialisation ops
  size_t blocks;
  Forward *forwards;
  size_t forward_count;
  Id **unrelaxed; // parameters and phis whose RelaxedPrecision is yet to be applied
  size_t unrelaxed_count;
} Reader;

// read.c. All that fail set Chunk.error.
bool reader_fail(Reader *reader, Instruction at, const char *rule, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
const Error *reader_fault(Reader *reader, Instruction at, const char *rule, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
// False at the end of the module, too.
bool reader_next(Reader *reader, Instruction *instruction);
// Whether the instruction has at least this many words.
bool reader_expect(Reader *reader, Instruction instruction, size_t count);
// The id in a word of the instruction. NULL if it is missing or out of bounds.
Id *reader_id(Reader *reader, Instruction instruction, size_t word);
// Likewise, but it must not be defined yet.
Id *reader_define(Reader *reader, Instruction instruction, size_t word, IdKind kind);
// Defines the result of an instruction that starts with a result type and a result.
Id *reader_define_value(Reader *reader, Instruction instruction, IdKind kind);
// Whether a word names an id of this kind. It never fails.
bool reader_names(Reader *reader, Instruction instruction, size_t word, IdKind kind);
// The NEEDS_ bits that the module meets.
unsigned reader_provides(const Reader *reader);
// Function.attributes.
uint32_t reader_attributes(const Reader *reader);

static inline uint32_t reader_offset(const Reader *reader, Instruction instruction) {
  return (uint32_t)((size_t)(instruction.words - reader->words) * sizeof(uint32_t));
}

// read_types.c.
bool read_type(Reader *reader, Instruction instruction);

// read_globals.c: a type, a constant, or anything else that stands among them.
bool read_global(Reader *reader, Instruction instruction);

// read_function.c. The first notes an OpFunction and skips its body; the second reads them all.
bool read_function(Reader *reader, Instruction start);
void read_bodies(Reader *reader);
// Verifies a constant that no function uses.
bool read_unused(Reader *reader, Id *id);

// read_values.c: nodes of the function that is being read. A constant or a variable of the module
// becomes one of each function that uses it.
void reader_blame(Reader *reader, const Error *fault);
void reader_skip_evaluation(Reader *reader, const char *reason);
// The same, where the validator has no rule for it either.
void reader_pass_over(Reader *reader, const char *reason);
// Adds the node that gives an id's value.
Value reader_add(Reader *reader, Id *id, Node *node);
Value reader_add_unknown(Reader *reader, Id *id, const char *reason);
Value reader_add_global(Reader *reader, Id *id);
Value reader_add_operation(Reader *reader, Id *id);
// The id of a value that the instruction may use; else NULL, and the function or module says why.
Id *reader_use(Reader *reader, Instruction instruction, size_t word);
// The value, at RelaxedPrecision if its type can have that.
Value reader_relax(Reader *reader, Value value);

// read_memory.c and read_flow.c. False if the instruction is not of that kind.
bool read_access(Reader *reader, Instruction instruction);
bool read_flow(Reader *reader, Instruction instruction);
Value reader_add_variable(Reader *reader, Id *id);
// Fills in Reader.forwards.
void reader_resolve(Reader *reader);

// read_names.c: why an instruction with no meaning here is not evaluated.
const char *reader_obstacle(Reader *reader, Instruction instruction);
