// Functions. Arguments are %x, %y, %z, ..; instructions are %v0, %v1, ..
#include "dialects/llvm/printer.h"

// A pointer's type has lanes too: the bytes that it points to.
static bool is_vector(Type type) { return type_is_plain(type) && !type_is_scalar(type); }

static bool is_shuffled(const Node *node) {
  return node->op == &op_constant && node->spelling == LLVM_SPELL_SHUFFLE &&
         is_vector(node->type) && !(node->flags & FLAG_IMMEDIATE) &&
         constant_is_splat(node->constant);
}

static Value beneath_attributes(const Function *function, Value value) {
  while (llvm_has_syntax(&function->nodes[value], LLVM_ATTRIBUTE))
    value = function->nodes[value].operands[0];
  return value;
}

void ll_print_value(const Printer *printer, Value value) {
  static const char letters[] = "xyzw";
  Text *out = printer->out;
  value = beneath_attributes(printer->function, value);
  const Node *node = &printer->function->nodes[value];
  uint32_t number = printer->numbers[value];
  if (node->op == &op_argument && number < sizeof letters - 1) {
    text_add_bytes(out, (const char[]){'%', letters[number]}, 2);
  } else if (node->op == &op_constant && node->symbol) {
    llvm_print_global(out, node->symbol->name);
  } else if (node->op == &op_unknown) {
    text_add(out, "poison");
  } else if (node->op != &op_constant || is_shuffled(node)) {
    text_add(out, node->op == &op_argument ? "%a" : node->op == &op_label ? "%b" : "%v");
    text_add_u64(out, number);
  } else if (node->spelling == LLVM_SPELL_SPLAT && is_vector(node->type) &&
             constant_is_splat(node->constant)) {
    llvm_print_splat(out, node->type, node->constant);
  } else {
    llvm_print_constant(out, node->type, node->constant);
  }
}

void ll_print_typed(const Printer *printer, Value value) {
  llvm_print_type(printer->out, function_type(printer->function, value));
  text_add_char(printer->out, ' ');
  ll_print_value(printer, value);
}

size_t ll_written_operands(const Function *function, const Node *node) {
  size_t count = node->operand_count;
  while (count > 0 && node_is_replies(function_operand(function, node, count - 1)))
    count--;
  return count;
}

static void print_operands(const Printer *printer, const Node *node) {
  size_t indices = node->op->primitive == PRIM_MEMBER ? 1 : 2;
  for (size_t k = 0; k < node->operand_count; k++) {
    if (k > 0)
      text_add(printer->out, ", ");
    if ((k > 0 && llvm_has_syntax(node, LLVM_BINARY)) ||
        (k >= indices && llvm_has_syntax(node, LLVM_MEMBER)))
      ll_print_value(printer, node->operands[k]);
    else
      ll_print_typed(printer, node->operands[k]);
  }
}

static void print_word(Text *out, const char *word) {
  text_add(out, word);
  text_add_char(out, ' ');
}

void ll_print_flags(Text *out, uint32_t flags) {
  if ((flags & FLAGS_FAST) == FLAGS_FAST) {
    print_word(out, "fast");
    flags &= ~FLAGS_FAST;
  }
  for (; flags; flags &= flags - 1)
    if (__builtin_ctz(flags) < FLAG_DIALECT_SHIFT)
      print_word(out, flag_names[__builtin_ctz(flags)]);
}

static void print_suffix(Text *out, const Type *type) {
  if (!type)
    return;
  text_add_char(out, '.');
  if (!type_is_scalar(*type)) {
    text_add(out, type->scalable ? "nxv" : "v");
    text_add_u64(out, (uint64_t)type->dims[0]);
  }
  type_print_element(out, *type);
}

void ll_print_callee(Text *out, const Function *function, const Node *node) {
  llvm_print_type(out, node->type);
  text_add_char(out, ' ');
  if (node->symbol || node->spelling == LLVM_SPELL_LIBRARY) {
    Arena scratch = {.small = true};
    const char *name = node->symbol ? node->symbol->name : llvm_library_name(&scratch, node);
    llvm_print_global(out, name ? name : node->op->name);
    arena_free(&scratch);
  } else {
    const char *suffix = llvm_detail(node->op)->suffix;
    text_add_char(out, '@');
    text_add(out, node->op->name);
    text_add(out, suffix ? suffix : "");
    print_suffix(out, llvm_overload(function, node, 'T'));
    print_suffix(out, llvm_overload(function, node, 'U'));
    if (node->type.members && type_is_float(type_member(node->type, 0)) &&
        type_is_int(type_member(node->type, 1)))
      print_suffix(out, &node->type.members->types[1]);
  }
  text_add_char(out, '(');
}

static const char *predicate_name(const Node *node) {
  const char *name = op_predicate_names(node->op)[node->predicate % PREDICATE_COUNT];
  return name ? name : "none";
}

