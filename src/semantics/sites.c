// Where a program makes free choices. A site goes only where the set that it chooses from is exact,
// so that every choice is one that the program really has.
#include "semantics/lowering.h"

enum {
  MAY_BE_UNDEF = 1,
  WAVERS = 2,     // see Program.wavers
  OVERSTATED = 4, // it comes from an Op.evaluate function, whose sets may be too large
};

struct SiteFinder {
  Program *program;
  const bool *single; // for each node of the source: see find_single
  uint8_t *facts;     // for each node of the code
  size_t fact_count;
  bool loops;
  uint8_t remembered; // the facts of what comes out of memory, or round a loop
};

static const Op settle = {"settle", .primitive = PRIM_SETTLE};
static const Op picks[] = {{"pick", .primitive = PRIM_PICK, .code = 0},
                           {"pick", .primitive = PRIM_PICK, .code = PICK_ZERO},
                           {"pick", .primitive = PRIM_PICK, .code = PICK_CONTESTED},
                           {"pick", .primitive = PRIM_PICK, .code = PICK_ZERO | PICK_CONTESTED}};

// Whether the op may hand one lane of an operand to several, or asks whether it could vary.
static bool sees_variation(const Op *op) {
  return op->evaluate || op_is_structural(op) || (op->traits & OP_MOVES) ||
         op->primitive == PRIM_DEFINED || op->primitive == PRIM_SHUFFLE ||
         op->primitive == PRIM_CONCATENATE;
}

// The values that are looked at once on their way to a freeze or to the end.
static bool *find_single(Arena *arena, const Function *source) {
  size_t *looks = ARENA_NEW(arena, size_t, source->count);
  bool *single = ARENA_NEW(arena, bool, source->count);
  for (size_t i = 0; i < source->result_count; i++)
    looks[source->results[i]]++;
  for (size_t i = source->count; i-- > 0;) {
    const Node *node = &source->nodes[i];
    single[i] = looks[i] <= 1 || node->op->primitive == PRIM_FREEZE;
    for (size_t k = 0; k < node->operand_count; k++)
      looks[node->operands[k]] += single[i] && !sees_variation(node->op) ? 1 : 2;
  }
  return single;
}

static bool overstates(const Node *node) { return node->op->evaluate && type_is_float(node->type); }

SiteFinder *sites_begin(Arena *arena, Program *program) {
  SiteFinder finder = {
      program, find_single(arena, program->source), .loops = function_has_loop(program->source),
      .remembered = function_reaches(program->source, overstates) ? OVERSTATED : 0};
  return arena_copy(arena, &finder, sizeof finder);
}

// Whether the primitive passes this operand's lanes on without reading them.
static bool moves(const Node *node, size_t operand) {
  switch (node->op->primitive) {
  case PRIM_SELECT:
  case PRIM_FAULT_IF:
    return operand > 0;
  case PRIM_EXTRACT:
  case PRIM_INSERT:
    return operand + 1 < node->operand_count;
  case PRIM_SHUFFLE: // an undef in its mask is out of range
  case PRIM_CONCATENATE:
  case PRIM_REVERSE:
  case PRIM_DEFINED:
  case PRIM_FREEZE:
    return true;
  default:
    return op_is_structural(node->op) && node->op->primitive != PRIM_OFFSET &&
           node->op->primitive != PRIM_CALL;
  }
}

static bool makes_undef(const Node *node) {
  const Op *op = node->op;
  const FaultRules *rules = op_rules(op);
  if (op == &op_constant) {
    bool found = false;
    for (size_t lane = 0; lane < node->constant->lanes; lane++)
      found |= node->constant->states[lane] == LANE_UNDEF;
    return found;
  }
  if (op->primitive == PRIM_OBJECT)
    return node->operand_count == 0;
  if (op->primitive == PRIM_INT)
    return int_op_shifts(op->code) && rules->on_shift == FAULT_UNDEF;
  if (op->primitive == PRIM_FAULT_IF)
    return op->code == FAULT_UNDEF;
  if (op->lane || op->primitive == PRIM_FLOAT_TO_INT)
    return rules->on_conversion == FAULT_UNDEF;
  return op->primitive >= PRIM_EXTRACT && op->primitive <= PRIM_SHUFFLE &&
         rules->on_lane == FAULT_UNDEF;
}

