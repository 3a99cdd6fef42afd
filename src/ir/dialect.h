// All that a dialect adds to the core: its ops, its syntax, its type rules and its fold rules.
// Hooks marked optional may be NULL.
#pragma once

#include "ir/function.h"

typedef struct Folder Folder;

typedef struct {
  const char *name; // see type_from_name
  unsigned weight;  // 0: never generated
} ElementChoice;

typedef struct {
  Type shape;
  unsigned weight;
} ShapeChoice;

// Adds a few related ops after Generator.last. False if it does not apply there.
typedef bool (*Idiom)(Generator *generator);

struct Dialect {
  const char *name;
  const OpTable *tables; // plainer ops first: the reducer moves toward the front
  size_t table_count;
  Type boolean;
  const char *flag_names[32 - FLAG_DIALECT_SHIFT];

  // Semantics.
  bool has_poison; // so arguments may be poison
  bool has_undef;
  bool skips_poison_branch; // it does not say that a branch on poison is undefined behaviour
  // Optional, where a pass may drop arguments or change how values are passed: `after` with the
  // signature of `before`.
  const Function *(*align)(Arena *arena, const Function *before, const Function *after);
  bool aligns_others; // `after` may then be of another dialect, as the output of a conversion is

  // Syntax. `parse` always gives at least one chunk; errors are in the chunks.
  void (*parse)(Arena *arena, const Dialect *dialect, const Source *source, Module *module);
  uint32_t other_spelling; // a Node.spelling that any op may have, and a release may lack; or 0
  bool names_constructs;   // see flow.h
  bool skims; // `parse` passes over attributes, metadata and the like, which may be at fault
  // One module that the reference reads. If `spans` is not NULL, it gets each function's place in
  // `out`, or is left zeroed for a binary format. Invalid functions must print too, as they are.
  void (*print)(Text *out, const Function *const *functions, size_t count, Span *spans);
  void (*print_type)(Text *out, Type type);
  // Optional: makes a function what its print reads back as, so that no pass seems to change it.
  void (*normalise)(Function *function);

  // Type rules, by error_rule(); the core adds the location. `error` is mostly NULL, and then these
  // should be quick. verify_node sees constants and arguments too, and may see a node that is not
  // in `function` yet.
  bool (*verify_node)(const Function *function, const Node *node, Error *error);
  bool (*verify_function)(const Function *function, Error *error); // optional

  // Fold rules beyond constant folding: see fold.h.
  Value (*simplify)(Folder *folder, Node *node);

  // Generation: see generate.h. Plainer types first: the reducer moves toward the front.
  const ElementChoice *elements;
  size_t element_count;
  const ShapeChoice *shapes;
  size_t shape_count;
  const Idiom *idioms;
  size_t idiom_count;
  size_t max_results; // of a function; at least 1
  // All optional.
  unsigned (*weigh)(const Op *op);                    // in place of Op.weight; 0: never generated
  void (*finish)(Generator *generator);               // once the chain has its length
  void (*begin)(Generator *generator);                // sets attributes and the generator's knobs
  void (*end)(Generator *generator);                  // reshapes a function that has its results
  Type (*pick_type)(Generator *generator, Type type); // adjusts the type of a chain's first value
  void (*decorate)(Generator *generator, Node *node); // last say on any node, before it is verified
  // Plants one fault in a valid function, in a way that changing a type cannot. False: not here.
  bool (*break_rule)(Generator *generator);
  // For the reducer: makes a value the plainest op that gives these lanes, which no literal can
  // spell. False if there is none.
  bool (*spell)(Function *function, Value value, const Constant *lanes);
  // Finer than type_shape_name, where a fault depends on it: "unpacked", "odd-lanes". Optional.
  const char *(*shape_class)(Type type);
};

// The fields of a Dialect that point to these three arrays, with their lengths.
#define DIALECT_LISTS(op_tables, element_choices, shape_choices)                                   \
  .tables = (op_tables), .table_count = COUNT_OF(op_tables), .elements = (element_choices),        \
  .element_count = COUNT_OF(element_choices), .shapes = (shape_choices),                           \
  .shape_count = COUNT_OF(shape_choices)

// A linear search: parsers keep a Map.
const Op *dialect_op(const Dialect *dialect, Str name);
const char *dialect_flag_name(const Dialect *dialect, unsigned bit);
const char *dialect_type_name(Arena *arena, const Dialect *dialect, Type type);
Str dialect_print_one(Arena *arena, const Function *function);
