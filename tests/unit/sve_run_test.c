// The own lowering's machine code, run under QEMU against the evaluator.
#include "dialects/sve/instruction.h"
#include "dialects/sve/ops.h"
#include "domains/llvm/llc.h"
#include "domains/llvm/llc_trial.h"
#include "domains/llvm/sve.h"
#include "generate/generate.h"
#include "tests/unit/test.h"

static Arena arena;
static Session session;
static const Step *step;

typedef struct {
  Function **functions;
  size_t count;
  SveCode *codes;
  size_t code_count;
} Listing;

// NULL if the function is not covered.
static const SveCode *add(Listing *program, Function *function) {
  assert_int_equal(function_verify(function, NULL), VALIDITY_VALID);
  function->name = arena_printf(&arena, "f%zu", program->count);
  SveCode code;
  if (!sve_lower(&arena, function, &code, NULL))
    return NULL;
  ARENA_PUSH(&arena, program->functions, program->count, function);
  ARENA_PUSH(&arena, program->codes, program->code_count, code);
  return &program->codes[program->count - 1];
}

// Returns how many of the functions had an input to compare.
static size_t run(const Listing *program, Effort effort) {
  Text object = {.arena = &arena};
  sve_write_object(&object, program->codes, program->count);
  Str bytes = text_str(&object);
  Machine machine;
  Loaded loaded;
  if (!machine_open(&machine, &session, step, NULL))
    fail_msg("%s", session.error.message);
  assert_int_equal(machine_load(&machine, &bytes, 1, &loaded).status, ATTEMPT_DONE);
  Trial **trials = ARENA_NEW(&arena, Trial *, program->count);
  for (size_t i = 0; i < program->count; i++) {
    trials[i] = ARENA_NEW(&arena, Trial, 1);
    trials[i]->function = program->functions[i];
    trials[i]->code[SIDE_OWN] = machine_address(&loaded, program->codes[i].name);
  }
  trials_run(&machine, trials, program->count, effort);
  assert_false(machine.lost);
  machine_unload(&machine, &loaded);
  size_t agreed = 0;
  for (size_t i = 0; i < program->count; i++) {
    const Result *result = &trials[i]->results[SIDE_OWN];
    if (result_diverges(result))
      fail_msg("%sexpected %s, observed %s", dialect_print_one(&arena, program->functions[i]).data,
               result->expected, result->observed);
    agreed += result->verdict == VERDICT_AGREE;
  }
  return agreed;
}

// A compare of an argument with a splat of `constant`, or with another argument if that is NULL.
static Function *compare(const Op *op, unsigned predicate, Type type, Type other,
                         const Constant *constant, bool swapped) {
  Function *function = function_new(&arena, &sve_dialect, "f");
  Node node = {.op = op, .type = type_shaped_like(type_int(1), type)};
  if (sve_detail(op))
    node.operands[node.operand_count++] = function_add_argument(function, node.type);
  else
    node.predicate = (uint8_t)predicate;
  Value data = function_add_argument(function, type);
  Value splat = constant ? function_add_constant(function, other, constant)
                         : function_add_argument(function, other);
  node.operands[node.operand_count++] = swapped ? splat : data;
  node.operands[node.operand_count++] = swapped ? data : splat;
  function_add_result(function, function_add(function, &node));
  return function;
}

static bool has_family(const SveCode *code, SveOpcode family) {
  for (size_t i = 0; i < code->count; i++)
    if (code->instructions[i].opcode / PREDICATE_COUNT == family / PREDICATE_COUNT)
      return true;
  return false;
}

static void add_immediates(Listing *program, const Op *op, unsigned predicate, Type type,
                           bool swapped) {
  Type other = strstr(op->name, ".wide") ? type_vector(type_int(64), 2, true) : type;
  int low = sve_is_signed(predicate) ? -16 : 0;
  int high = sve_is_signed(predicate) ? 15 : 127;
  for (int value = low - 2; value <= high + 2; value++) {
    const SveCode *code = add(
        program, compare(op, predicate, type, other, constant_of(&arena, other, value), swapped));
    assert_non_null(code);
    bool fits = value >= low && value <= high;
    assert_false(has_family(code, fits ? SVE_CMP : SVE_CMP_IMMEDIATE));
    assert_false(fits && has_family(code, SVE_CMP_WIDE));
  }
  assert_non_null(add(program, compare(op, predicate, type, other, NULL, swapped)));
}

