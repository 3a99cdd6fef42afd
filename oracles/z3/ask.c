#include "oracles/z3/ask.h"

#include "oracles/z3/encode.h"
#include "semantics/inputs.h"

typedef struct {
  const SolverQuestion *asked;
  Theory theory;
  Term **arguments;
  Environment environment;
  Z3_model model;
} Question;

static Question open_question(Arena *arena, const SolverQuestion *asked, Environment environment) {
  Z3_config config = Z3_mk_config();
  Z3_context z3 = Z3_mk_context(config);
  Z3_del_config(config);
  Z3_set_error_handler(z3, NULL);
  Question question = {asked, {z3, arena, Z3_mk_true(z3), Z3_mk_false(z3)}};
  Theory *theory = &question.theory;
  question.environment = environment;
  theory->rounding = encode_rounding(theory, environment.rounding);
  question.arguments = encode_arguments(theory, asked->programs[0].code, asked->poison);
  return question;
}

static Z3_solver solver_for(Z3_context z3, bool quantified) {
  static const char *const steps[] = {"simplify", "propagate-values", "fpa2bv", "simplify", "qfbv"};
  Z3_tactic all = NULL;
  for (size_t i = 0; i < COUNT_OF(steps); i++) {
    bool last = i + 1 == COUNT_OF(steps);
    Z3_tactic step = Z3_mk_tactic(z3, last && quantified ? "smt" : steps[i]);
    Z3_tactic_inc_ref(z3, step);
    Z3_tactic joined = all ? Z3_tactic_and_then(z3, all, step) : step;
    if (all) {
      Z3_tactic_inc_ref(z3, joined);
      Z3_tactic_dec_ref(z3, all);
      Z3_tactic_dec_ref(z3, step);
    }
    all = joined;
  }
  Z3_solver solver = Z3_mk_solver_from_tactic(z3, all);
  Z3_solver_inc_ref(z3, solver);
  Z3_tactic_dec_ref(z3, all);
  return solver;
}

static SolverStatus ask(Question *question, Z3_ast formula, bool quantified) {
  Z3_context z3 = question->theory.z3;
  if (formula == question->theory.no)
    return SOLVER_NONE;
  Z3_solver solver = solver_for(z3, quantified);
  Z3_params params = Z3_mk_params(z3);
  Z3_params_inc_ref(z3, params);
  Z3_params_set_uint(z3, params, Z3_mk_string_symbol(z3, "rlimit"), question->asked->limit);
  Z3_params_set_bool(z3, params, Z3_mk_string_symbol(z3, "ctrl_c"), false);
  Z3_solver_set_params(z3, solver, params);
  Z3_params_dec_ref(z3, params);
  Z3_solver_assert(z3, solver, formula);
  Z3_lbool found = Z3_solver_check(z3, solver);
  if (found == Z3_L_TRUE)
    question->model = Z3_solver_get_model(z3, solver);
  if (question->model)
    Z3_model_inc_ref(z3, question->model);
  Z3_solver_dec_ref(z3, solver);
  if (question->model)
    return SOLVER_FOUND;
  return found == Z3_L_FALSE ? SOLVER_NONE : SOLVER_UNKNOWN;
}

static Z3_ast in_model(const Question *question, Z3_ast term) {
  Z3_ast value = NULL;
  return Z3_model_eval(question->theory.z3, question->model, term, true, &value) ? value : term;
}

static void read_bits(const Question *question, Z3_ast term, unsigned width, uint64_t *out) {
  int_parse(str_of(Z3_get_numeral_string(question->theory.z3, in_model(question, term))), width,
            out);
}

// The input and the choices in the model.
static SolverAnswer read_model(const Question *question, const Encoder *encoder) {
  const Program *program = encoder->program;
  SolverAnswer answer = wire_new_answer(question->theory.arena, question->asked);
  const Column *column = answer.input.arguments;
  for (Value value = 0; value < program->code->count; value++) {
    if (program->code->nodes[value].op != &op_argument)
      continue;
    for (size_t lane = 0; lane < column->lanes; lane++) {
      const Term *term = &encoder->values[value][lane];
      read_bits(question, term->bits, function_type(program->code, value).width,
                column_cell(column, lane));
      column->states[lane] =
          in_model(question, term->poison) == question->theory.yes ? LANE_POISON : 0;
    }
    column++;
  }
  for (size_t i = 0; i < program->site_count; i++)
    for (size_t lane = 0; lane < answer.choices[i].lanes; lane++)
      if (encoder->choices[i][lane])
        read_bits(question, encoder->choices[i][lane], program->sites[i].type.width,
                  column_cell(&answer.choices[i], lane));
  answer.input.environment = question->environment;
  return answer;
}

