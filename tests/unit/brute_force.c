#include "tests/unit/brute_force.h"

#include "tests/unit/test.h"

enum { POISON = 256, OUTCOMES = 257, MAX_CHOICES = 64, MAX_NODES = 64, MAX_RUNS = 20000 };

// Each run follows the choices of the last up to the final one that has a value left.
typedef struct {
  const Function *function;
  const int *arguments; // by node
  bool is_output;
  int made[MAX_CHOICES], bounds[MAX_CHOICES];
  size_t next, count;
  bool undefined, overflowed;
  int values[MAX_NODES];
  bool wavers[MAX_NODES]; // it depends on an undef, so each use computes it anew
} Machine;

static int choose(Machine *m, int bound) {
  m->overflowed |= m->next == MAX_CHOICES;
  if (m->overflowed)
    return 0;
  if (m->next == m->count)
    m->made[m->count++] = 0;
  m->bounds[m->next] = bound;
  return m->made[m->next++];
}

static bool advance(Machine *m) {
  while (m->count > 0 && ++m->made[m->count - 1] == m->bounds[m->count - 1])
    m->count--;
  return m->count > 0;
}

// The answers are remembered, since comparing names would take most of the time.
static bool is(const Node *node, const char *names) {
  static struct {
    const Op *op;
    const char *names;
    bool answer;
  } asked[4093];
  size_t slot = ((uintptr_t)node->op * 31 + (uintptr_t)names) % COUNT_OF(asked);
  if (asked[slot].op != node->op || asked[slot].names != names) {
    asked[slot].op = node->op;
    asked[slot].names = names;
    asked[slot].answer = str_list_has(names, node->op->name);
  }
  return asked[slot].answer;
}

static int checked(const Node *node, int as_unsigned, int as_signed) {
  int size = 1 << node->type.width;
  if (((node->flags & FLAG_NUW) && (as_unsigned < 0 || as_unsigned >= size)) ||
      ((node->flags & FLAG_NSW) && (as_signed < -size / 2 || as_signed >= size / 2)))
    return POISON;
  return as_unsigned & (size - 1);
}

static int clamped(int value, int low, int high) { return MIN(MAX(value, low), high); }

static int divide(Machine *m, const Node *node, int a, int b) {
  unsigned width = node->type.width;
  bool is_signed = is(node, "sdiv,srem");
  int mask = (1 << width) - 1;
  if (b == POISON || b == 0 || (is_signed && b == mask && (a == POISON || a == mask / 2 + 1))) {
    m->undefined = true;
    return POISON;
  }
  if (a == POISON)
    return POISON;
  int x = is_signed ? (int)int_signed((uint64_t)a, width) : a;
  int y = is_signed ? (int)int_signed((uint64_t)b, width) : b;
  if ((node->flags & FLAG_EXACT) && x % y != 0)
    return POISON;
  return (is(node, "udiv,sdiv") ? x / y : x % y) & mask;
}

static int shift(const Node *node, int a, int sa, int b) {
  if (b >= node->type.width || ((node->flags & FLAG_EXACT) && a % (1 << b) != 0))
    return POISON;
  if (is(node, "shl"))
    return checked(node, a << b, sa * (1 << b));
  return checked(node, is(node, "lshr") ? a >> b : sa >> b, 0);
}

static int relation(int a, int b) {
  return a == b ? RELATION_EQUAL : a > b ? RELATION_GREATER : RELATION_LESS;
}

static int reversed(int value, int width) {
  return width == 0 ? 0 : (value & 1) << (width - 1) | reversed(value >> 1, width - 1);
}