size_t ll_metadata_of(const Node *node, const char *strings[MAX_METADATA]) {
  if (!(node->op->traits & OP_EXCEPTIONS))
    return 0;
  size_t count = 0;
  const char *rounding = llvm_rounding_names[node->rounding];
  if (op_predicate_names(node->op))
    strings[count++] = predicate_name(node);
  if (node->op->traits & OP_ROUNDING)
    strings[count++] =
        rounding && node->spelling != MALFORMED_ROUNDING ? rounding : "round.nearest";
  if (node->spelling == MALFORMED_ONE_MORE)
    strings[count++] = llvm_rounding_names[ROUNDING_DYNAMIC];
  if (node->spelling != MALFORMED_ONE_SHORT)
    strings[count++] = node->spelling == MALFORMED_EXCEPTIONS
                           ? "fpexcept.dynamic"
                           : llvm_exceptions_names[node->exceptions];
  return count;
}

static void print_call(const Printer *printer, Value value) {
  Text *out = printer->out;
  const Node *node = &printer->function->nodes[value];
  text_add(out, "call ");
  ll_print_flags(out, node->flags);
  if (printer->has_attributes)
    ll_print_attributes_on(printer, value, PLACE_CALL);
  ll_print_callee(out, printer->function, node);
  for (size_t k = 0, count = ll_written_operands(printer->function, node); k < count; k++) {
    text_add(out, k ? ", " : "");
    llvm_print_type(out, function_operand(printer->function, node, k)->type);
    text_add_char(out, ' ');
    ll_print_attributes_above(printer, node->operands[k], PLACE_OPERAND);
    ll_print_value(printer, node->operands[k]);
  }
  const char *strings[MAX_METADATA];
  size_t count = ll_metadata_of(node, strings);
  for (size_t i = 0; i < count; i++) {
    text_add(out, ", metadata !\"");
    text_add(out, strings[i]);
    text_add_char(out, '"');
  }
  text_add(out, printer->function->attributes & FUNCTION_STRICT ? ") strictfp" : ")");
  if (node->symbol && node->symbol->spelling)
    text_add(out, node->symbol->spelling);
}

// What stands between the keyword and the operands.
static void print_opening(Text *out, const Node *node) {
  LlvmSyntax syntax = llvm_detail(node->op)->syntax;
  if (syntax == LLVM_INDEX) {
    text_add(out, node->flags & FLAG_INBOUNDS ? "inbounds "
                  : node->flags & FLAG_NSW    ? "nusw "
                                              : "");
    text_add(out, node->flags & FLAG_NUW ? "nuw " : "");
  } else {
    ll_print_flags(out, node->flags);
  }
  if (op_predicate_names(node->op))
    print_word(out, predicate_name(node));
  if (syntax == LLVM_LOAD || node->pointee)
    llvm_print_type(out, node->pointee ? type_member(*node->pointee, 0) : node->type);
  if (syntax == LLVM_LOAD || syntax == LLVM_INDEX)
    text_add(out, ", ");
  if (syntax == LLVM_ALLOCA && node->pointee && node->pointee->members->count != 1)
    text_printf(out, ", i64 %zu", node->pointee->members->count);
}

static void print_instruction(const Printer *printer, Value value) {
  Text *out = printer->out;
  const Node *node = &printer->function->nodes[value];
  LlvmSyntax syntax = llvm_detail(node->op)->syntax;
  text_add(out, "  ");
  if (!type_is_void(node->type)) {
    ll_print_value(printer, value);
    text_add(out, " = ");
  }
  if (llvm_is_call(node)) {
    print_call(printer, value);
  } else {
    print_word(out, node->op->name);
    print_opening(out, node);
    print_operands(printer, node);
  }
  if (syntax == LLVM_CAST) {
    text_add(out, " to ");
    llvm_print_type(out, node->type);
  } else if (node->alignment) {
    text_add(out, ", align ");
    text_add_u64(out, UINT64_C(1) << (node->alignment - 1) % 64);
  }
  if (syntax == LLVM_LOAD && printer->has_attributes)
    ll_print_load_metadata(printer, value);
  text_add_char(out, '\n');
}

static void print_shuffled(const Printer *printer, Value value) {
  Text *out = printer->out;
  const Node *node = &printer->function->nodes[value];
  unsigned number = printer->numbers[value];
  text_printf(out, "  %%s%u = insertelement ", number);
  llvm_print_type(out, node->type);
  text_add(out, " poison, ");
  llvm_print_type(out, type_element(node->type));
  text_add_char(out, ' ');
  llvm_print_constant(out, type_element(node->type), node->constant);
  text_printf(out, ", i64 0\n  %%v%u = shufflevector ", number);
  llvm_print_type(out, node->type);
  text_printf(out, " %%s%u, ", number);
  llvm_print_type(out, node->type);
  text_add(out, " poison, ");
  llvm_print_type(out, type_shaped_like(type_int(32), node->type));
  text_add(out, " zeroinitializer\n");
}

