// Functions and their declarations. Arguments are %x, %y, %z, ..; instructions are %v0, %v1, ..
#include "base/hash.h"
#include "base/map.h"
#include "dialects/llvm/syntax.h"

typedef struct {
  Text *out;
  const Function *function;
  uint32_t *numbers; // of each node, among the arguments or among the instructions
} Printer;

static bool is_shuffled(const Node *node) {
  return node->op == &op_constant && node->spelling == LLVM_SPELL_SHUFFLE &&
         !type_is_scalar(node->type) && !(node->flags & FLAG_IMMEDIATE) &&
         constant_is_splat(node->constant);
}

static Value beneath_attributes(const Function *function, Value value) {
  while (llvm_has_syntax(&function->nodes[value], LLVM_ATTRIBUTE))
    value = function->nodes[value].operands[0];
  return value;
}

static void print_value(const Printer *printer, Value value) {
  static const char letters[] = "xyzw";
  Text *out = printer->out;
  value = beneath_attributes(printer->function, value);
  const Node *node = &printer->function->nodes[value];
  uint32_t number = printer->numbers[value];
  if (node->op == &op_argument && number < sizeof letters - 1) {
    text_add_bytes(out, (const char[]){'%', letters[number]}, 2);
  } else if (node->op == &op_unknown) {
    text_add(out, "poison");
  } else if (node->op != &op_constant || is_shuffled(node)) {
    text_add(out, node->op == &op_argument ? "%a" : "%v");
    text_add_u64(out, number);
  } else if (node->spelling == LLVM_SPELL_SPLAT && !type_is_scalar(node->type) &&
             constant_is_splat(node->constant)) {
    llvm_print_splat(out, node->type, node->constant);
  } else {
    llvm_print_constant(out, node->type, node->constant);
  }
}

static void print_typed(const Printer *printer, Value value) {
  llvm_print_type(printer->out, function_type(printer->function, value));
  text_add_char(printer->out, ' ');
  print_value(printer, value);
}

static void print_operands(const Printer *printer, const Node *node) {
  for (size_t k = 0; k < node->operand_count; k++) {
    if (k > 0)
      text_add(printer->out, ", ");
    if (k > 0 && llvm_has_syntax(node, LLVM_BINARY))
      print_value(printer, node->operands[k]);
    else
      print_typed(printer, node->operands[k]);
  }
}

static void print_word(Text *out, const char *word) {
  text_add(out, word);
  text_add_char(out, ' ');
}

static void print_flags(Text *out, uint32_t flags) {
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
  if (llvm_is_memory(*type)) {
    text_add(out, ".p0");
    return;
  }
  text_add_char(out, '.');
  if (!type_is_scalar(*type)) {
    text_add(out, type->scalable ? "nxv" : "v");
    text_add_u64(out, (uint64_t)type->dims[0]);
  }
  type_print_element(out, *type);
}

// "T @name("
static void print_callee(Text *out, const Function *function, const Node *node) {
  llvm_print_type(out, node->type);
  text_add(out, " @");
  text_add(out, node->op->name);
  print_suffix(out, llvm_overload(function, node, 'T'));
  print_suffix(out, llvm_overload(function, node, 'U'));
  text_add_char(out, '(');
}

static const char *predicate_name(const Node *node) {
  const char *name = op_predicate_names(node->op)[node->predicate % PREDICATE_COUNT];
  return name ? name : "none";
}

enum { MAX_METADATA = 4 };

