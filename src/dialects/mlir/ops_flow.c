// scf, cf and func.call. The first two are read into the core's structure and blocks (ir/flow.h),
// so their rows only say how they are generated.
#include "dialects/mlir/generate.h"

static bool is_in_blocks(const Generator *generator) {
  return generator->function->attributes & ARITH_AS_BLOCKS;
}

// The row's nodes are the core's.
static bool added(Node *node, bool done) {
  node->op = NULL;
  return done;
}

static bool build_if(Generator *generator, Node *node) {
  return added(node, generate_if(generator));
}

static bool build_switch(Generator *generator, Node *node) {
  return added(node, generate_cases_on(generator, is_in_blocks(generator) ? LEAD_INT : LEAD_INDEX));
}

static bool build_while(Generator *generator, Node *node) {
  Value first = (Value)generator->function->count;
  Idiom other = choice_percent(generator->choice, 50) ? generate_while_loop : generate_fixed_loop;
  if (!(choice_percent(generator->choice, 35) && other(generator)) &&
      !generate_counted_loop(generator))
    return false;
  if (!is_in_blocks(generator) && choice_percent(generator->choice, 40))
    arith_vary_while(generator, first);
  return added(node, true);
}

// Most passes act on loops over index only.
static bool build_for(Generator *generator, Node *node) {
  bool is_signed = node->op->code == CAST_SIGNED;
  Type counting = type_index();
  if (is_in_blocks(generator) || (choice_percent(generator->choice, is_signed ? 35 : 70) &&
                                  !generate_element(generator, LEAD_INT, &counting)))
    return false;
  return added(node, generate_for(generator, counting, is_signed));
}

static bool build_blocks(Generator *generator, Node *node) {
  static bool (*const builders[])(Generator *, Node *) = {build_if, build_switch, build_while,
                                                          build_while};
  if (!is_in_blocks(generator) && function_has_structure(generator->function))
    return false;
  uint32_t attributes = generator->function->attributes;
  generator->function->attributes |= ARITH_AS_BLOCKS;
  bool done = CHOICE_OF(generator->choice, builders)(generator, node);
  if (!done)
    generator->function->attributes = attributes;
  return done;
}

// A short chain in a function of its own.
static bool build_call(Generator *generator, Node *node) {
  if (generator->style & ARITH_STYLE_CALLEE)
    return false;
  Generator callee = generate_begin(generator->arena, generator->features, generator->choice);
  callee.style |= ARITH_STYLE_CALLEE;
  callee.function->attributes = ARITH_ONE_RESULT;
  callee.last = generate_argument(&callee, function_type(generator->function, generator->last));
  for (size_t steps = 1 + choice_below(generator->choice, 2); steps > 0; steps--)
    generate_step(&callee, callee.last);
  generate_end(&callee);
  const Function *body = callee.function;
  if (function_verify(body, NULL) != VALIDITY_VALID ||
      function_body_obstacle(generator->arena, body))
    return false;
  Symbol *symbol = ARENA_NEW(generator->arena, Symbol, 1);
  symbol->name = "callee";
  symbol_define(symbol, body);
  node->symbol = symbol;
  node->type = function_type(body, body->results[0]);
  for (const Node *wanted = body->nodes; wanted < body->nodes + body->count; wanted++) {
    if (wanted->op != &op_argument)
      continue;
    if (node->operand_count == NODE_MAX_OPERANDS)
      return false;
    bool leads = type_equal(wanted->type, function_type(generator->function, generator->last)) &&
                 node->operand_count == 0;
    node->operands[node->operand_count++] =
        leads ? generator->last : generate_operand(generator, wanted->type);
  }
  return true;
}

