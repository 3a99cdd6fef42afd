// Private to src/dialects/llvm: the parts of the printer.
#pragma once

#include "dialects/llvm/syntax.h"

typedef struct {
  Text *out;
  const Function *function;
  uint32_t *numbers;   // of each node, among the arguments, the labels or the instructions
  bool has_attributes; // as nodes
} Printer;

// print.c
void ll_print_value(const Printer *printer, Value value);
void ll_print_typed(const Printer *printer, Value value);
void ll_print_flags(Text *out, uint32_t flags);
// "T @name("
void ll_print_callee(Text *out, const Function *function, const Node *node);
enum { MAX_METADATA = 4 };
// The strings that end a constrained call.
size_t ll_metadata_of(const Node *node, const char *strings[MAX_METADATA]);
// The operands that are written: not the replies.
size_t ll_written_operands(const Function *function, const Node *node);

// print_flow.c: a label, a phi or a terminator.
void ll_print_flow(const Printer *printer, Value value);

// print_attributes.c. Each word is followed by a space.

// Those that stand at `place` on the way down from this value.
void ll_print_attributes_above(const Printer *printer, Value value, unsigned place);
// Those that stand at `place` on the way up from an argument or a call.
void ll_print_attributes_on(const Printer *printer, Value value, unsigned place);
// The same for a load, as metadata.
void ll_print_load_metadata(const Printer *printer, Value value);
void ll_print_result_attributes(const Printer *printer);
void ll_print_function_attributes(const Printer *printer);
