// Structure as scf, blocks as cf, and calls.
#include "dialects/mlir/printer.h"

typedef struct {
  Value *items;
  size_t count;
} List;

static const Node *node_at(const Printer *printer, Value value) {
  return &printer->function->nodes[value];
}

static void push(const Printer *printer, List *list, Value value) {
  ARENA_PUSH(printer->out->arena, list->items, list->count, value);
}

// The nodes of one kind that follow an opener, a label or an `end`.
static List following(const Printer *printer, Value value, const Op *op) {
  List list = {0};
  for (Value next = value + 1; next < printer->function->count; next++)
    if (node_at(printer, next)->op == op)
      push(printer, &list, next);
    else if (node_is_op(node_at(printer, next)))
      break;
  return list;
}

static List operands_of(const Printer *printer, List users, size_t k) {
  List list = {0};
  for (size_t i = 0; i < users.count; i++)
    push(printer, &list, node_at(printer, users.items[i])->operands[k]);
  return list;
}

// "%3, %4 = ". Returns the first of those numbers, which the values get when the op ends.
static uint32_t print_bindings(Printer *printer, size_t count) {
  uint32_t first = printer->next;
  print_indent(printer);
  for (size_t i = 0; i < count; i++) {
    text_add(printer->out, i ? ", %" : "%");
    text_add_u64(printer->out, printer->next++);
  }
  text_add(printer->out, count ? " = " : "");
  return first;
}

static void bind(const Printer *printer, List values, uint32_t first) {
  for (size_t i = 0; i < values.count; i++) {
    printer->notes[values.items[i]].number = first++;
    printer->notes[values.items[i]].is_argument = false;
  }
}

static void print_bracketed_types(const Printer *printer, const char *before, List values) {
  text_add(printer->out, before);
  print_types(printer, values.items, values.count);
  text_add_char(printer->out, ')');
}

// "(%a: T, %b: U)", with new names.
static void print_parameters(Printer *printer, List values) {
  for (size_t i = 0; i < values.count; i++) {
    text_add(printer->out, i ? ", " : "(");
    print_rename(printer, values.items[i]);
    print_value(printer, values.items[i]);
    text_add(printer->out, ": ");
    print_types(printer, &values.items[i], 1);
  }
  text_add(printer->out, values.count ? "):\n" : ":\n");
}

// From after `{` through `}`: the nodes after an opener or a divider, up to the next.
static void print_region(Printer *printer, Value begin, List given) {
  Value end = structure_next(printer->function, begin);
  printer->depth++;
  print_nodes(printer, begin + 1, end);
  print_indent(printer);
  if (node_at(printer, end)->op == &op_while) {
    text_add(printer->out, "scf.condition(");
    print_value(printer, node_at(printer, end)->operands[1]);
    text_add_char(printer->out, ')');
  } else {
    text_add(printer->out, "scf.yield");
  }
  print_typed(printer, given.items, given.count);
  text_add_char(printer->out, '\n');
  printer->depth--;
  print_indent(printer);
  text_add_char(printer->out, '}');
}

static void print_choice(Printer *printer, Value opener, Value end) {
  Text *out = printer->out;
  bool is_if = node_at(printer, opener)->op == &op_if;
  List merges = following(printer, end, &op_merge);
  uint32_t first = print_bindings(printer, merges.count);
  text_add(out, is_if ? "scf.if " : "scf.index_switch ");
  print_value(printer, node_at(printer, opener)->operands[0]);
  text_add(out, merges.count == 0 ? "" : is_if ? " -> (" : " -> ");
  print_types(printer, merges.items, merges.count);
  text_add(out, merges.count && is_if ? ")" : "");
  size_t k = 1;
  for (Value arm = opener; arm != end; arm = structure_next(printer->function, arm), k++) {
    const Node *node = node_at(printer, arm);
    if (node->op == &op_cases)
      continue;
    if (node->op == &op_case) {
      text_add(out, " case ");
      int_print(out, 64, true, node_at(printer, node->operands[1])->constant->bits);
    }
    text_add(out, node->op == &op_else ? " else {\n" : " {\n");
    print_region(printer, arm, operands_of(printer, merges, k));
  }
  if (!is_if) {
    text_add(out, " default {\n");
    print_region(printer, opener, operands_of(printer, merges, 1));
  }
  bind(printer, merges, first);
}

