// The type rules of LangRef, as LlvmOp.types and its constraints state them.
#include "dialects/llvm/syntax.h"

static bool is_spellable(Type type) {
  if (type.element >= ELEMENT_MEMORY)
    return !type_is_pointer(type) || type_equal(type, type_memory());
  bool element = type_is_int(type) ? type.width > 0 && type.signedness == SIGNLESS
                                   : type_is_float(type) && type.format < LLVM_FORMAT_COUNT;
  return element && (type_is_scalar(type) ||
                     (type.shape == SHAPE_VECTOR && type.rank == 1 && type.dims[0] > 0));
}

static bool verify_leaf(const Node *node, Error *error) {
  if (!is_spellable(node->type) || type_is_void(node->type))
    return error_rule(error, "type", "LLVM has no such type");
  if (node->op == &op_argument) {
    bool extended = node->flags & (LLVM_FLAG_SIGNEXT | LLVM_FLAG_ZEROEXT);
    return !extended || (type_is_int(node->type) && type_is_scalar(node->type)) ||
           error_rule(error, "attribute-type", "only an integer can be signext or zeroext");
  }
  if (type_is_pointer(node->type))
    return (node->constant && node->constant->lanes == 1 && !*node->constant->bits) ||
           error_rule(error, "constant-type", "a constant pointer is null or a global");
  return !node->type.scalable || !node->constant || constant_is_splat(node->constant) ||
         error_rule(error, "constant-type", "a scalable constant must be a splat");
}

static unsigned kinds_of(Type type) {
  if (!type_is_plain(type))
    return (type_is_pointer(type) ? LLVM_POINTER : 0) |
           (type_is_aggregate(type) ? LLVM_AGGREGATE : 0);
  unsigned vector = type.scalable ? LLVM_SCALABLE : LLVM_FIXED;
  return (type_is_scalar(type) ? LLVM_SCALAR : vector) |
         (type_is_float(type) ? LLVM_FLOAT : LLVM_INT) | (type.width == 1 ? LLVM_I1 : 0);
}

static bool verify_overload(const Node *node, const Type *type, unsigned wanted, Error *error) {
  enum { ELEMENTS = LLVM_INT | LLVM_FLOAT | LLVM_I1, SHAPES = LLVM_SCALAR | LLVM_VECTOR };
  if (!type)
    return true;
  unsigned kinds = kinds_of(*type);
  const char *name = node->op->name;
  if (kinds & wanted & (LLVM_POINTER | LLVM_AGGREGATE))
    return true;
  if (!(kinds & (wanted & ELEMENTS ? wanted & ELEMENTS : ELEMENTS)))
    return error_rule(error, "element-kind", "'%s' needs %s here", name,
                      wanted & LLVM_FLOAT ? "floats"
                      : wanted & LLVM_I1  ? "i1"
                                          : "integers");
  if ((wanted & SHAPES) && !(kinds & wanted & SHAPES))
    return error_rule(error, "shape-kind", "'%s' needs a %s here", name,
                      wanted & LLVM_SCALAR  ? "scalar"
                      : wanted & LLVM_FIXED ? "vector"
                                            : "scalable vector");
  return true;
}

static bool verify_relation(const Node *node, const Type *t, const Type *u, Error *error) {
  unsigned wanted = llvm_detail(node->op)->u;
  const char *name = node->op->name;
  if (!t || !u)
    return true;
  if ((wanted & LLVM_SAME_SHAPE) && !type_same_shape(*t, *u))
    return error_rule(error, "same-shape", "the types of '%s' must have the same lanes", name);
  if ((wanted & LLVM_WIDER) && u->width <= t->width)
    return error_rule(error, "narrowing", "'%s' must give a narrower type", name);
  if ((wanted & LLVM_NARROWER) && u->width >= t->width)
    return error_rule(error, "widening", "'%s' must give a wider type", name);
  return true;
}

Type llvm_type_for(char letter, Type t, Type u, Type other) {
  switch (letter) {
  case 'T':
    return t;
  case 'U':
    return u;
  case 'B':
    return type_is_plain(t) ? type_shaped_like(type_int(1), t) : type_int(1);
  case 'c':
    return type_int(8);
  case 'v':
    return type_void();
  case 'E':
    return type_element(t);
  case 'b':
    return type_int(1);
  case 'w':
    return type_int(32);
  case 'x':
    return type_int(64);
  case 'p':
    return type_memory();
  case 'P':
    return type_vector(type_int(1), 16, true);
  case 'H':
    return type_vector(type_int(1), (unsigned)t.dims[0] / 2, t.scalable);
  case 'W':
    return type_vector(type_int(64), 2, true);
  default:
    return other;
  }
}

static bool mismatch(const Node *node, size_t place, Type wanted, Error *error) {
  if (!error)
    return false;
  Arena scratch = {0};
  Text name = {.arena = &scratch};
  llvm_print_type(&name, wanted);
  if (place == 0)
    error_rule(error, "result-type", "'%s' gives %s here", node->op->name, name.data);
  else
    error_rule(error, "operand-type", "operand %zu of '%s' must have type %s", place,
               node->op->name, name.data);
  arena_free(&scratch);
  return false;
}

