// The ops whose syntax is a Typing.format or an affine map.
#include "dialects/mlir/printer.h"
#include "dialects/mlir/vector.h"

static bool is_affine(const Node *node) {
  return arith_has_layout(node, LAYOUT_MAP) || arith_has_layout(node, LAYOUT_TERM);
}

bool print_is_inline(const Printer *printer, Value user, size_t k) {
  const Node *node = &printer->function->nodes[user];
  const Node *operand = function_operand(printer->function, node, k);
  if (node->op == &op_case || node->op == &op_switch)
    return k > 0;
  if (is_affine(node))
    return affine_is_number(operand) ||
           (arith_has_layout(operand, LAYOUT_TERM) &&
            printer->notes[node->operands[k]].region == printer->notes[user].region);
  const char *format = arith_has_layout(node, LAYOUT_OWN) ? arith_typing(node->op)->format : "";
  for (size_t named = 0; (format = strchr(format, '$')); format++) {
    if (format[1] == '%' && named++ == k)
      return false;
    if (format[1] == 'I' || format[1] == 'L')
      return affine_is_number(operand);
  }
  return false;
}

static void print_operand(const Printer *printer, const Node *node, size_t k) {
  const Node *operand = function_operand(printer->function, node, k);
  if (!print_is_inline(printer, (Value)(node - printer->function->nodes), k)) {
    print_value(printer, node->operands[k]);
    return;
  }
  for (size_t i = 0; i < type_lanes(operand->type, 1); i++) {
    text_add(printer->out, i ? ", " : "");
    text_add_i64(printer->out, vector_list_item(operand, i));
  }
}

// `k` is the next operand.
static void print_field(const Printer *printer, const Node *node, char field, size_t *k) {
  Text *out = printer->out;
  if (strchr("%L*I", field)) {
    size_t end = field == '%' || field == 'L' ? *k + 1 : node->operand_count;
    for (size_t first = *k; *k < MIN(end, node->operand_count); ++*k) {
      text_add(out, *k > first ? ", " : "");
      print_operand(printer, node, *k);
    }
  } else if (field == 'P') {
    text_add(out, op_predicate_names(node->op)[node->predicate]);
  } else if (field == 'K') {
    text_add(out, strrchr(node->op->name, '.') + 1);
  } else if (field == 'F' && node->flags) {
    text_add_char(out, ' ');
    print_flags(out, node->flags);
  } else if (field == 'r') {
    arith_print_type(out, node->type);
  } else if (field >= '0' && field <= '1' && field - '0' < node->operand_count) {
    print_types(printer, &node->operands[field - '0'], 1);
  }
}

void print_format(const Printer *printer, const Node *node) {
  size_t k = 0;
  for (const char *format = arith_typing(node->op)->format; *format; format++) {
    if (*format == '$')
      print_field(printer, node, *++format, &k);
    else
      text_add_char(printer->out, *format);
  }
}

// The values that a map's names stand for.
typedef struct {
  const Printer *printer;
  Value *values;
  size_t count;
  bool are_symbols; // only a symbol may be a divisor, or a factor of another name
} Names;

static size_t name_of(Names *names, Value value) {
  size_t index = 0;
  while (index < names->count && names->values[index] != value)
    index++;
  if (index == names->count)
    ARENA_PUSH(names->printer->out->arena, names->values, names->count, value);
  return index;
}

static void collect_names(Names *names, Value user) {
  const Function *function = names->printer->function;
  const Node *node = &function->nodes[user];
  names->are_symbols |= arith_has_layout(node, LAYOUT_TERM) &&
                        node->op != &affine_ops[AFFINE_SUM] &&
                        !affine_is_number(function_operand(function, node, 1));
  for (size_t k = 0; k < node->operand_count; k++) {
    if (!print_is_inline(names->printer, user, k))
      name_of(names, node->operands[k]);
    else
      collect_names(names, node->operands[k]);
  }
}

static void print_results(Names *names, Value user) {
  const Printer *printer = names->printer;
  const Node *node = &printer->function->nodes[user];
  bool is_term = arith_has_layout(node, LAYOUT_TERM);
  for (size_t k = 0; k < node->operand_count; k++) {
    const Node *operand = function_operand(printer->function, node, k);
    if (k && is_term)
      text_printf(printer->out, " %s ", affine_operators[node->op - affine_ops]);
    else if (k)
      text_add(printer->out, ", ");
    if (!print_is_inline(printer, user, k)) {
      text_add_char(printer->out, names->are_symbols ? 's' : 'd');
      text_add_u64(printer->out, name_of(names, node->operands[k]));
    } else if (affine_is_number(operand)) {
      text_add_i64(printer->out, vector_list_item(operand, 0));
    } else {
      text_add(printer->out, is_term ? "(" : "");
      print_results(names, node->operands[k]);
      text_add(printer->out, is_term ? ")" : "");
    }
  }
}

void print_affine(const Printer *printer, Value value) {
  const Node *node = &printer->function->nodes[value];
  Text *out = printer->out;
  Names names = {printer};
  collect_names(&names, value);
  const char *opener = names.are_symbols ? "()[" : "(";
  const char *closer = names.are_symbols ? "]" : ")";
  text_printf(out, "%s affine_map<%s",
              (arith_has_layout(node, LAYOUT_TERM) ? &affine_ops[AFFINE_APPLY] : node->op)->name,
              opener);
  for (size_t i = 0; i < names.count; i++)
    text_printf(out, "%s%c%zu", i ? ", " : "", names.are_symbols ? 's' : 'd', i);
  text_printf(out, "%s -> (", closer);
  print_results(&names, value);
  text_printf(out, ")>%s", opener);
  print_values(printer, names.values, names.count);
  text_add(out, closer);
}