static size_t metadata_of(const Node *node, const char *strings[MAX_METADATA]) {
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

static void print_call(const Printer *printer, const Node *node) {
  Text *out = printer->out;
  print_callee(out, printer->function, node);
  print_operands(printer, node);
  const char *strings[MAX_METADATA];
  size_t count = metadata_of(node, strings);
  for (size_t i = 0; i < count; i++) {
    text_add(out, ", metadata !\"");
    text_add(out, strings[i]);
    text_add_char(out, '"');
  }
  text_add(out, printer->function->attributes & FUNCTION_STRICT ? ") strictfp" : ")");
}

static void print_instruction(const Printer *printer, Value value) {
  Text *out = printer->out;
  const Node *node = &printer->function->nodes[value];
  LlvmSyntax syntax = llvm_detail(node->op)->syntax;
  text_add(out, "  ");
  if (syntax != LLVM_STORE) {
    print_value(printer, value);
    text_add(out, " = ");
  }
  print_word(out, syntax == LLVM_CALL ? "call" : node->op->name);
  print_flags(out, node->flags);
  if (syntax == LLVM_CALL) {
    print_call(printer, node);
  } else {
    if (op_predicate_names(node->op))
      print_word(out, predicate_name(node));
    if (syntax == LLVM_LOAD) {
      llvm_print_type(out, node->type);
      text_add(out, ", ");
    }
    print_operands(printer, node);
  }
  if (syntax == LLVM_CAST) {
    text_add(out, " to ");
    llvm_print_type(out, node->type);
  } else if (syntax >= LLVM_LOAD && node->spelling) {
    text_add(out, ", align ");
    text_add_u64(out, UINT64_C(1) << (node->spelling - 1) % 64);
  }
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

static void print_attribute(const Printer *printer, const Node *node) {
  Text *out = printer->out;
  text_add(out, node->op->name);
  for (size_t k = node->op != &llvm_vscale_range, first = k; k < node->operand_count; k++) {
    const Node *operand = function_operand(printer->function, node, k);
    text_add(out, k == first ? "(" : ", ");
    if (k == first && node->op == &llvm_range) {
      llvm_print_type(out, operand->type);
      text_add_char(out, ' ');
    }
    int_print(out, operand->type.width, operand->type.width > 1, operand->constant->bits);
  }
  text_add(out, node->operand_count > 1 ? ") " : " ");
}

static void print_argument(const Printer *printer, Value value) {
  Text *out = printer->out;
  const Function *function = printer->function;
  const Node *argument = &function->nodes[value];
  llvm_print_type(out, argument->type);
  text_add(out, argument->flags & FLAG_NOUNDEF ? " noundef " : " ");
  if (argument->flags & (LLVM_FLAG_SIGNEXT | LLVM_FLAG_ZEROEXT))
    print_word(out, argument->flags & LLVM_FLAG_SIGNEXT ? "signext" : "zeroext");
  for (Value i = value + 1; i < function->count && function->nodes[i].op != &op_argument; i++) {
    const Node *node = &function->nodes[i];
    if ((node->op == &llvm_nofpclass || node->op == &llvm_range) &&
        node->spelling == PLACE_ARGUMENT && node->operands[0] == value)
      print_attribute(printer, node);
  }
  print_value(printer, value);
}

static void print_result(const Printer *printer) {
  Text *out = printer->out;
  const Function *function = printer->function;
  if (function->result_count == 0) {
    text_add(out, "void");
    return;
  }
  const Node *node = &function->nodes[function->results[0]];
  Type type = node->type;
  if (type_is_int(type) && (function->attributes & (LLVM_RESULT_SIGNEXT | LLVM_RESULT_ZEROEXT)))
    print_word(out, function->attributes & LLVM_RESULT_SIGNEXT ? "signext" : "zeroext");
  for (; llvm_has_syntax(node, LLVM_ATTRIBUTE) && node->spelling == PLACE_RESULT;
       node = function_operand(function, node, 0))
    print_attribute(printer, node);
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
  uint32_t arguments = 0;
  for (Value value = 0; value < function->count; value++) {
    if (function->nodes[value].op == &op_argument) {
      text_add(out, arguments ? ", " : "");
      printer->numbers[value] = arguments++;
      print_argument(printer, value);
    }
  }
  text_add(out, function->attributes & FUNCTION_STRICT ? ") strictfp " : ") ");
  for (size_t i = 0; i < function->count; i++)
    if (function->nodes[i].op == &llvm_vscale_range)
      print_attribute(printer, &function->nodes[i]);
  if (*attributes)
    print_word(out, attributes);
  text_add(out, "{\n");
}

void llvm_print_definition(Text *out, const Function *function, const char *name,
                           const char *attributes) {
  enum { ON_STACK = 64 };
  uint32_t few[ON_STACK] = {0};
  Arena scratch = {0};
  Printer printer = {out, function,
                     function->count <= ON_STACK ? few
                                                 : ARENA_NEW(&scratch, uint32_t, function->count)};
  print_header(&printer, name, attributes);
  uint32_t instructions = 0;
  for (Value value = 0; value < function->count; value++) {
    const Node *node = &function->nodes[value];
    if (is_shuffled(node)) {
      printer.numbers[value] = instructions++;
      print_shuffled(&printer, value);
    } else if (node->op == &llvm_unreachable) {
      text_add(out, "  store i1 true, ptr poison\n");
    } else if (node->op->detail && !llvm_has_syntax(node, LLVM_ATTRIBUTE)) {
      printer.numbers[value] = instructions;
      instructions += !llvm_has_syntax(node, LLVM_STORE);
      print_instruction(&printer, value);
    }
  }
  text_add(out, function->result_count ? "  ret " : "  ret void");
  if (function->result_count)
    print_typed(&printer, function->results[0]);
  text_add(out, "\n}\n");
  arena_free(&scratch);
}

static void print_declaration(Text *out, const Function *function, const Node *node) {
  text_add(out, "declare ");
  print_callee(out, function, node);
  for (size_t k = 0; k < node->operand_count; k++) {
    text_add(out, k ? ", " : "");
    llvm_print_type(out, function_operand(function, node, k)->type);
  }
  const char *strings[MAX_METADATA];
  for (size_t count = metadata_of(node, strings); count > 0; count--)
    text_add(out, ", metadata");
  text_add(out, ")\n");
}

// A callee is its name and its overloaded types.
static bool is_new(Map *seen, const Function *function, const Node *node) {
  uint64_t key[] = {hash_str(str_of(node->op->name)),
                    llvm_type_key(llvm_overload(function, node, 'T')),
                    llvm_type_key(llvm_overload(function, node, 'U'))};
  if (map_find(seen, (Str){(const char *)key, sizeof key}))
    return false;
  map_slot(seen, (Str){arena_copy(seen->arena, key, sizeof key), sizeof key});
  return true;
}

void llvm_print_declarations(Text *out, const Function *const *functions, size_t count) {
  Arena scratch = {0};
  Map seen = {.arena = &scratch};
  for (size_t i = 0; i < count; i++) {
    const Function *function = functions[i];
    for (const Node *node = function->nodes; node < function->nodes + function->count; node++) {
      if (llvm_has_syntax(node, LLVM_CALL) && is_new(&seen, function, node)) {
        text_add(out, seen.count == 1 ? "\n" : "");
        print_declaration(out, function, node);
      }
    }
  }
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