static int integer(const Node *node, int width, const int *in) {
  int a = in[0];
  int b = in[1];
  int sa = (int)int_signed((uint64_t)a, (unsigned)width);
  int sb = (int)int_signed((uint64_t)b, (unsigned)width);
  int half = 1 << (width - 1);
  int joined = a << width | b;
  if (is(node, "shl,lshr,ashr"))
    return shift(node, a, sa, b);
  if (((node->flags & FLAG_DISJOINT) && (a & b)) || ((node->flags & FLAG_NNEG) && sa < 0) ||
      ((node->flags & FLAG_SAMESIGN) && (sa < 0) != (sb < 0)) ||
      (is(node, "llvm.abs") && b && a == half) || (is(node, "llvm.ctlz,llvm.cttz") && b && !a))
    return POISON;
  int order = node->predicate & PREDICATE_SIGNED ? relation(sa, sb) : relation(a, b);
  const struct {
    const char *names;
    int as_unsigned, as_signed;
  } rows[] = {
      {"add", a + b, sa + sb},
      {"sub", a - b, sa - sb},
      {"mul", a * b, sa * sb},
      {"and", a & b},
      {"or", a | b},
      {"xor", a ^ b},
      {"icmp", (node->predicate & order) != 0},
      {"trunc,zext,bitcast", a, sa},
      {"sext", sa},
      {"llvm.smin", MIN(sa, sb)},
      {"llvm.smax", MAX(sa, sb)},
      {"llvm.umin", MIN(a, b)},
      {"llvm.umax", MAX(a, b)},
      {"llvm.abs", MAX(sa, -sa)},
      {"llvm.ctpop", __builtin_popcount((unsigned)a)},
      {"llvm.ctlz", width + __builtin_clz((unsigned)a * 2 + 1) - 31},
      {"llvm.cttz", __builtin_ctz((unsigned)a | 1U << width)},
      {"llvm.bitreverse", reversed(a, width)},
      {"llvm.fshl", joined << in[2] % width >> width},
      {"llvm.fshr", joined >> in[2] % width},
      {"llvm.uadd.sat", MIN(a + b, 2 * half - 1)},
      {"llvm.usub.sat", MAX(a - b, 0)},
      {"llvm.sadd.sat", clamped(sa + sb, -half, half - 1)},
      {"llvm.ssub.sat", clamped(sa - sb, -half, half - 1)},
      {"llvm.ucmp", (a > b) - (a < b)},
      {"llvm.scmp", (sa > sb) - (sa < sb)},
  };
  for (size_t i = 0; i < COUNT_OF(rows); i++)
    if (is(node, rows[i].names))
      return checked(node, rows[i].as_unsigned, rows[i].as_signed);
  fail_msg("no meaning for %s", node->op->name);
  return POISON;
}

static bool breaks_flags(const Node *node, const FloatFormat *format, FloatBits value) {
  return ((node->flags & FLAG_NNAN) && float_is_nan(format, value)) ||
         ((node->flags & FLAG_NINF) && float_is_infinite(format, value));
}

static FloatBits any_zero(Machine *m, const Node *node, const FloatFormat *format,
                          FloatBits value) {
  bool flips = (node->flags & FLAG_NSZ) && float_is_zero(format, value) && choose(m, 2);
  return flips ? float_negate(format, value) : value;
}

static FloatBits extreme(Machine *m, const Node *node, const FloatFormat *format,
                         const FloatBits *x) {
  bool prefers_numbers = is(node, "arith.minnumf,arith.maxnumf");
  Relation order = float_compare(format, x[0], x[1]);
  if (order == RELATION_UNORDERED) {
    bool signals = float_is_signalling(format, x[0]) || float_is_signalling(format, x[1]);
    return prefers_numbers && !(signals && choose(m, 2)) ? x[float_is_nan(format, x[0])]
                                                         : float_nan(format);
  }
  if (order == RELATION_EQUAL && x[0] != x[1] && prefers_numbers)
    return x[choose(m, 2)];
  bool first_is_less = order == RELATION_EQUAL ? x[0] > x[1] : order == RELATION_LESS;
  return x[first_is_less == is(node, "arith.maximumf,arith.maxnumf")];
}

// The output is held only to what every release frees: the zero of an operand, and the sign of a
// NaN.
static int floating(Machine *m, const Node *node, const FloatFormat *format, const int *in) {
  static const char *const arithmetic[] = {"arith.addf", "arith.subf", "arith.mulf", "arith.divf",
                                           "arith.remf"};
  FloatBits x[3] = {0};
  for (size_t k = 0; k < node->operand_count; k++) {
    x[k] = any_zero(m, node, format, (FloatBits)in[k]);
    if (breaks_flags(node, format, x[k]))
      return POISON;
  }
  if (is(node, "arith.cmpf"))
    return (node->predicate & float_compare(format, x[0], x[1])) != 0;
  int op = str_index(str_of(node->op->name), arithmetic, COUNT_OF(arithmetic));
  FloatBits value = is(node, "arith.negf") ? float_negate(format, x[0])
                    : op >= 0 ? float_compute((FloatOp)op, format, ROUND_NEAREST_EVEN, x).bits
                              : extreme(m, node, format, x);
  if (breaks_flags(node, format, value))
    return POISON;
  if (float_is_nan(format, value) && !is(node, "arith.negf")) {
    int payloads = (1 << (format->precision - 1)) - 1;
    value = m->is_output ? float_nan(format)
                         : float_infinity(format) + 1U + (unsigned)choose(m, payloads);
    value = choose(m, 2) ? float_negate(format, value) : value;
  }
  return (int)(m->is_output ? value : any_zero(m, node, format, value));
}

