// Our side of libexec/solver. A session has one.
#include "oracles/solver.h"

#include <stdio.h>

#include "ir/edit.h"
#include "oracles/helper.h"
#include "oracles/solver_wire.h"
#include "oracles/toolchain.h"

enum {
  MAX_LANES = 64,
  MAX_WIDTH = 512,
  STEPS_PER_GATE = 16, // the least that making a circuit costs; Z3 does not always count it
  // Only for a process that is stuck: Z3 takes a million steps in well under a second.
  GRACE_SECONDS = 10,
  STEPS_PER_SECOND = 100000,
};

typedef struct {
  Helper helper;
  bool missing;
  char name[32];
} Solver;

// Z3 cannot compute where the exponent has more bits than the significand.
static bool takes_format(const FloatFormat *format) {
  return format->specials == SPECIALS_IEEE && !format->explicit_leading_bit && format->width >= 16;
}

static bool takes_type(Type type) {
  return type_is_plain(type) && !type.scalable && type.width > 0 && type.width <= MAX_WIDTH &&
         type_lanes(type, 1) <= MAX_LANES &&
         (!type_is_float(type) || takes_format(type_format(type)));
}

static bool takes_node(const Function *code, const Node *node) {
  const Op *op = node->op;
  if ((op->primitive >= PRIM_LABEL && op->primitive <= PRIM_GROUP) || op->primitive == PRIM_SET)
    return true;
  if (op->primitive == PRIM_CALL)
    return type_is_void(node->type);
  if (op_is_structural(op) && op->primitive != PRIM_SLOT && op->primitive != PRIM_GET)
    return false;
  if (!takes_type(node->type) || (node->latitude & ~(LATITUDE_ROUNDS | LATITUDE_PRECISE)) ||
      (node_is_op(node) && !op->primitive))
    return false;
  if (op->primitive == PRIM_CONVERT && op->code == CONVERT_EXTENDS) {
    const FloatFormat *from = type_format(function_operand(code, node, 0)->type);
    const FloatFormat *to = type_format(node->type);
    return to->precision >= from->precision && to->exponent_bits >= from->exponent_bits;
  }
  return op->primitive != PRIM_FLOAT || op->code != FLOAT_REM; // Z3's is IEEE's, not C's
}

static bool is_quadratic(const Node *node) {
  unsigned code = node->op->code & ~(unsigned)OVERFLOW_SIGNED;
  switch (node->op->primitive) {
  case PRIM_INT:
  case PRIM_OVERFLOWS:
  case PRIM_REDUCE:
    return code >= INT_MUL && code <= INT_MOD_SIGNED;
  case PRIM_FLOAT:
    return code != FLOAT_ADD && code != FLOAT_SUB;
  default:
    return node->op->primitive == PRIM_MULADD;
  }
}

// About how many gates the program takes; SIZE_MAX if it cannot be encoded.
static size_t cost_of(const Program *program) {
  const Function *code = program->code;
  size_t gates = 0;
  for (const Node *node = code->nodes; node < code->nodes + code->count; node++) {
    if (!takes_node(code, node))
      return SIZE_MAX;
    Type type = node->operand_count ? function_operand(code, node, 0)->type : node->type;
    size_t width = MAX(type.width, node->type.width);
    gates += MAX(type_lanes(type, 1), type_lanes(node->type, 1)) * width *
             (is_quadratic(node) ? width : 1);
  }
  return function_has_loop(program->source) ? SOLVER_TRIPS * gates : gates;
}

static bool affordable(const Program *program, unsigned limit) {
  return cost_of(program) <= limit / STEPS_PER_GATE;
}

bool solver_takes(const Function *function, unsigned limit) {
  Arena arena = {0};
  Program program = program_of(&arena, function);
  bool takes = affordable(&program, limit);
  arena_free(&arena);
  return takes;
}

static void release(Session *session, void *resource) {
  (void)session;
  helper_stop(&((Solver *)resource)->helper);
}

static bool receive(Solver *solver, Arena *arena, Str *message) {
  if (!helper_receive(&solver->helper, &message->size, sizeof message->size))
    return false;
  char *data = arena_alloc(arena, message->size + 1);
  message->data = data;
  return helper_receive(&solver->helper, data, message->size);
}

// Starts it if it is not running. NULL if there is none.
static Solver *solver_of(Session *session, unsigned limit) {
  Solver *solver = session_resource(session, "solver", sizeof *solver, release);
  solver->helper.session = session;
  solver->helper.patience = GRACE_SECONDS + (double)limit / STEPS_PER_SECOND;
  if (!solver->helper.pid && !solver->missing) {
    const char *program =
        session->settings->in_process ? NULL : toolchain_helper(session->arena, "solver");
    Str name = {0};
    solver->missing = !program ||
                      !helper_start(&solver->helper, (const char *[]){program, NULL}, NULL) ||
                      !receive(solver, session->arena, &name);
    snprintf(solver->name, sizeof solver->name, "%s", solver->missing ? "" : name.data);
  }
  return solver->missing ? NULL : solver;
}

const char *solver_name(Session *session) {
  const Solver *solver = solver_of(session, 0);
  return solver ? solver->name : NULL;
}

static SolverAnswer ask(Session *session, Arena *scratch, const SolverQuestion *question) {
  for (size_t i = 0; i < question->program_count; i++)
    if (!affordable(&question->programs[i], question->limit))
      return (SolverAnswer){SOLVER_UNKNOWN};
  Solver *solver = solver_of(session, question->limit);
  Text request = {.arena = scratch};
  wire_put_question(&request, question);
  Str reply = {0};
  if (!solver || !helper_send(&solver->helper, &request.size, sizeof request.size) ||
      !helper_send(&solver->helper, request.data, request.size) ||
      !receive(solver, scratch, &reply))
    return (SolverAnswer){SOLVER_UNKNOWN};
  return wire_take_answer(session->arena, question, reply);
}

SolverAnswer solver_refute(Session *session, const Function *before, const Function *after,
                           unsigned limit) {
  Arena scratch = {0};
  SolverQuestion question = {
      limit, before->dialect->has_poison, .program_count = 2,
      .programs = {program_with_choices(&scratch, before), program_with_choices(&scratch, after)}};
  SolverAnswer answer = ask(session, &scratch, &question);
  answer.faithful &= !program_may_thaw(&question.programs[0], &question.programs[1]);
  arena_free(&scratch);
  return answer;
}

SolverAnswer solver_reach(Session *session, const Function *function, Value boolean, bool wanted,
                          unsigned limit) {
  Arena scratch = {0};
  Function *cone = function_clone(&scratch, function);
  cone->result_count = 0;
  function_add_result(cone, boolean);
  edit_remove(cone, boolean + 1, (Value)cone->count);
  for (Value value = boolean; value-- > 0;)
    if (cone->nodes[value].op == &op_label)
      edit_remove(cone, value, value + 1);
  function_prune(cone, false);
  SolverQuestion question = {limit, .wanted = wanted, .program_count = 1,
                             .programs = {program_with_choices(&scratch, cone)}};
  SolverAnswer answer = ask(session, &scratch, &question);
  arena_free(&scratch);
  return answer;
}