static bool verify_types(const Function *function, const Node *node, Error *error) {
  const LlvmOp *detail = llvm_detail(node->op);
  bool any = detail->types[2] == '*';
  size_t count = any ? 0 : strlen(detail->types) - 2;
  if (!any && node->operand_count != count)
    return error_rule(error, "operand-count", "'%s' takes %zu operands", node->op->name, count);
  const Type *t = llvm_overload(function, node, 'T');
  const Type *u = llvm_overload(function, node, 'U');
  if (!verify_overload(node, t, detail->t, error) || !verify_overload(node, u, detail->u, error) ||
      !verify_relation(node, t, u, error))
    return false;
  for (size_t place = count + 1; place-- > 0;) {
    const Type *actual = place ? &function_operand(function, node, place - 1)->type : &node->type;
    char letter = detail->types[place ? place + 1 : 0];
    if ((letter == 'T' && actual == t) || (letter == 'U' && actual == u))
      continue;
    Type wanted = llvm_type_for(letter, t ? *t : *actual, u ? *u : *actual, *actual);
    if (!type_equal(*actual, wanted))
      return mismatch(node, place, wanted, error);
  }
  for (size_t k = 0; detail->immediates >> k; k++) {
    const Constant *constant = function_constant(function, node->operands[k]);
    if ((detail->immediates >> k & 1) &&
        (!constant || (detail->syntax != LLVM_LIST && constant->states[0])))
      return error_rule(error, "immediate", "operand %zu of '%s' must be a constant", k + 1,
                        node->op->name);
  }
  return true;
}

uint32_t llvm_allowed_flags(const Node *node) {
  // Only the newest releases take these on a conversion from an integer, so its row lacks them.
  uint32_t flags = node->op->flags | (node->op->primitive == PRIM_INT_TO_FLOAT ? FLAGS_FAST : 0);
  if (llvm_has_syntax(node, LLVM_CALL))
    return type_is_float(node->type.members ? type_member(node->type, 0) : node->type) ? FLAGS_FAST
                                                                                       : 0;
  if (type_is_float(node->type) || (node->op->traits & OP_FLOAT_PREDICATE))
    return flags;
  return flags & ~FLAGS_FAST;
}

static bool verify_constrained(const Node *node, Error *error) {
  if (node->spelling == MALFORMED_ONE_SHORT || node->spelling == MALFORMED_ONE_MORE)
    return error_rule(error, "metadata-count", "'%s' has the wrong number of metadata arguments",
                      node->op->name);
  if ((node->op->traits & OP_ROUNDING) &&
      (node->rounding == ROUNDING_DEFAULT || node->spelling == MALFORMED_ROUNDING))
    return error_rule(error, "rounding-argument", "this is not a rounding mode");
  if (node->spelling == MALFORMED_EXCEPTIONS)
    return error_rule(error, "exceptions-argument", "this is not an exception behaviour");
  enum { ALWAYS = RELATION_EQUAL | RELATION_GREATER | RELATION_LESS | RELATION_UNORDERED };
  if ((node->op->traits & OP_FLOAT_PREDICATE) && node->predicate % ALWAYS == 0)
    return error_rule(error, "predicate", "a constrained compare cannot be 'true' or 'false'");
  return true;
}

// C's functions take floats, doubles and ints.
static bool is_in_library(const Function *function, const Node *node) {
  Arena scratch = {.small = true};
  bool fits = llvm_library_name(&scratch, node) != NULL;
  arena_free(&scratch);
  for (size_t k = 0; k < node->operand_count; k++) {
    Type type = function_operand(function, node, k)->type;
    fits &= type_equal(type, type_is_int(type) ? type_int(32) : node->type);
  }
  return fits;
}

bool llvm_verify_node(const Function *function, const Node *node, Error *error) {
  if (!node_is_op(node))
    return verify_leaf(node, error);
  if (!node->op->detail)
    return error_rule(error, "op", "LLVM has no such op");
  if (!is_spellable(node->type))
    return error_rule(error, "type", "LLVM has no such type");
  if (!verify_types(function, node, error))
    return false;
  uint32_t stray = node->flags & ~llvm_allowed_flags(node);
  if (stray)
    return error_rule(error, "flag", "'%s' cannot be '%s' here", node->op->name,
                      dialect_flag_name(function->dialect, (unsigned)__builtin_ctz(stray)));
  const char *const *predicates = op_predicate_names(node->op);
  if (predicates && !predicates[node->predicate % PREDICATE_COUNT])
    return error_rule(error, "predicate", "'%s' has no such predicate", node->op->name);
  if ((node->op->traits & OP_EXCEPTIONS) && !verify_constrained(node, error))
    return false;
  const LlvmOp *detail = llvm_detail(node->op);
  if (node->spelling == LLVM_SPELL_LIBRARY && !is_in_library(function, node))
    return error_rule(error, "library-call", "the C library has no such function");
  return !detail->rule || detail->rule(function, node, error);
}

static bool point_at(Error *error, const Node *node) {
  if (error && node->offset) {
    error->offset = node->offset;
    error->located = true;
  }
  return false;
}

bool llvm_verify_function(const Function *function, Error *error) {
  if (function->result_count > 1)
    return error_rule(error, "result-count", "a function has at most one result");
  if (function->result_count && type_is_void(function_type(function, function->results[0])))
    return error_rule(error, "return-type", "there is no value to return");
  const Node *constrained = NULL;
  const Node *plain = NULL;
  for (const Node *node = function->nodes; node < function->nodes + function->count; node++) {
    if (node->op->traits & OP_EXCEPTIONS)
      constrained = node;
    else if (node->op->detail && llvm_detail(node->op)->twin)
      plain = node;
  }
  if (constrained && !(function->attributes & FUNCTION_STRICT))
    return error_rule(error, LLVM_RULE_STRICTFP,
                      "a function that calls a constrained intrinsic must be strictfp");
  if (constrained && plain)
    return error_rule(error, LLVM_RULE_MIXED,
                      "'%s' must be constrained, as other operations of this function are",
                      plain->op->name) ||
           point_at(error, plain);
  return true;
}
