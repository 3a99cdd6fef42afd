// Functions as MLIR text. An op is in custom syntax unless that cannot express it.
#include "dialects/mlir/printer.h"

enum { FEW_NODES = 128, FRACTION_BITS = 4, DECIMAL_BITS = 24 };

void arith_print_type(Text *out, Type type) {
  if (type_is_scalar(type)) {
    type_print_element(out, type);
    return;
  }
  text_add(out, type.shape == SHAPE_VECTOR ? "vector" : type_shape_name(type));
  bool unranked = type.shape == SHAPE_UNRANKED_TENSOR || type.shape == SHAPE_UNRANKED_MEMREF;
  text_add(out, unranked ? "<*x" : "<");
  for (unsigned i = 0; i < type.rank; i++) {
    bool scalable = type.scalable >> i & 1;
    if (scalable)
      text_add_char(out, '[');
    if (type.dims[i] == DIM_DYNAMIC)
      text_add_char(out, '?');
    else
      text_add_i64(out, type.dims[i]);
    text_add(out, scalable ? "]x" : "x");
  }
  type_print_element(out, type);
  if (type.text && type.element != ELEMENT_OPAQUE) {
    text_add(out, ", ");
    text_add(out, type.text);
  }
  text_add_char(out, '>');
}

// MLIR reads decimals through a double, so only short ones that are exact are printed that way.
static void print_float(Text *out, Type type, const uint64_t *bits) {
  const FloatFormat *format = type_format(type);
  const FloatFormat *wide = &float_formats[FORMAT_F64];
  FloatResult value = float_convert(format, float_load(format, bits), wide, ROUND_NEAREST_EVEN);
  FloatBits size =
      float_scale(wide, value.bits & ~float_sign_bit(wide), FRACTION_BITS, ROUND_NEAREST_EVEN).bits;
  uint64_t sixteenths = 0;
  if (value.flags ||
      float_to_int(wide, size, DECIMAL_BITS, false, ROUND_TOWARD_ZERO, &sixteenths)) {
    text_add(out, "0x");
    int_print_hex(out, type.width, bits);
    return;
  }
  text_add(out, value.bits & float_sign_bit(wide) ? "-" : "");
  text_add_u64(out, sixteenths >> FRACTION_BITS);
  text_add_char(out, '.');
  do {
    sixteenths = (sixteenths & int_mask(FRACTION_BITS)) * 10;
    text_add_char(out, (char)('0' + (sixteenths >> FRACTION_BITS)));
  } while (sixteenths & int_mask(FRACTION_BITS));
}

static bool is_bool(Type type) {
  return type_is_int(type) && type.width == 1 && type.signedness == SIGNLESS;
}

static void print_lane(Text *out, Type type, const uint64_t *bits) {
  if (type_is_float(type))
    print_float(out, type, bits);
  else if (is_bool(type))
    text_add(out, bits[0] ? "true" : "false");
  else
    int_print(out, type.width, type.signedness != UNSIGNED, bits);
}

static void print_lanes(Text *out, const Node *node, unsigned dimension, size_t *lane) {
  if (dimension == node->type.rank) {
    print_lane(out, node->type, constant_lane(node->constant, (*lane)++));
    return;
  }
  text_add_char(out, '[');
  for (int32_t i = 0; i < node->type.dims[dimension]; i++) {
    text_add(out, i ? ", " : "");
    print_lanes(out, node, dimension + 1, lane);
  }
  text_add_char(out, ']');
}