static Value add(Lowering *lowering, const Node *node) {
  SiteFinder *finder = lowering->finder;
  Primitive primitive = node->op->primitive;
  unsigned facts =
      (makes_undef(node) ? MAY_BE_UNDEF | WAVERS : 0) | (overstates(node) ? OVERSTATED : 0);
  for (size_t k = 0; k < node->operand_count && !node_ends_block(node); k++) {
    bool keeps_undef = moves(node, k) && primitive != PRIM_FREEZE && primitive != PRIM_DEFINED;
    facts |= finder->facts[node->operands[k]] & (keeps_undef ? UINT8_MAX : OVERSTATED | WAVERS);
  }
  if (primitive == PRIM_SET)
    finder->facts[node->operands[1]] |= facts;
  if (primitive == PRIM_STORE || primitive == PRIM_FILL || primitive == PRIM_COPY)
    finder->remembered |= facts;
  if (primitive == PRIM_LOAD || (primitive == PRIM_GET && finder->loops))
    facts |= finder->remembered;
  facts &= primitive == PRIM_FREEZE ? ~(unsigned)WAVERS : UINT8_MAX;
  Arena *arena = lowering->code->arena;
  ARENA_PUSH(arena, finder->facts, finder->fact_count, (uint8_t)facts);
  Value value = function_add(lowering->code, node);
  if (primitive == PRIM_FREEZE || primitive == PRIM_SETTLE || primitive == PRIM_PICK) {
    Program *program = finder->program;
    Value origin = lowering->origin;
    ChoiceSite site = {value, origin, node->type};
    if (primitive == PRIM_PICK)
      site.type = type_shaped_like(type_int(PICK_BITS), node->type);
    if (primitive == PRIM_SETTLE && origin != VALUE_NONE)
      site.repeats = !finder->single[origin] || program->source->nodes[origin].op->evaluate ||
                     op_is_structural(program->source->nodes[origin].op);
    site.repeats |= finder->loops && origin != VALUE_NONE;
    ARENA_PUSH(arena, program->sites, program->site_count, site);
  }
  return value;
}

static Node site_on(const Lowering *lowering, const Op *op, Value value) {
  return (Node){.op = op,
                .type = function_type(lowering->code, value),
                .operand_count = 1,
                .operands = {value}};
}

Value sites_settle(Lowering *lowering, Value value) {
  Node site = site_on(lowering, &settle, value);
  bool is_open = (lowering->finder->facts[value] & MAY_BE_UNDEF) && type_is_plain(site.type);
  return is_open ? add(lowering, &site) : value;
}

bool sites_wavers(const Lowering *lowering, Value value) {
  return lowering->finder->facts[value] & WAVERS;
}

Value sites_hand_out(Lowering *lowering, Value result) {
  lowering->origin = VALUE_NONE;
  lowering->finder->program->wavers |= sites_wavers(lowering, result);
  return sites_settle(lowering, result);
}

static Value pick_zero(Lowering *lowering, Value value, unsigned code) {
  Node site = site_on(lowering, &picks[PICK_ZERO | code], value);
  return type_is_float(site.type) ? add(lowering, &site) : value;
}

// Under nsz a minimum or maximum may take either of two opposite zeros. Newer releases of LangRef
// free no other zero of it.
static Value pick_operand_zero(Lowering *lowering, const Node *node, size_t operand) {
  if (node->op->primitive != PRIM_EXTREME)
    return pick_zero(lowering, node->operands[operand], 0);
  Node site = site_on(lowering, &picks[PICK_ZERO | PICK_CONTESTED], node->operands[operand]);
  site.operands[site.operand_count++] = node->operands[1 - operand];
  return add(lowering, &site);
}

static Value pick_result(Lowering *lowering, const Node *node, Value value) {
  bool contested = node->op->primitive == PRIM_EXTREME && (node->op->code & EXTREME_CONTESTED);
  Node site = site_on(lowering, &picks[contested ? PICK_CONTESTED : 0], value);
  for (size_t k = 0; k < node->operand_count; k++)
    if (type_equal(function_operand(lowering->code, node, k)->type, node->type))
      site.operands[site.operand_count++] = node->operands[k];
  return add(lowering, &site);
}

Value sites_emit(Lowering *lowering, Node node) {
  if (node_ends_block(&node))
    return add(lowering, &node);
  bool overstated = false;
  for (size_t k = 0; k < node.operand_count; k++) {
    // Fast-math flags make a select read its arms.
    if (!moves(&node, k) || (node.flags & FLAGS_FAST))
      node.operands[k] = sites_settle(lowering, node.operands[k]);
    overstated |= lowering->finder->facts[node.operands[k]] & OVERSTATED;
  }
  bool selects = node.op->primitive == PRIM_SELECT;
  if (overstated || !type_is_float(node.type) || !(selects || op_is_on_floats(node.op)))
    return add(lowering, &node);
  bool frees_zeros = node.flags & FLAG_NSZ;
  node.flags &= ~(uint32_t)FLAG_NSZ;
  for (size_t k = 0; frees_zeros && !selects && k < node.operand_count; k++)
    node.operands[k] = pick_operand_zero(lowering, &node, k);
  Value value = add(lowering, &node);
  if (!selects && !(node.op->traits & OP_QUIET_BITS))
    value = pick_result(lowering, &node, value);
  return frees_zeros ? pick_zero(lowering, value, selects ? 0 : PICK_CONTESTED) : value;
}