// "(%a = %x, %b = %y)"
static void print_carried(Printer *printer, List carried) {
  for (size_t i = 0; i < carried.count; i++) {
    text_add(printer->out, i ? ", " : "(");
    print_rename(printer, carried.items[i]);
    print_value(printer, carried.items[i]);
    text_add(printer->out, " = ");
    print_value(printer, node_at(printer, carried.items[i])->operands[1]);
  }
  text_add(printer->out, carried.count ? ")" : "");
}

static List next_values(const Printer *printer, List carried, Value end) {
  List list = {0};
  for (size_t i = 0; i < carried.count; i++)
    for (const Node *node = node_at(printer, carried.items[i]); node < node_at(printer, end);
         node++)
      if (node->op == &op_next && node->operands[0] == carried.items[i])
        push(printer, &list, node->operands[1]);
  return list;
}

static void print_for(Printer *printer, Value opener, Value end) {
  static const char *const words[] = {" = ", " to ", " step "};
  Text *out = printer->out;
  const Node *node = node_at(printer, opener);
  List carried = following(printer, opener, &op_carried);
  uint32_t first = print_bindings(printer, carried.count);
  text_add(out, node->flags & FLAG_NUW ? "scf.for unsigned " : "scf.for ");
  print_rename(printer, opener);
  print_value(printer, opener);
  for (size_t k = 0; k < COUNT_OF(words); k++) {
    text_add(out, words[k]);
    print_value(printer, node->operands[k]);
  }
  if (carried.count > 0) {
    text_add(out, " iter_args");
    print_carried(printer, carried);
    print_bracketed_types(printer, " -> (", carried);
  }
  if (node->type.element != ELEMENT_INDEX) {
    text_add(out, " : ");
    arith_print_type(out, node->type);
  }
  text_add(out, " {\n");
  print_region(printer, opener, next_values(printer, carried, end));
  bind(printer, carried, first);
}

// The condition hands on each value of the head that is used after it.
static void print_while(Printer *printer, Value opener, Value end) {
  Text *out = printer->out;
  Value test = node_at(printer, end)->operands[0];
  List carried = following(printer, opener, &op_carried);
  List handed = {0};
  for (Value value = opener + 1; value < test; value++)
    if (node_is_op(node_at(printer, value)) && !type_is_void(node_at(printer, value)->type) &&
        printer->notes[value].last_use > test)
      push(printer, &handed, value);
  uint32_t first = print_bindings(printer, handed.count);
  text_add(out, "scf.while ");
  print_carried(printer, carried);
  print_bracketed_types(printer, " : (", carried);
  print_bracketed_types(printer, " -> (", handed);
  text_add(out, " {\n");
  print_region(printer, opener, handed);
  text_add(out, " do {\n");
  print_indent(printer);
  text_add(out, "^body");
  print_parameters(printer, handed);
  print_region(printer, test, next_values(printer, carried, end));
  bind(printer, handed, first);
}

static void print_edge(const Printer *printer, Value label) {
  List phis = following(printer, label, &op_phi);
  List given = {0};
  for (size_t i = 0; i < phis.count; i++) {
    const Node *phi = node_at(printer, phis.items[i]);
    for (size_t k = 1; k < phi->operand_count; k += 2)
      if (phi->operands[k] == printer->block)
        push(printer, &given, phi->operands[k - 1]);
  }
  text_printf(printer->out, "^bb%u", printer->notes[label].number);
  if (given.count == 0)
    return;
  text_add_char(printer->out, '(');
  print_values(printer, given.items, given.count);
  print_bracketed_types(printer, " : ", given);
}

static void print_switch(const Printer *printer, const Node *node) {
  Text *out = printer->out;
  text_add(out, "cf.switch");
  print_typed(printer, node->operands, 1);
  text_add(out, ", [default");
  for (size_t k = 0; k < node->operand_count; k += 2) {
    const Node *number = node_at(printer, node->operands[k]);
    if (k) {
      text_add(out, ", ");
      int_print(out, number->type.width, true, number->constant->bits);
    }
    text_add(out, ": ");
    print_edge(printer, node->operands[k + 1]);
  }
  text_add_char(out, ']');
}

static void print_terminator(const Printer *printer, const Node *node) {
  Text *out = printer->out;
  print_indent(printer);
  if (node->op == &op_switch) {
    print_switch(printer, node);
  } else if (node->op == &op_jump || node->op == &op_branch) {
    text_add(out, node->op == &op_jump ? "cf.br " : "cf.cond_br ");
    for (size_t k = 0; k < node->operand_count; k++) {
      text_add(out, k ? ", " : "");
      (node->op == &op_branch && k == 0 ? print_value : print_edge)(printer, node->operands[k]);
    }
  } else {
    text_add(out, node->op == &op_return ? "return" : "ub.unreachable");
    print_typed(printer, node->operands, node->operand_count);
  }
  text_add_char(out, '\n');
}