static void print_constant(Text *out, const Node *node) {
  const Constant *constant = node->constant;
  size_t lane = 0;
  if (!constant) {
    text_add(out, "arith.constant dense_resource<__elided__>");
  } else if (constant->states[0]) {
    text_add(out, "ub.poison");
  } else if (node->spelling == SPELLING_INDEX && type_is_scalar(node->type) &&
             (node->type.element == ELEMENT_INDEX || is_bool(node->type))) {
    text_add(out, is_bool(node->type) ? "index.bool.constant " : "index.constant ");
    print_lane(out, node->type, constant->bits);
    return;
  } else if (type_is_scalar(node->type)) {
    text_add(out, "arith.constant ");
    print_lane(out, node->type, constant->bits);
    if (is_bool(node->type))
      return;
  } else {
    text_add(out, "arith.constant dense<");
    print_lanes(out, node, constant_is_splat(constant) ? node->type.rank : 0, &lane);
    text_add_char(out, '>');
  }
  text_add(out, " : ");
  arith_print_type(out, node->type);
}

void print_indent(const Printer *printer) {
  for (unsigned i = 0; i <= printer->depth; i++)
    text_add(printer->out, "  ");
}

void print_rename(Printer *printer, Value value) {
  printer->notes[value].number = printer->next++;
  printer->notes[value].is_argument = false;
}

void print_value(const Printer *printer, Value value) {
  if (printer->notes[value].is_argument)
    text_add(printer->out, "%arg");
  else
    text_add_char(printer->out, '%');
  text_add_u64(printer->out, printer->notes[value].number);
}

void print_values(const Printer *printer, const Value *values, size_t count) {
  for (size_t i = 0; i < count; i++) {
    if (i)
      text_add(printer->out, ", ");
    print_value(printer, values[i]);
  }
}

void print_types(const Printer *printer, const Value *values, size_t count) {
  for (size_t i = 0; i < count; i++) {
    if (i)
      text_add(printer->out, ", ");
    arith_print_type(printer->out, function_type(printer->function, values[i]));
  }
}

void print_typed(const Printer *printer, const Value *values, size_t count) {
  text_add(printer->out, count ? " " : "");
  print_values(printer, values, count);
  text_add(printer->out, count ? " : " : "");
  print_types(printer, values, count);
}

// "overflow<nsw, nuw>" or "fastmath<nnan>".
void print_flags(Text *out, uint32_t flags) {
  text_add(out, flags & FLAGS_WRAP ? "overflow<" : "fastmath<");
  for (; flags; flags &= flags - 1) {
    text_add(out, flag_names[__builtin_ctz(flags)]);
    text_add(out, flags & (flags - 1) ? ", " : ">");
  }
}

static void print_custom(const Printer *printer, const Node *node, const Type *results) {
  Text *out = printer->out;
  Layout layout = arith_typing(node->op)->layout;
  text_add_str(out, arith_op_name(node->op));
  if (arith_typing(node->op)->format) {
    print_format(printer, node);
    return;
  }
  text_add_char(out, ' ');
  if (layout == LAYOUT_COMPARE) {
    text_add(out, op_predicate_names(node->op)[node->predicate]);
    text_add(out, ", ");
  }
  print_values(printer, node->operands, node->operand_count);
  if (node->rounding >= ROUNDING_STATIC) {
    text_add_char(out, ' ');
    text_add(out, arith_rounding_names[node->rounding - ROUNDING_STATIC]);
  }
  if (node->flags & (FLAG_EXACT | FLAG_NNEG)) {
    text_add(out, node->flags & FLAG_EXACT ? " exact" : " nneg");
  } else if (node->flags) {
    text_add_char(out, ' ');
    print_flags(out, node->flags);
  }
  text_add(out, " : ");
  if (layout == LAYOUT_SELECT) {
    bool plain = type_is_scalar(function_operand(printer->function, node, 0)->type);
    print_types(printer, node->operands + plain, 2 - plain);
    return;
  }
  print_types(printer, node->operands, layout == LAYOUT_CAST ? node->operand_count : 1);
  if (layout == LAYOUT_CAST || layout == LAYOUT_CARRY) {
    text_add(out, layout == LAYOUT_CAST ? " to " : ", ");
    arith_print_type(out, results[layout == LAYOUT_CARRY]);
  }
}

