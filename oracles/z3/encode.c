// The primitives that move lanes or make choices.
#include "oracles/z3/encode.h"

enum { MAX_ARITY = 3 };

Term encode_bits(const Theory *theory, Type type, Z3_ast bits) {
  Term term = {bits, theory->no, theory->no, NULL, true, theory->no, theory->no};
  if (type_is_float(type))
    term.number =
        Z3_mk_fpa_to_fp_bv(theory->z3, bits, encode_float_sort(theory, type_format(type)));
  return term;
}

Term encode_either(const Theory *theory, Z3_ast condition, Term a, Term b) {
  return (Term){term_if(theory, condition, a.bits, b.bits),
                term_if(theory, condition, a.poison, b.poison),
                term_if(theory, condition, a.undef, b.undef),
                a.number ? term_if(theory, condition, a.number, b.number) : NULL,
                a.raw && b.raw,
                term_if(theory, condition, a.free_nan, b.free_nan),
                term_if(theory, condition, a.free_sign, b.free_sign)};
}

void encode_fault(Encoder *encoder, Term *term, Z3_ast condition, Fault fault) {
  const Theory *theory = encoder->theory;
  if (fault == FAULT_SKIP || fault == FAULT_UB)
    condition = term_and(theory, encoder->guard, condition);
  if (fault == FAULT_POISON)
    term->poison = term_or(theory, term->poison, condition);
  else if (fault == FAULT_UNDEF)
    term->undef = term_or(theory, term->undef, condition);
  else if (fault == FAULT_SKIP)
    encoder->skipped = term_or(theory, encoder->skipped, condition);
  else if (fault == FAULT_UB)
    encoder->undefined = term_or(theory, encoder->undefined,
                                 term_and(theory, term_not(theory, encoder->skipped), condition));
}

static Term *new_lanes(const Theory *theory, Type type) {
  return ARENA_NEW(theory->arena, Term, type_lanes(type, 1));
}

Term **encode_arguments(const Theory *theory, const Function *function, bool poison) {
  Value *values = NULL;
  size_t count = function_arguments(theory->arena, function, &values);
  Term **arguments = ARENA_NEW(theory->arena, Term *, count);
  for (size_t i = 0; i < count; i++) {
    const Node *node = &function->nodes[values[i]];
    arguments[i] = new_lanes(theory, node->type);
    for (size_t lane = 0; lane < type_lanes(node->type, 1); lane++) {
      Term *term = &arguments[i][lane];
      *term = encode_bits(theory, node->type, term_variable(theory, node->type.width));
      if (poison && !(node->flags & FLAG_NOUNDEF))
        term->poison = Z3_mk_fresh_const(theory->z3, "p", Z3_mk_bool_sort(theory->z3));
    }
  }
  return arguments;
}

static Term in_state(const Theory *theory, Type type, unsigned state) {
  Term term = encode_bits(theory, type, term_number(theory, type.width, 0));
  term.poison = state == LANE_POISON ? theory->yes : theory->no;
  term.undef = state == LANE_UNDEF ? theory->yes : theory->no;
  return term;
}

static Term out_of_range(const Theory *theory, const Node *node) {
  return in_state(theory, node->type,
                  op_rules(node->op)->on_lane == FAULT_UNDEF ? LANE_UNDEF : LANE_POISON);
}

static const Term *lanes_of(const Encoder *encoder, const Node *node, size_t operand) {
  return encoder->values[node->operands[operand]];
}

static Type type_of(const Encoder *encoder, const Node *node, size_t operand) {
  return function_operand(encoder->program->code, node, operand)->type;
}

static size_t lane_count(const Encoder *encoder, const Node *node, size_t operand) {
  return type_lanes(type_of(encoder, node, operand), 1);
}

static Z3_ast choose(Encoder *encoder, size_t lane, unsigned width) {
  Z3_ast *variable = &encoder->choices[encoder->site][lane];
  *variable = *variable ? *variable : term_variable(encoder->theory, width);
  return *variable;
}

