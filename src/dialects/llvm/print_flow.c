// Labels, phis and terminators. Labels are b0, b1, ..
#include "dialects/llvm/printer.h"

static void print_label(const Printer *printer, const char *before, Value label) {
  text_add(printer->out, before);
  ll_print_value(printer, label);
}

// A phi names a block once for each edge from it.
static size_t edges_between(const Function *function, Value from, Value phi) {
  Value to = phi;
  while (to > 0 && function->nodes[to].op != &op_label)
    to--;
  while (from + 1 < function->count && !node_ends_block(&function->nodes[from]))
    from++;
  size_t edges = 0;
  for (size_t k = 0; k < function->nodes[from].operand_count; k++)
    edges += function->nodes[from].operands[k] == to;
  return MAX(edges, (size_t)1);
}

static void print_phi(const Printer *printer, Value value) {
  Text *out = printer->out;
  const Node *node = &printer->function->nodes[value];
  ll_print_value(printer, value);
  text_add(out, " = phi ");
  ll_print_flags(out, node->flags);
  llvm_print_type(out, node->type);
  const char *separator = " [ ";
  for (size_t k = 0; k + 1 < node->operand_count; k += 2) {
    for (size_t edges = edges_between(printer->function, node->operands[k + 1], value); edges > 0;
         edges--) {
      text_add(out, separator);
      ll_print_value(printer, node->operands[k]);
      print_label(printer, ", ", node->operands[k + 1]);
      text_add(out, " ]");
      separator = ", [ ";
    }
  }
}

static void print_switch(const Printer *printer, const Node *node) {
  text_add(printer->out, "switch ");
  for (size_t k = 0; k + 1 < node->operand_count; k += 2) {
    text_add(printer->out, k ? "    " : "");
    ll_print_typed(printer, node->operands[k]);
    print_label(printer, ", label ", node->operands[k + 1]);
    text_add(printer->out, k ? "\n" : " [\n");
  }
  text_add(printer->out, "  ]");
}

void ll_print_flow(const Printer *printer, Value value) {
  Text *out = printer->out;
  const Node *node = &printer->function->nodes[value];
  if (node->op == &op_label) {
    text_printf(out, "b%u:\n", printer->numbers[value]);
    return;
  }
  text_add(out, "  ");
  if (node->op == &op_phi) {
    print_phi(printer, value);
  } else if (node->op == &op_switch) {
    print_switch(printer, node);
  } else if (node->op == &op_jump) {
    print_label(printer, "br label ", node->operands[0]);
  } else if (node->op == &op_branch) {
    text_add(out, "br ");
    ll_print_typed(printer, node->operands[0]);
    print_label(printer, ", label ", node->operands[1]);
    print_label(printer, ", label ", node->operands[2]);
  } else if (node->op == &op_return) {
    text_add(out, node->operand_count ? "ret " : "ret void");
    if (node->operand_count)
      ll_print_typed(printer, node->operands[0]);
  } else {
    text_add(out, node->op->name);
  }
  text_add_char(out, '\n');
}
