// The walk over a program. It takes the blocks in the evaluator's order, each under a guard that
// says which inputs wait there.
#include "oracles/solver.h"
#include "oracles/z3/encode.h"

typedef struct {
  Encoder *encoder;
  Term *const *arguments; // those that are left
  size_t *sites;          // for each node that is a site, its number
  Z3_ast *waiting;        // for each label; NULL if no input does
  unsigned *runs;         // for each label
  Value earliest;         // no input waits before it
} Walk;

// The inputs that do not run this block keep what they had.
static void assign(Encoder *encoder, Value value, Term *lanes) {
  Type type = function_type(encoder->program->code, value);
  const Term *old = encoder->values[value];
  Term *merged = old ? ARENA_NEW(encoder->theory->arena, Term, type_lanes(type, 1)) : lanes;
  for (size_t lane = 0; old && lane < type_lanes(type, 1); lane++)
    merged[lane] = encode_either(encoder->theory, encoder->guard, lanes[lane], old[lane]);
  encoder->values[value] = merged;
}

static void encode_argument(Walk *walk, Value value) {
  const Node *node = &walk->encoder->program->code->nodes[value];
  Term *lanes = walk->encoder->values[value] = *walk->arguments++;
  for (size_t lane = 0; (node->flags & FLAG_NOUNDEF) && lane < type_lanes(node->type, 1); lane++)
    encode_fault(walk->encoder, &lanes[lane], lanes[lane].poison, FAULT_UB);
}

static void encode_value(Walk *walk, Value value) {
  Encoder *encoder = walk->encoder;
  const Node *node = &encoder->program->code->nodes[value];
  Primitive primitive = node->op->primitive;
  encoder->site = walk->sites[value];
  if (node->op == &op_argument)
    encode_argument(walk, value);
  else if (primitive == PRIM_SET)
    assign(encoder, node->operands[1], encoder->values[node->operands[0]]);
  else if (primitive == PRIM_CALL)
    encoder->partial = true; // events are not compared
  else if (primitive != PRIM_GROUP)
    assign(encoder, value, encode_node(encoder, node));
}

static void send(Walk *walk, Value label, Z3_ast condition) {
  const Theory *theory = walk->encoder->theory;
  Z3_ast arriving = term_and(theory, walk->encoder->guard, condition);
  if (arriving == theory->no)
    return;
  walk->waiting[label] =
      term_or(theory, walk->waiting[label] ? walk->waiting[label] : theory->no, arriving);
  walk->earliest = MIN(walk->earliest, label);
}

static void encode_terminator(Walk *walk, const Node *node) {
  Encoder *encoder = walk->encoder;
  const Theory *theory = encoder->theory;
  Primitive primitive = node->op->primitive;
  if (primitive == PRIM_JUMP) {
    send(walk, node->operands[0], theory->yes);
    return;
  }
  Term tested = primitive == PRIM_UNREACHABLE ? (Term){NULL, theory->yes, theory->no}
                                              : *encoder->values[node->operands[0]];
  encode_fault(encoder, &tested, term_or(theory, tested.poison, tested.undef),
               node->op->code == FAULT_SKIP ? FAULT_SKIP : FAULT_UB);
  Z3_ast rest = primitive == PRIM_BRANCH ? term_is_set(theory, tested.bits, 0) : theory->yes;
  if (primitive == PRIM_BRANCH)
    send(walk, node->operands[2], term_not(theory, rest));
  for (size_t k = 2; primitive == PRIM_SWITCH && k < node->operand_count; k += 2) {
    Z3_ast differs = term_differs(theory, tested.bits, encoder->values[node->operands[k]]->bits);
    send(walk, node->operands[k + 1], term_not(theory, differs));
    rest = term_and(theory, rest, differs);
  }
  if (primitive != PRIM_UNREACHABLE)
    send(walk, node->operands[1], rest);
}

static void encode_block(Walk *walk, Value first) {
  const Function *code = walk->encoder->program->code;
  Value value = first;
  for (; value < code->count && !node_ends_block(&code->nodes[value]); value++)
    encode_value(walk, value);
  if (value < code->count)
    encode_terminator(walk, &code->nodes[value]);
}

static void run_label(Walk *walk, Value label) {
  Encoder *encoder = walk->encoder;
  encoder->guard = walk->waiting[label];
  walk->waiting[label] = NULL;
  encoder->partial |= walk->runs[label] > 0;
  if (walk->runs[label]++ < SOLVER_TRIPS)
    encode_block(walk, label + 1);
  else
    encode_fault(encoder, NULL, encoder->theory->yes, FAULT_SKIP);
}

Encoder encode_program(const Theory *theory, const Program *program, Term *const *arguments,
                       bool is_output) {
  Arena *arena = theory->arena;
  const Function *code = program->code;
  Encoder encoder = {theory,
                     program,
                     is_output,
                     ARENA_NEW(arena, Term *, code->count),
                     ARENA_NEW(arena, Z3_ast *, program->site_count),
                     .guard = theory->yes,
                     .undefined = theory->no,
                     .skipped = theory->no,
                     .partial = code->attributes & FUNCTION_STRICT};
  Walk walk = {&encoder,
               arguments,
               ARENA_NEW(arena, size_t, code->count),
               ARENA_NEW(arena, Z3_ast, code->count),
               ARENA_NEW(arena, unsigned, code->count),
               (Value)code->count};
  for (size_t i = 0; i < program->site_count; i++) {
    walk.sites[program->sites[i].value] = i;
    encoder.choices[i] = ARENA_NEW(arena, Z3_ast, type_lanes(program->sites[i].type, 1));
  }
  encode_block(&walk, 0);
  while (walk.earliest < code->count)
    if (walk.waiting[walk.earliest])
      run_label(&walk, walk.earliest);
    else
      walk.earliest++;
  // Where no input gets to the end, the results may be anything.
  for (size_t i = 0; i < code->result_count; i++)
    if (!encoder.values[code->results[i]])
      encoder.values[code->results[i]] =
          encode_node(&encoder, &(Node){&(Op){"", .primitive = PRIM_SLOT},
                                        function_type(code, code->results[i])});
  return encoder;
}