static Term settle(Encoder *encoder, const Node *node, size_t lane, Term term) {
  const Theory *theory = encoder->theory;
  const ChoiceSite *site = &encoder->program->sites[encoder->site];
  bool freezes = node->op->primitive == PRIM_FREEZE;
  Z3_ast is_free = freezes ? term_or(theory, term.undef, term.poison) : term.undef;
  if (is_free == theory->no || (site->origin == VALUE_NONE && !encoder->is_output))
    return term;
  encoder->partial |= site->repeats;
  Z3_ast poison = freezes ? theory->no : term.poison;
  term =
      encode_either(theory, is_free,
                    encode_bits(theory, node->type, choose(encoder, lane, node->type.width)), term);
  term.poison = poison;
  term.undef = theory->no;
  return term;
}

// A NaN stays free on both sides.
static Term pick(Encoder *encoder, const Node *node, size_t lane, Term term) {
  const Theory *theory = encoder->theory;
  unsigned code = node->op->code;
  const Term *other = term.other;
  term.other = NULL;
  if ((!other && !(code & PICK_ZERO)) || (encoder->is_output && (code & PICK_CONTESTED)))
    return term;
  Z3_ast takes = term_is_set(theory, choose(encoder, lane, 1), 0);
  if (other)
    return encode_either(theory, takes, *other, term);
  return encode_either(theory, term_and(theory, takes, Z3_mk_fpa_is_zero(theory->z3, term.number)),
                       encode_negation(theory, node->type, term), term);
}

static Term guarded(Encoder *encoder, const Node *node, const Term *in) {
  const Theory *theory = encoder->theory;
  Term term = in[node->operand_count - 1];
  if (node->op->primitive == PRIM_DEFINED) {
    encode_fault(encoder, &term, term_or(theory, term.poison, term.undef), FAULT_UB);
    return term;
  }
  Z3_ast holds = term_is_set(theory, in[0].bits, 0);
  if (node->op->primitive == PRIM_SELECT) {
    term = encode_either(theory, holds, in[1], in[2]);
    encode_fast_math(encoder, node, &term, &term);
  } else {
    encode_fault(encoder, &term, holds, node->op->code);
  }
  bool traps = node->op->primitive == PRIM_FAULT_IF && node->op->code == FAULT_UB;
  encode_fault(encoder, &term, in[0].poison, traps ? FAULT_UB : FAULT_POISON);
  return term;
}

static Term lanewise(Encoder *encoder, const Node *node, size_t lane) {
  Term in[MAX_ARITY] = {0};
  for (size_t k = 0; k < MIN(node->operand_count, MAX_ARITY); k++)
    in[k] = lanes_of(encoder, node, k)[lane < lane_count(encoder, node, k) ? lane : 0];
  switch (node->op->primitive) {
  case PRIM_FREEZE:
  case PRIM_SETTLE:
    return settle(encoder, node, lane, in[0]);
  case PRIM_PICK:
    return pick(encoder, node, lane, in[0]);
  case PRIM_DEFINED:
  case PRIM_FAULT_IF:
  case PRIM_SELECT:
    return guarded(encoder, node, in);
  default:
    return op_is_on_floats(node->op) ? encode_float(encoder, node, in)
                                     : encode_int(encoder, node, in);
  }
}

static Term regrouped(Encoder *encoder, const Node *node, size_t lane) {
  const Theory *theory = encoder->theory;
  Type from = type_of(encoder, node, 0);
  if (type_same_element(from, node->type))
    return lanes_of(encoder, node, 0)[lane];
  unsigned width = node->type.width;
  Z3_ast bits = NULL;
  Z3_ast poison = theory->no;
  for (unsigned done = 0, step = 0; done < width; done += step) {
    unsigned at = (unsigned)lane * width + done;
    unsigned used = at % from.width;
    const Term *source = &lanes_of(encoder, node, 0)[at / from.width];
    step = MIN(width - done, from.width - used);
    Z3_ast part =
        Z3_mk_extract(theory->z3, used + step - 1, used, encode_observe(encoder, from, source));
    bits = bits ? Z3_mk_concat(theory->z3, part, bits) : part;
    poison = term_or(theory, poison, source->poison);
  }
  Term term = encode_bits(theory, node->type, bits);
  term.poison = poison;
  return term;
}