// Returns the last node that it took.
static Value print_flow(Printer *printer, Value value) {
  const Node *node = node_at(printer, value);
  if (node_opens_region(node)) {
    Value end = structure_end(printer->function, value);
    (node->op == &op_for    ? print_for
     : node->op == &op_loop ? print_while
                            : print_choice)(printer, value, end);
    text_add_char(printer->out, '\n');
    return end;
  }
  if (node->op == &op_label) {
    printer->block = value;
    if (printer->notes[value].number > 0) {
      text_printf(printer->out, "^bb%u", printer->notes[value].number);
      print_parameters(printer, following(printer, value, &op_phi));
    }
  } else if (node_ends_block(node)) {
    print_terminator(printer, node);
  } else if (node->op == &op_final || node->op == &flow_ops[FLOW_FORWARD]) {
    const Note *same = &printer->notes[node->operands[node->operand_count - 1]];
    printer->notes[value].number = same->number;
    printer->notes[value].is_argument = same->is_argument;
  }
  return value;
}

void print_nodes(Printer *printer, Value first, Value end) {
  for (Value value = first; value < end;) {
    const Node *node = node_at(printer, value);
    if (node_is_flow(node) || node->op == &flow_ops[FLOW_FORWARD])
      value = print_flow(printer, value) + 1;
    else if (node->op == &op_argument || (node->op == &op_constant && printer->has_flow))
      value++;
    else
      value += (Value)print_op(printer, value);
  }
}

static const char *callee_name(const Printer *printer, const Node *call) {
  Callees *callees = printer->callees;
  Arena *arena = printer->out->arena;
  const Symbol *symbol = call->symbol;
  for (size_t i = 0; i < callees->count; i++)
    if (callees->items[i].symbol == symbol)
      return callees->items[i].name;
  if (symbol->body) {
    const char *name = arena_printf(arena, "%s.%zu", callees->root, callees->count + 1);
    ARENA_PUSH(arena, callees->items, callees->count, (Printed){symbol, name});
    return name;
  }
  for (size_t i = 0; i < callees->event_count; i++)
    if (strcmp(callees->events[i].call->symbol->name, symbol->name) == 0)
      return symbol->name;
  ARENA_PUSH(arena, callees->events, callees->event_count, (Declared){printer->function, call});
  return symbol->name;
}

static size_t argument_count(const Function *function, const Node *call) {
  size_t count = call->operand_count;
  while (count > 0 && node_is_replies(function_operand(function, call, count - 1)))
    count--;
  return count;
}

static void print_call_type(const Printer *printer, const Node *call) {
  const Function *body = call->symbol->body;
  text_add_char(printer->out, '(');
  print_types(printer, call->operands, argument_count(printer->function, call));
  text_add(printer->out, ") -> (");
  if (body)
    print_types(&(Printer){printer->out, body}, body->results, body->result_count);
  else if (!type_is_void(call->type))
    arith_print_type(printer->out, call->type);
  text_add(printer->out, ")\n");
}

static bool is_same_call(const Node *a, const Node *b) {
  return a->symbol == b->symbol && a->result < b->result && a->operand_count == b->operand_count &&
         memcmp(a->operands, b->operands, a->operand_count * sizeof(Value)) == 0;
}

size_t print_call(Printer *printer, Value value) {
  const Node *call = node_at(printer, value);
  const Function *body = call->symbol->body;
  uint32_t first = print_bindings(printer, body ? body->result_count : !type_is_void(call->type));
  size_t count = 0;
  do {
    printer->notes[value + count].number = first + call[count].result;
    count++;
  } while (value + count < printer->function->count &&
           is_same_call(&call[count - 1], &call[count]));
  text_add(printer->out, "func.call @");
  print_symbol(printer->out, callee_name(printer, call));
  text_add_char(printer->out, '(');
  print_values(printer, call->operands, argument_count(printer->function, call));
  text_add(printer->out, ") : ");
  print_call_type(printer, call);
  return count;
}

void print_declarations(Text *out, const Callees *callees) {
  for (size_t i = 0; i < callees->event_count; i++) {
    text_add(out, "func.func private @");
    print_symbol(out, callees->events[i].call->symbol->name);
    print_call_type(&(Printer){out, callees->events[i].caller}, callees->events[i].call);
  }
}