static int compute(Machine *m, Value value);

static int use(Machine *m, Value value) {
  return m->wavers[value] ? compute(m, value) : m->values[value];
}

static int compute(Machine *m, Value value) {
  const Node *node = &m->function->nodes[value];
  if (node->op == &op_argument)
    return m->arguments[value];
  if (node->op == &op_constant && node->constant->states[0])
    return m->wavers[value] ? choose(m, 1 << node->type.width) : POISON;
  if (node->op == &op_constant)
    return (int)node->constant->bits[0];
  int in[3] = {0};
  bool poison = false;
  for (size_t k = 0; k < node->operand_count; k++) {
    in[k] = use(m, node->operands[k]);
    poison |= in[k] == POISON;
  }
  Type from = function_operand(m->function, node, 0)->type;
  if (is(node, "freeze"))
    return poison ? choose(m, 1 << node->type.width) : in[0];
  if (is(node, "select,arith.select"))
    return in[0] == POISON ? POISON : in[2 - in[0]];
  if (is(node, "udiv,sdiv,urem,srem"))
    return divide(m, node, in[0], in[1]);
  if (poison)
    return POISON;
  return type_is_float(from) ? floating(m, node, type_format(from), in)
                             : integer(node, from.width, in);
}

// The result is used twice, and these are the pairs of values that the uses may see.
typedef struct {
  bool undefined;
  int pairs[MAX_RUNS];
  size_t count;
} Behaviours;

static bool explore(const Function *function, const int *given, bool is_output, Behaviours *out) {
  int arguments[MAX_NODES];
  Machine m = {function, arguments, is_output};
  assert_true(function->count <= MAX_NODES);
  for (size_t i = 0; i < function->count; i++) {
    const Node *node = &function->nodes[i];
    arguments[i] = node->op == &op_argument ? *given++ : 0;
    m.wavers[i] = node->op == &op_constant && node->constant->states[0] == LANE_UNDEF;
    for (size_t k = 0; k < node->operand_count && !is(node, "freeze"); k++)
      m.wavers[i] |= m.wavers[node->operands[k]];
  }
  out->count = 0;
  size_t runs = 0;
  do {
    m.next = 0;
    for (Value value = 0; value < function->count; value++)
      if (!m.wavers[value] || is(&function->nodes[value], "udiv,sdiv,urem,srem"))
        m.values[value] = compute(&m, value);
    int first = use(&m, function->results[0]);
    int pair = first * OUTCOMES + use(&m, function->results[0]);
    size_t i = 0;
    while (i < out->count && out->pairs[i] != pair)
      i++;
    out->pairs[i] = pair;
    out->count += i == out->count;
    if (m.overflowed || ++runs == MAX_RUNS)
      return false;
  } while (!m.undefined && advance(&m));
  out->undefined = m.undefined;
  return true;
}

static bool allows(const Behaviours *before, int pair) {
  for (size_t i = 0; i < before->count; i++) {
    int first = before->pairs[i] / OUTCOMES;
    int second = before->pairs[i] % OUTCOMES;
    if ((first == POISON || first == pair / OUTCOMES) &&
        (second == POISON || second == pair % OUTCOMES))
      return true;
  }
  return false;
}

Truth brute_force(const Function *before, const Function *after) {
  Value *arguments = NULL;
  size_t count = function_arguments(before->arena, before, &arguments);
  Behaviours *was = arena_alloc_dirty(before->arena, 2 * sizeof *was);
  Behaviours *is_now = was + 1;
  int given[MAX_NODES] = {0};
  for (size_t k = 0; k < MAX(count, (size_t)1);) {
    if (!explore(before, given, false, was) ||
        (!was->undefined && !explore(after, given, true, is_now)))
      return TRUTH_TOO_MANY_CHOICES;
    for (size_t i = 0; !was->undefined && i < is_now->count; i++)
      if (is_now->undefined || !allows(was, is_now->pairs[i]))
        return TRUTH_WRONG;
    for (k = 0; k < count && given[k] == POISON; k++)
      given[k] = 0;
    if (k < count)
      given[k] =
          given[k] + 1 == 1 << function_type(before, arguments[k]).width ? POISON : given[k] + 1;
    k += count == 0;
  }
  return TRUTH_REFINES;
}