// A lane of all the operands, counted through them and over again.
static Term lane_of_all(const Encoder *encoder, const Node *node, size_t operands, size_t lane) {
  size_t k = 0;
  for (; lane >= lane_count(encoder, node, k); k = (k + 1) % operands)
    lane -= lane_count(encoder, node, k);
  return lanes_of(encoder, node, k)[lane];
}

// Of an extraction or an insertion, for each place that the index may name.
static Term indexed(const Encoder *encoder, const Node *node, size_t lane) {
  const Theory *theory = encoder->theory;
  bool inserts = node->op->primitive == PRIM_INSERT;
  size_t last = node->operand_count - 1U;
  const Constant *fixed = function_constant(encoder->program->code, node->operands[last]);
  const Term *index = lanes_of(encoder, node, last);
  unsigned width = type_of(encoder, node, last).width;
  size_t part = inserts ? lane_count(encoder, node, 1) : type_lanes(node->type, 1);
  Term term = out_of_range(theory, node);
  for (size_t start = 0; start + part <= lane_count(encoder, node, 0) && start <= int_mask(width);
       start++) {
    Z3_ast here = Z3_mk_eq(theory->z3, index->bits, term_number(theory, width, (int64_t)start));
    if (fixed)
      here = int_is(width, fixed->bits, (int64_t)start) ? theory->yes : theory->no;
    Term source = lanes_of(encoder, node, 0)[inserts ? lane : start + lane];
    if (inserts && lane >= start && lane < start + part)
      source = lanes_of(encoder, node, 1)[lane - start];
    term = encode_either(theory, here, source, term);
  }
  term.poison = term_or(theory, term.poison, index->poison);
  return term;
}

static Term shuffled(const Encoder *encoder, const Node *node, size_t lane) {
  const Constant *mask = function_constant(encoder->program->code, node->operands[2]);
  uint64_t from = *constant_lane(mask, lane);
  if (constant_state(mask, lane) ||
      from >= lane_count(encoder, node, 0) + lane_count(encoder, node, 1))
    return out_of_range(encoder->theory, node);
  return lane_of_all(encoder, node, 2, from);
}

static Term reduced(const Encoder *encoder, const Node *node) {
  const Term *lanes = lanes_of(encoder, node, 0);
  Term total = lanes[0];
  for (size_t lane = 1; lane < lane_count(encoder, node, 0); lane++) {
    total.bits = encode_int_value(encoder->theory, node->op->code, node->type.width, total.bits,
                                  lanes[lane].bits);
    total.poison = term_or(encoder->theory, total.poison, lanes[lane].poison);
  }
  return total;
}

static Term encode_lane(Encoder *encoder, const Node *node, size_t lane) {
  const Theory *theory = encoder->theory;
  Type type = node->type;
  switch (node->op->primitive) {
  case PRIM_NONE:
    if (constant_state(node->constant, lane))
      return in_state(theory, type, constant_state(node->constant, lane));
    return encode_bits(theory, type,
                       term_words(theory, type.width, constant_lane(node->constant, lane)));
  case PRIM_SLOT:
    return in_state(theory, type, 0);
  case PRIM_GET:
    return lanes_of(encoder, node, 0)[lane];
  case PRIM_BITCAST:
    return regrouped(encoder, node, lane);
  case PRIM_CONCATENATE:
    return lane_of_all(encoder, node, node->operand_count, lane);
  case PRIM_EXTRACT:
  case PRIM_INSERT:
    return indexed(encoder, node, lane);
  case PRIM_SHUFFLE:
    return shuffled(encoder, node, lane);
  case PRIM_REVERSE:
    return lanes_of(encoder, node, 0)[type_lanes(type, 1) - 1 - lane];
  case PRIM_STEP:
    return encode_bits(theory, type, term_number(theory, type.width, (int64_t)lane));
  case PRIM_REDUCE:
    return reduced(encoder, node);
  default:
    return lanewise(encoder, node, lane);
  }
}

Term *encode_node(Encoder *encoder, const Node *node) {
  Term *out = new_lanes(encoder->theory, node->type);
  for (size_t lane = 0; lane < type_lanes(node->type, 1); lane++)
    out[lane] = encode_lane(encoder, node, lane);
  return out;
}