// A declared callee's types are checked where it is read.
static const char *rule_call(const Function *function, const Node *node) {
  const Function *body = node->symbol ? node->symbol->body : NULL;
  if (!body)
    return node->symbol ? NULL : "needs a callee";
  size_t k = 0;
  bool fits = type_equal(node->type, node->result < body->result_count
                                         ? function_type(body, body->results[node->result])
                                         : type_void());
  for (const Node *wanted = body->nodes; wanted < body->nodes + body->count; wanted++)
    if (wanted->op == &op_argument && !node_is_replies(wanted)) {
      fits = fits && k < node->operand_count &&
             type_equal(function_operand(function, node, k)->type, wanted->type);
      k++;
    }
  return fits ? NULL : "needs the types of its callee";
}

static const char *rule_forward(const Function *function, const Node *node) {
  return type_equal(function_operand(function, node, 0)->type, node->type) ? NULL
                                                                           : "keeps its type";
}

static const Typing core = {LAYOUT_FLOW};
static const Typing call = {LAYOUT_CALL, OPERANDS_ANY, .rule = rule_call};
static const Typing forward = {LAYOUT_FLOW, 1, .rule = rule_forward};

#define REGION(name, builder, ...)                                                                 \
  {name, .traits = OP_ONLY_VALID, .build = (builder), .detail = &core, __VA_ARGS__}

const Op flow_ops[] = {
    [FLOW_IF] = REGION("scf.if", build_if, .weight = 4),
    [FLOW_SWITCH] = REGION("scf.index_switch", build_switch, .family = "switch", .weight = 1),
    [FLOW_FOR] = REGION("scf.for", build_for, .code = CAST_SIGNED, .weight = 4),
    [FLOW_FOR_UNSIGNED] =
        REGION("scf.for.unsigned", build_for, .code = CAST_UNSIGNED, .family = "for", .weight = 1),
    [FLOW_WHILE] = REGION("scf.while", build_while, .weight = 3),
    [FLOW_BLOCKS] = REGION("cf.br", build_blocks, .family = "branch", .weight = 2),
    [FLOW_FORWARD] = {"scf.condition", .primitive = PRIM_CONCATENATE,
                      .traits = OP_MOVES | OP_CONTEXT | OP_INLINE | OP_ONLY_VALID,
                      .detail = &forward},
    [FLOW_CALL] = {"func.call", .primitive = PRIM_CALL, .traits = OP_ONLY_VALID, .weight = 1,
                   .build = build_call, .detail = &call},
    [FLOW_EVENT] = {"func.call", .primitive = PRIM_CALL, .traits = OP_EFFECT | OP_ONLY_VALID,
                    .detail = &call},
};

// Whether MLIR has a way to write the node, inside so many regions.
static bool can_spell(const Function *function, const Node *node, size_t depth) {
  if (node->op == &op_for)
    return node->type.signedness == SIGNLESS;
  if (node->op == &op_cases || node->op == &op_switch) {
    Type type = function_operand(function, node, 0)->type;
    return node->op == &op_cases ? type_equal(type, type_index())
                                 : type_is_int(type) && type.width > 0 && type.width <= 64;
  }
  return depth == 0 || !node_ends_block(node);
}

bool arith_verify_function(const Function *function, Error *error) {
  size_t depth = 0;
  for (const Node *node = function->nodes; node < function->nodes + function->count; node++) {
    if (node_is_flow(node) && !can_spell(function, node, depth))
      return error_rule(error, "control-type", "'%s' cannot take this type here", node->op->name);
    depth += node_opens_region(node);
    depth -= node->op == &op_end;
  }
  return true;
}

const char *arith_written_name(Arena *arena, const Node *node) {
  if (node_opens_region(node))
    return " scf.";
  if (node->op == &op_branch || node->op == &op_switch)
    return " cf.";
  if (!node->op->detail || arith_has_layout(node, LAYOUT_FLOW))
    return NULL;
  if (arith_has_layout(node, LAYOUT_TERM))
    return " affine.";
  return node->symbol ? "call @" : str_dup(arena, arith_op_name(node->op));
}