static void print_properties(Text *out, const Node *node) {
  const char *before = " <{";
  size_t count = 0;
  const char *const *predicates = arith_predicates(node->op, &count);
  if (predicates) {
    Str name = str_of(op_predicate_names(node->op)[node->predicate]);
    text_printf(out, "%spredicate = %d : i64", before, str_index(name, predicates, count));
    before = ", ";
  } else if (node->rounding >= ROUNDING_STATIC) {
    text_printf(out, "%sroundingmode = %d : i32", before, node->rounding - ROUNDING_STATIC);
    before = ", ";
  }
  if (node->flags)
    text_add(out, before);
  if (node->flags & (FLAG_EXACT | FLAG_NNEG)) {
    text_add(out, node->flags & FLAG_EXACT ? "isExact" : "nonNeg");
  } else if (node->flags) {
    text_add(out, node->flags & FLAGS_WRAP ? "overflowFlags = #arith." : "fastmath = #arith.");
    print_flags(out, node->flags);
  }
  if (node->flags || *before == ',')
    text_add(out, "}>");
}

static void print_generic(const Printer *printer, const Node *node, const Type *results,
                          size_t count) {
  Text *out = printer->out;
  text_add_char(out, '"');
  text_add(out, node->op->name);
  text_add(out, "\"(");
  print_values(printer, node->operands, node->operand_count);
  text_add_char(out, ')');
  print_properties(out, node);
  text_add(out, " : (");
  print_types(printer, node->operands, node->operand_count);
  text_add(out, count > 1 ? ") -> (" : ") -> ");
  arith_print_type(out, results[0]);
  if (count > 1) {
    text_add(out, ", ");
    arith_print_type(out, results[1]);
    text_add_char(out, ')');
  }
}

// Whether it is printed only within the text of its users.
static bool is_only_inline(const Printer *printer, Value value) {
  const Node *node = &printer->function->nodes[value];
  return !printer->notes[value].last_use &&
         ((node->op == &op_constant && (node->flags & FLAG_IMMEDIATE)) ||
          arith_has_layout(node, LAYOUT_TERM));
}

size_t print_op(Printer *printer, Value value) {
  const Function *function = printer->function;
  const Node *node = &function->nodes[value];
  Text *out = printer->out;
  if (is_only_inline(printer, value))
    return 1;
  if (node->symbol)
    return print_call(printer, value);
  size_t count = node->op->traits & OP_TWO_RESULTS ? 2 : 1;
  bool joined = count > 1 && value + 1 < function->count && node_is_twin(node, node + 1);
  printer->notes[value].number = printer->next + node->result;
  if (joined)
    printer->notes[value + 1].number = printer->next + 1;
  print_indent(printer);
  for (size_t i = 0; i < count; i++) {
    text_add(out, i ? ", %" : "%");
    text_add_u64(out, printer->next++);
  }
  text_add(out, " = ");
  Type results[2] = {node->type, node->type};
  if (count > 1)
    results[!node->result] = joined ? node[1].type : arith_twin_type(function, node);
  if (node->op == &op_constant)
    print_constant(out, node);
  else if (arith_has_layout(node, LAYOUT_MAP) || arith_has_layout(node, LAYOUT_TERM))
    print_affine(printer, value);
  else if ((node->op->traits & OP_ONLY_VALID) ||
           (node->spelling == SPELLING_CUSTOM && arith_verify_node(function, node, NULL) &&
            (!joined || arith_verify_node(function, node + 1, NULL))))
    print_custom(printer, node, results);
  else
    print_generic(printer, node, results, count);
  text_add_char(out, '\n');
  return 1 + joined;
}

void print_symbol(Text *out, const char *name) {
  static const char bare[] = "0123456789$._abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
  const char *quote = name[strspn(name, bare)] || name[0] < 'A' ? "\"" : "";
  text_add(out, quote);
  text_add(out, name);
  text_add(out, quote);
}