// The formula, for every choice that the program has.
static Z3_ast for_all_choices(const Encoder *encoder, Z3_ast formula) {
  const Theory *theory = encoder->theory;
  Z3_app *variables = NULL;
  size_t count = 0;
  for (size_t i = 0; i < encoder->program->site_count; i++)
    for (size_t lane = 0; lane < type_lanes(encoder->program->sites[i].type, 1); lane++)
      if (encoder->choices[i][lane])
        ARENA_PUSH(theory->arena, variables, count,
                   Z3_to_app(theory->z3, encoder->choices[i][lane]));
  if (count == 0 || formula == theory->no)
    return formula;
  return Z3_mk_forall_const(theory->z3, 0, (unsigned)count, variables, 0, NULL, formula);
}

static Z3_ast is_judged(const Encoder *encoder) {
  return term_not(encoder->theory, term_or(encoder->theory, encoder->undefined, encoder->skipped));
}

// Also gives whether a result of the output is a free NaN, which is taken to differ from any bits.
static Z3_ast results_differ(const Encoder *before, const Encoder *after, Z3_ast *free_nan) {
  const Theory *theory = before->theory;
  const Function *code = before->program->code;
  Z3_ast differs = theory->no;
  for (size_t r = 0; r < code->result_count; r++) {
    Type type = function_type(code, code->results[r]);
    for (size_t lane = 0; lane < type_lanes(type, 1); lane++) {
      const Term *was = &before->values[code->results[r]][lane];
      const Term *is = &after->values[after->program->code->results[r]][lane];
      Z3_ast allowed = term_or(theory, was->undef, encode_allows(theory, type, was, is));
      Z3_ast worse = is->poison == was->poison ? theory->no : is->poison;
      differs = term_or(theory, differs,
                        term_and(theory, term_not(theory, was->poison),
                                 term_or(theory, worse, term_not(theory, allowed))));
      *free_nan = term_or(theory, *free_nan, is->free_nan);
    }
  }
  return differs;
}

static SolverAnswer refute(Question *question) {
  const Theory *theory = &question->theory;
  const Program *programs = question->asked->programs;
  Encoder before = encode_program(theory, &programs[0], question->arguments, false);
  Encoder after = encode_program(theory, &programs[1], question->arguments, true);
  Z3_ast free_nan = theory->no;
  Z3_ast differs =
      term_and(theory, term_not(theory, after.skipped), results_differ(&before, &after, &free_nan));
  Z3_ast fails = term_and(theory, is_judged(&before), term_or(theory, after.undefined, differs));
  Z3_ast formula = for_all_choices(&before, fails);
  SolverStatus status = ask(question, formula, formula != fails);
  SolverAnswer answer =
      status == SOLVER_FOUND ? read_model(question, &after) : (SolverAnswer){status};
  answer.faithful = !before.partial && !after.partial &&
                    (status != SOLVER_FOUND || in_model(question, free_nan) == theory->no);
  return answer;
}

static SolverAnswer reach(Question *question) {
  const Theory *theory = &question->theory;
  const Program *program = question->asked->programs;
  Value boolean = program->code->results[0];
  Encoder encoder = encode_program(theory, program, question->arguments, true);
  Z3_ast wanted = term_number(theory, 1, question->asked->wanted);
  Z3_ast reached = theory->no;
  for (size_t lane = 0; lane < type_lanes(function_type(program->code, boolean), 1); lane++) {
    const Term *term = &encoder.values[boolean][lane];
    Z3_ast misses = term_or(theory, term->poison, term_differs(theory, term->bits, wanted));
    reached = term_or(theory, reached, term_not(theory, misses));
  }
  SolverStatus status = ask(question, term_and(theory, is_judged(&encoder), reached), false);
  SolverAnswer answer =
      status == SOLVER_FOUND ? read_model(question, &encoder) : (SolverAnswer){status};
  answer.faithful = !encoder.partial;
  return answer;
}

SolverAnswer ask_z3(Arena *arena, const SolverQuestion *asked) {
  Environment environments[MAX_ENVIRONMENTS];
  size_t count = inputs_environments(asked->programs[0].code, EFFORT_CAMPAIGN, environments);
  SolverAnswer answer = {SOLVER_NONE};
  for (size_t i = 0; i < count && answer.status == SOLVER_NONE; i++) {
    Question question = open_question(arena, asked, environments[i]);
    answer = asked->program_count == 2 ? refute(&question) : reach(&question);
    if (question.model)
      Z3_model_dec_ref(question.theory.z3, question.model);
    Z3_del_context(question.theory.z3);
  }
  return answer;
}
