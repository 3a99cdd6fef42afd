// The nodes that stand for attributes, back in their places.
#include "dialects/llvm/printer.h"

static void print_number(const Printer *printer, const Node *node, size_t k) {
  const Node *operand = function_operand(printer->function, node, k);
  int_print(printer->out, operand->type.width, operand->type.width > 1, operand->constant->bits);
}

static void print_attribute(const Printer *printer, const Node *node) {
  Text *out = printer->out;
  text_add(out, node->op->name);
  for (size_t k = node->op != &llvm_vscale_range, first = k; k < node->operand_count; k++) {
    text_add(out, k == first ? "(" : ", ");
    if (k == first && node->op == &llvm_range) {
      llvm_print_type(out, function_operand(printer->function, node, k)->type);
      text_add_char(out, ' ');
    }
    print_number(printer, node, k);
  }
  if (node->op == &llvm_align)
    text_printf(out, " %llu", 1ULL << (node->alignment - 1) % 64);
  text_add(out, node->operand_count > 1 ? ") " : " ");
}

static bool stands_at(const Node *node, unsigned place) {
  return llvm_has_syntax(node, LLVM_ATTRIBUTE) && node->spelling == place &&
         node->op != &llvm_vscale_range && node->op != &llvm_initializes;
}

void ll_print_attributes_above(const Printer *printer, Value value, unsigned place) {
  const Node *node = &printer->function->nodes[value];
  for (; stands_at(node, place); node = function_operand(printer->function, node, 0))
    print_attribute(printer, node);
}

// The attribute that is next on the way up, or VALUE_NONE. It must be the value's only user, since
// the text would bind the others too.
static Value next_attribute(const Function *function, Value value, unsigned place) {
  Value found = VALUE_NONE;
  for (Value user = value + 1; user < function->count && found == VALUE_NONE; user++)
    if (stands_at(&function->nodes[user], place) && function->nodes[user].operands[0] == value)
      found = user;
  for (Value user = 0; user < function->count && found != VALUE_NONE; user++)
    for (size_t k = 0; k < function->nodes[user].operand_count && user != found; k++)
      if (function->nodes[user].operands[k] == value &&
          function->nodes[user].op != &llvm_initializes)
        return VALUE_NONE;
  return function->result_count && function->results[0] == value ? VALUE_NONE : found;
}

void ll_print_attributes_on(const Printer *printer, Value value, unsigned place) {
  while ((value = next_attribute(printer->function, value, place)) != VALUE_NONE)
    if (place != PLACE_ARGUMENT || printer->function->nodes[value].op != &llvm_noundef)
      print_attribute(printer, &printer->function->nodes[value]);
}

void ll_print_load_metadata(const Printer *printer, Value value) {
  Text *out = printer->out;
  while ((value = next_attribute(printer->function, value, PLACE_CALL)) != VALUE_NONE) {
    const Node *node = &printer->function->nodes[value];
    text_printf(out, ", !%s !{", node->op->name);
    for (size_t k = 1; k < node->operand_count; k++) {
      text_add(out, k > 1 ? ", " : "");
      ll_print_typed(printer, node->operands[k]);
    }
    text_add_char(out, '}');
  }
}

static bool has_same_attributes(const Function *function, Value a, Value b) {
  const Node *x = &function->nodes[a];
  const Node *y = &function->nodes[b];
  if (!stands_at(x, PLACE_RESULT))
    return true;
  return x->op == y->op && stands_at(y, PLACE_RESULT) &&
         has_same_attributes(function, x->operands[0], y->operands[0]);
}

// Only what every return has.
void ll_print_result_attributes(const Printer *printer) {
  const Function *function = printer->function;
  Value value = function->results[0];
  bool falls_off = true;
  for (const Node *node = function->nodes; node < function->nodes + function->count; node++)
    falls_off = node_is_op(node) ? !node_ends_block(node) : falls_off;
  for (const Node *node = function->nodes; node < function->nodes + function->count; node++) {
    if (node->op != &op_return || node->operand_count == 0)
      continue;
    value = falls_off ? value : node->operands[0];
    falls_off = true;
    if (!has_same_attributes(function, value, node->operands[0]))
      return;
  }
  ll_print_attributes_above(printer, value, PLACE_RESULT);
}

void ll_print_function_attributes(const Printer *printer) {
  for (size_t i = 0; i < printer->function->count; i++)
    if (printer->function->nodes[i].op == &llvm_vscale_range)
      print_attribute(printer, &printer->function->nodes[i]);
}