// Numbers the blocks, and finds where each value is last named.
static void take_notes(Printer *printer) {
  const Function *function = printer->function;
  Note *notes = printer->notes;
  for (Value value = 0, region = 0, labels = 0; value < function->count; value++) {
    const Node *node = &function->nodes[value];
    notes[value] = (Note){node->op == &op_label ? labels++ : 0, region};
    region += node_is_flow(node);
    printer->has_flow = region > 0;
    printer->is_ended = node_is_op(node) ? node_ends_block(node) : printer->is_ended;
  }
  for (size_t i = 0; i < function->result_count && !printer->is_ended; i++)
    notes[function->results[i]].last_use = (Value)function->count;
  for (Value value = 0; value < function->count; value++) {
    const Node *node = &function->nodes[value];
    Value place = node->op == &op_phi ? (Value)function->count : value;
    for (size_t k = node->op == &op_next; k < node->operand_count; k++)
      if (!print_is_inline(printer, value, k))
        notes[node->operands[k]].last_use = MAX(notes[node->operands[k]].last_use, place);
  }
}

static void print_header(const Printer *printer) {
  const Function *function = printer->function;
  Text *out = printer->out;
  text_add_char(out, '(');
  for (Value value = 0, arguments = 0; value < function->count; value++) {
    if (function->nodes[value].op != &op_argument || node_is_replies(&function->nodes[value]))
      continue;
    text_add(out, arguments ? ", " : "");
    printer->notes[value].number = arguments++;
    printer->notes[value].is_argument = true;
    print_value(printer, value);
    text_add(out, ": ");
    arith_print_type(out, function_type(function, value));
  }
  size_t count = function->result_count;
  bool bare = count == 1 && function_type(function, function->results[0]).element != ELEMENT_OPAQUE;
  if (count > 0)
    text_add(out, bare ? ") -> " : ") -> (");
  print_types(printer, function->results, count);
  text_add(out, bare ? " {\n" : ") {\n");
}

// With control flow the constants come first, where all can see them.
static void print_function(Text *out, const Function *function, const char *name,
                           Callees *callees) {
  Note few[FEW_NODES];
  Printer printer = {.out = out, .function = function, .notes = few, .callees = callees};
  if (function->count > FEW_NODES)
    printer.notes = ARENA_NEW(out->arena, Note, function->count);
  take_notes(&printer);
  text_add(out, name == callees->root ? "func.func @" : "func.func private @");
  print_symbol(out, name);
  print_header(&printer);
  for (Value value = 0; value < function->count && printer.has_flow; value++)
    if (function->nodes[value].op == &op_constant &&
        (!printer.is_ended || printer.notes[value].last_use))
      print_op(&printer, value);
  print_nodes(&printer, 0, (Value)function->count);
  if (!printer.is_ended) {
    text_add(out, "  return");
    print_typed(&printer, function->results, function->result_count);
    text_add_char(out, '\n');
  }
  text_add(out, "}\n");
}

void arith_print(Text *out, const Function *const *functions, size_t count, Span *spans) {
  uint32_t environment = count ? functions[0]->attributes & ARITH_TARGET_ENV : 0;
  if (environment)
    text_printf(out,
                "module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [%s%s], "
                "[]>, #spirv.resource_limits<>>} {\n",
                environment & ARITH_KERNEL ? "Kernel, Addresses" : "Shader",
                environment & ARITH_ALL_WIDTHS ? ", Int8, Int16, Int64, Float16, Float64" : "");
  Callees callees = {0};
  for (size_t i = 0; i < count; i++) {
    size_t begin = out->size;
    callees.root = functions[i]->name;
    callees.count = 0;
    print_function(out, functions[i], callees.root, &callees);
    for (size_t k = 0; k < callees.count; k++)
      print_function(out, callees.items[k].symbol->body, callees.items[k].name, &callees);
    if (spans)
      spans[i] = (Span){begin, out->size};
  }
  print_declarations(out, &callees);
  text_add(out, environment ? "}\n" : "");
}