static void print_argument(const Printer *printer, Value value) {
  Text *out = printer->out;
  const Function *function = printer->function;
  const Node *argument = &function->nodes[value];
  llvm_print_type(out, argument->type);
  text_add(out, argument->flags & FLAG_NOUNDEF ? " noundef " : " ");
  if (argument->flags & (LLVM_FLAG_SIGNEXT | LLVM_FLAG_ZEROEXT))
    print_word(out, argument->flags & LLVM_FLAG_SIGNEXT ? "signext" : "zeroext");
  if (argument->flags & (FLAG_UNREAD | FLAG_UNWRITTEN))
    print_word(out, !(argument->flags & FLAG_UNREAD)   ? "readonly"
                    : argument->flags & FLAG_UNWRITTEN ? "readnone"
                                                       : "writeonly");
  if (printer->has_attributes)
    ll_print_attributes_on(printer, value, PLACE_ARGUMENT);
  ll_print_value(printer, value);
}

static void print_result(const Printer *printer) {
  Text *out = printer->out;
  const Function *function = printer->function;
  if (function->result_count == 0) {
    text_add(out, "void");
    return;
  }
  Type type = function_type(function, function->results[0]);
  if (type_is_int(type) && (function->attributes & (LLVM_RESULT_SIGNEXT | LLVM_RESULT_ZEROEXT)))
    print_word(out, function->attributes & LLVM_RESULT_SIGNEXT ? "signext" : "zeroext");
  if (printer->has_attributes)
    ll_print_result_attributes(printer);
  llvm_print_type(out, type);
}

void llvm_print_global(Text *out, const char *name) {
  static const char plain[] = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_.$-";
  size_t digits = strspn(name, "0123456789");
  bool quoted = name[strspn(name, plain)] || !name[0] || (digits > 0 && name[digits]);
  text_add(out, quoted ? "@\"" : "@");
  text_add(out, name);
  text_add(out, quoted ? "\"" : "");
}

static void print_header(const Printer *printer, const char *name, const char *attributes) {
  Text *out = printer->out;
  const Function *function = printer->function;
  text_add(out, "define ");
  print_result(printer);
  text_add_char(out, ' ');
  llvm_print_global(out, name);
  text_add_char(out, '(');
  for (Value value = 0; value < function->count; value++) {
    if (function->nodes[value].op == &op_argument && !node_is_replies(&function->nodes[value])) {
      text_add(out, printer->numbers[value] ? ", " : "");
      print_argument(printer, value);
    }
  }
  text_add(out, function->attributes & FUNCTION_STRICT ? ") strictfp " : ") ");
  if (printer->has_attributes)
    ll_print_function_attributes(printer);
  if (*attributes)
    print_word(out, attributes);
  text_add(out, "{\n");
}

static void number_values(Printer *printer) {
  uint32_t arguments = 0;
  uint32_t labels = 0;
  uint32_t instructions = 0;
  for (Value value = 0; value < printer->function->count; value++) {
    const Node *node = &printer->function->nodes[value];
    if (node->op == &op_argument && !node_is_replies(node))
      printer->numbers[value] = arguments++;
    else if (node->op == &op_label)
      printer->numbers[value] = labels++;
    else if (llvm_has_syntax(node, LLVM_ATTRIBUTE))
      printer->has_attributes = true;
    else if (is_shuffled(node) ||
             (node_is_op(node) && node->op != &op_unknown && !type_is_void(node->type)))
      printer->numbers[value] = instructions++;
  }
}

void llvm_print_definition(Text *out, const Function *function, const char *name,
                           const char *attributes) {
  enum { ON_STACK = 64 };
  uint32_t few[ON_STACK] = {0};
  Arena scratch = {0};
  Printer printer = {out, function,
                     function->count <= ON_STACK ? few
                                                 : ARENA_NEW(&scratch, uint32_t, function->count)};
  number_values(&printer);
  print_header(&printer, name, attributes);
  bool ended = false;
  for (Value value = 0; value < function->count; value++) {
    const Node *node = &function->nodes[value];
    if (is_shuffled(node))
      print_shuffled(&printer, value);
    else if (node_is_flow(node))
      ll_print_flow(&printer, value);
    else if (node->op->detail && !llvm_has_syntax(node, LLVM_ATTRIBUTE))
      print_instruction(&printer, value);
    ended = node_is_op(node) ? node_ends_block(node) : ended;
  }
  if (!ended)
    text_add(out, function->result_count ? "  ret " : "  ret void");
  if (!ended && function->result_count)
    ll_print_typed(&printer, function->results[0]);
  text_add(out, ended ? "}\n" : "\n}\n");
  arena_free(&scratch);
}

void llvm_print(Text *out, const Function *const *functions, size_t count, Span *spans) {
  for (size_t i = 0; i < count; i++) {
    text_add(out, i ? "\n" : "");
    size_t begin = out->size;
    llvm_print_definition(out, functions[i], functions[i]->name, "");
    if (spans)
      spans[i] = (Span){begin, out->size};
  }
  llvm_print_declarations(out, functions, count);
}