TEST(every_integer_compare_with_every_immediate) {
  Listing program = {0};
  for (unsigned width = 8; width <= 64; width *= 2) {
    Type type = type_vector(type_int(width), SVE_GRANULE / width, true);
    for (unsigned predicate = 0; predicate < PREDICATE_COUNT; predicate++)
      for (int swapped = 0; swapped < 2 && int_predicate_names[predicate]; swapped++)
        add_immediates(&program, llvm_op("icmp"), predicate, type, swapped);
    for (const Op *op = sve_ops; op < sve_ops + COUNT_OF(sve_ops); op++) {
      const SveOp *detail = sve_detail(op);
      if (!detail || detail->does != DOES_COMPARE || !sve_takes(detail->takes, type))
        continue;
      add_immediates(&program, op, op->code, type, false);
      if (detail->takes == TAKES_PACKED)
        add_immediates(&program, op, op->code, type, true);
    }
  }
  assert_int_equal(run(&program, (Effort){.inputs = 10}), program.count);
}

static void add_forms(Listing *program, const Op *op, unsigned predicate, Type type) {
  const Constant *constants[] = {NULL, constant_of(&arena, type, 0), constant_of(&arena, type, -1),
                                 NULL, NULL};
  size_t count = 3;
  if (type_is_float(type)) {
    constants[count++] = constant_of_float(&arena, type, float_infinity(type_format(type)));
    constants[count++] = constant_of_float(&arena, type, float_nan(type_format(type)));
  }
  for (size_t i = 0; i < 2 * count; i++)
    assert_non_null(add(program, compare(op, predicate, type, type, constants[i / 2], i % 2)));
}

TEST(every_compare_on_every_type_that_fits_a_register) {
  static const char *const elements[] = {"i1", "i8", "i16", "i32", "f16", "bf16", "f32", "f64"};
  Listing program = {0};
  for (size_t i = 0; i < 4 * COUNT_OF(elements); i++) {
    Type type;
    assert_true(type_from_name(str_of(elements[i / 4]), &type));
    type = type_vector(type, 2U << i % 4, true);
    if (type_lanes(type, 1) * type.width > SVE_GRANULE)
      continue;
    const Op *plain = llvm_op(type_is_float(type) ? "fcmp" : "icmp");
    for (unsigned predicate = 0; predicate < PREDICATE_COUNT; predicate++)
      if (op_predicate_names(plain)[predicate])
        add_forms(&program, plain, predicate, type);
    for (const Op *op = sve_ops; op < sve_ops + COUNT_OF(sve_ops); op++)
      if (sve_detail(op) && sve_detail(op)->does == DOES_COMPARE_FLOAT && type_is_float(type) &&
          sve_takes(TAKES_PACKED, type))
        add_forms(&program, op, op->code, type);
  }
  assert_int_equal(run(&program, (Effort){.inputs = 30}), program.count);
}

TEST(generated_functions_at_every_length) {
  Choice choice = choice_from_seed(4);
  Features features = features_all(&arena, &sve_dialect);
  Listing program = {0};
  while (program.count < 1000) {
    Function *function = generate_function(&arena, &features, &choice);
    add(&program, function);
  }
  assert_true(run(&program, (Effort){.inputs = 32, .all_lengths = true}) > 950);
}

static int set_up(void **state) {
  static Settings settings;
  settings = SETTINGS_DEFAULT;
  *state = &settings;
  Error error = {0};
  if (settings_open(&settings, &error) && session_open(&session, &arena, &settings, &error)) {
    const char *llc = toolchain_llvm(&arena, &settings, "llc");
    step = step_make(&session, &domain_sve, &llc_driver,
                     ARGV(llc ? llc : "llc", "-mtriple=aarch64-linux-gnu", "-mattr=+sve2"), &error);
  }
  if (!step)
    print_error("%s\n", error.message);
  return !step;
}

static int tear_down(void **state) {
  session_close(&session);
  settings_close(*state);
  arena_free(&arena);
  return 0;
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_integer_compare_with_every_immediate),
      cmocka_unit_test(every_compare_on_every_type_that_fits_a_register),
      cmocka_unit_test(generated_functions_at_every_length),
  };
  return cmocka_run_group_tests_name("sve machine code", tests, set_up, tear_down);
}
