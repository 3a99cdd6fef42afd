// REDUCE's evaluator, the table of entries, and the calls and programs that are generated.
#include "dialects/fortran/program.h"
#include "dialects/fortran/unit.h"
#include "domains/fortran/pattern.h"
#include "oracles/second_opinion.h"
#include "tests/unit/test.h"

enum { DRAWS = 3000 };

static Arena arena;

static FortranCall call_of(const char *choices) {
  FortranCall call;
  assert_true(fortran_parse_choices(str_of(choices), &call));
  return call;
}

static FortranCall *draw(const char *ops, size_t count) {
  FortranMenu menu;
  assert_true(fortran_menu(((FortranTypeSet)1 << FORTRAN_TYPE_COUNT) - 1, ops, NULL, &menu, NULL));
  Choice choice = choice_from_seed(7);
  FortranCall *calls = ARENA_NEW(&arena, FortranCall, count);
  for (size_t i = 0; i < count; i++)
    calls[i] = fortran_draw_call(&choice, &menu);
  return calls;
}

static const char *reduced(const FortranOperands *operands) {
  FortranResult result = fortran_reduce(&arithmetic_own, operands);
  return fortran_literal(&arena, &operands->element, &result.extents, result.values);
}

// The plain arrays count 1, 2, 3, 1, .. over extents 3, 2, 2, 2, and IDENTITY is 2.
TEST(reduces_as_the_standard_says) {
  static const char *const rows[][2] = {
      {"", "6"},
      {"identity=literal", "6"},
      {"mask=array", "4"},
      {"mask=false", "2"},
      {"extents=empty", "2"},
      {"extents=single identity=literal", "1"},
      {"dim=first", "6"},
      {"rank=2 dim=first", "[6, 6]"},
      {"rank=2 dim=last", "[2, 4, 6]"},
      {"rank=2 dim=last mask=array", "[2, 2, 6]"},
      {"rank=3 dim=second", "reshape([2, 4, 6, 2, 4, 6], [3, 2])"},
      {"rank=2 dim=last extents=empty", "[2, 2, 2]"},
      {"rank=2 dim=last extents=empty-result", "[integer ::]"},
      {"operation=first", "1"},
      {"operation=last", "3"},
      {"type=unsigned(1) rank=4 operation=mix", "0u_1"}, // 6 to the 8th, modulo 256
      {"type=logical(1) operation=select", ".false._1"},
      {"type=character(1)", "'af'"},
      {"type=character(4) operation=select", "4_'ef'"},
      {"type=padded", "t(6, 1)"},
      {"type=c_ptr", "c_loc(cell(3))"},
  };
  for (size_t i = 0; i < COUNT_OF(rows); i++) {
    FortranCall call = call_of(rows[i][0]);
    FortranOperands operands = fortran_operands(&call);
    assert_string_equal(reduced(&operands), rows[i][1]);
  }
}

TEST(an_ordered_sum_is_rounded_from_the_left) {
  FortranCall call = call_of("type=real(4) ordered=true");
  FortranOperands operands = fortran_operands(&call);
  operands.array[0].parts[0] = 0x4B800000; // 2^24, to which adding 1 makes no difference
  operands.array[1].parts[0] = operands.array[2].parts[0] = 0x3F800000;
  assert_int_equal(fortran_reduce(&arithmetic_own, &operands).values[0].parts[0], 0x4B800000);
}

static FortranValue fold_from_right(const FortranOperands *operands, size_t size) {
  FortranValue value = operands->array[size - 1];
  for (size_t i = size - 1; i-- > 0;)
    value = fortran_apply(&arithmetic_own, &operands->element, operands->array[i], value);
  return value;
}

TEST(only_an_ordered_call_depends_on_the_order) {
  const FortranCall *calls = draw(NULL, DRAWS);
  size_t dependent = 0;
  for (size_t i = 0; i < DRAWS; i++) {
    FortranCall call =
        fortran_call_with(fortran_call_with(calls[i], TRAIT_DIM, 0), TRAIT_MASK, MASK_NONE);
    FortranOperands operands = fortran_operands(&call);
    if (operands.layout.extents.size == 0)
      continue;
    FortranValue right = fold_from_right(&operands, operands.layout.extents.size);
    FortranResult left = fortran_reduce(&arithmetic_own, &operands);
    if (memcmp(&right, left.values, sizeof right) == 0)
      continue;
    dependent++;
    assert_true(call.traits[TRAIT_ORDERED] == ORDERED_TRUE ||
                call.traits[TRAIT_ORDERED] == ORDERED_VARIABLE);
  }
  assert_true(dependent > 0);
}

TEST(no_signed_sum_overflows) {
  for (unsigned seed = 0; seed < fortran_trait_size(TRAIT_SEED); seed++) {
    FortranCall call =
        fortran_call_with(call_of("type=integer(1) rank=4 data=extreme"), TRAIT_SEED, seed);
    FortranOperands operands = fortran_operands(&call);
    int total = 0;
    for (size_t i = 0; i < operands.layout.extents.size; i++)
      total += __builtin_abs((int8_t)operands.array[i].parts[0]);
    assert_in_range(total, 0, INT8_MAX);
  }
}

TEST(drawn_calls_conform_and_agree_with_mpfr) {
  const FortranCall *calls = draw(NULL, DRAWS);
  for (size_t i = 0; i < DRAWS; i++) {
    FortranCall settled = fortran_settle(calls[i]);
    assert_true(fortran_call_equal(&settled, &calls[i]));
    FortranOperands operands = fortran_operands(&calls[i]);
    assert_in_range(operands.layout.extents.size, 0, FORTRAN_MAX_SIZE);
    assert_in_range(operands.layout.dim, 0, operands.layout.extents.rank);
    if (fortran_has_sequence(&operands.layout, 0))
      assert_in_range(calls[i].traits[TRAIT_IDENTITY], IDENTITY_LITERAL, IDENTITY_PRESENT);
    FortranResult own = fortran_reduce(&arithmetic_own, &operands);
    FortranResult second = fortran_reduce(&arithmetic_second_opinion, &operands);
    assert_memory_equal(own.values, second.values, sizeof own.values);
  }
}

TEST(every_choice_is_drawn) {
  const FortranCall *calls = draw(NULL, DRAWS);
  for (FortranTrait trait = 0; trait < TRAIT_SEED; trait++) {
    uint64_t seen = 0;
    for (size_t i = 0; i < DRAWS; i++)
      seen |= UINT64_C(1) << calls[i].traits[trait];
    assert_int_equal(
        seen, (UINT64_C(1) << (trait == TRAIT_USE ? USE_NONE : fortran_trait_size(trait))) - 1);
  }
}

TEST(every_call_holds_a_wanted_choice) {
  const FortranCall *calls = draw("mask=strided,procedure=bind-c,length=0,array=extended", 500);
  for (size_t i = 0; i < 500; i++) {
    const uint8_t *is = calls[i].traits;
    assert_true(is[TRAIT_MASK] == MASK_STRIDED || is[TRAIT_PROCEDURE] == PROCEDURE_BIND_C ||
                is[TRAIT_LENGTH] == LENGTH_ZERO || is[TRAIT_ARRAY] == ARRAY_EXTENDED);
  }
}

TEST(a_program_carries_its_calls) {
  const FortranCall *calls = draw(NULL, 300);
  FortranProgram program = fortran_program(&arena, calls, 300);
  FortranCall *read = NULL;
  size_t count = 0;
  assert_int_equal(fortran_read_header(&arena, program.text, &read, &count), ORIGIN_GENERATED);
  assert_int_equal(count, 300);
  assert_memory_equal(read, calls, count * sizeof *calls);

  size_t number = 0;
  size_t references = 0;
  Text windows = {.arena = &arena};
  for (Str rest = program.text, line; str_next(&rest, '\n', &line);) {
    number++;
    if (str_find(line, "reduce("))
      assert_int_equal(fortran_call_at(&program, number), references++);
    if (!str_starts(line, "!"))
      assert_in_range(line.size, 1, 132);
    text_printf(&windows, "\t%.*s\r\n! a remark\r\n", STR_ARG(line));
  }
  assert_int_equal(references, 300);
  assert_int_equal(fortran_read_header(&arena, text_str(&windows), &read, &count),
                   ORIGIN_GENERATED);
  assert_int_equal(count, 300);
  text_add(&windows, "stop\n");
  assert_int_equal(fortran_read_header(&arena, text_str(&windows), &read, &count), ORIGIN_EDITED);
  assert_int_equal(fortran_read_header(&arena, str_of("end\n"), &read, &count), ORIGIN_FOREIGN);
}

TEST(entries_follow_from_the_call) {
  static const char *const rows[][2] = {
      {"dim=first", "i32 ReduceInteger4Ref(ptr, ptr, ptr, i32, i32, ptr, ptr, i1)"},
      {"type=integer(1) arguments=value", "signext i8 ReduceInteger1Value(ptr, ptr, ptr, i32,"},
      {"type=unsigned(2)", "zeroext i16 ReduceUnsigned2Ref("},
      {"type=logical(8)", "zeroext i1 ReduceLogical8Ref("},
      {"type=real(10)", "x86_fp80 ReduceReal10Ref("},
      {"type=real(8) rank=2 dim=last", "void ReduceReal8DimRef(ptr, ptr, ptr, ptr, i32,"},
      {"type=complex(4)", "void CppReduceComplex4Ref(ptr, ptr, ptr, ptr, i32,"},
      {"type=character(2) arguments=value", "void ReduceChar2("},
      {"type=character(1) rank=2 dim=first", "void ReduceCharacter1Dim("},
      {"type=c_ptr rank=3 dim=second", "void ReduceDerivedTypeDim("},
  };
  for (size_t i = 0; i < COUNT_OF(rows); i++) {
    FortranCall call = call_of(rows[i][0]);
    FortranEntry entry = fortran_entry_for(&arena, &call);
    assert_memory_equal(fortran_entry_text(&arena, &entry), rows[i][1], strlen(rows[i][1]));
  }
}

#define PARAMETERS "ptr, ptr, ptr, i32, i32, ptr, ptr, i1 zeroext) #1\n"

TEST(declarations_are_read_from_ir) {
  FortranUses uses = fortran_scan_ir(
      &arena,
      str_of("  %3 = call i32 @_FortranAReduceInteger4Ref(ptr %1, ptr @op, ptr getelementptr "
             "(i8, ptr @file, i32 4), i32 17, i32 1, ptr null, ptr null, i1 false)\n"
             "declare i32 @_FortranAReduceInteger4Ref(" PARAMETERS
             "declare {} @_FortranAReduceChar1(ptr captures(address, provenance), " PARAMETERS
             "declare float @_FortranAReduceReal8Ref(" PARAMETERS
             "declare void @_FortranAReduceDerivedType(" PARAMETERS
             "declare signext i8 @_FortranAReduceUnsigned1Ref(" PARAMETERS
             "declare i32 @_FortranAReduceQuaternion4Ref(" PARAMETERS
             "declare i32 @_FortranASumInteger4(ptr)\n"));
  static const FortranDeclarationFit fits[] = {DECLARATION_RIGHT, DECLARATION_RIGHT,
                                               DECLARATION_WRONG, DECLARATION_WRONG,
                                               DECLARATION_EXTENSION};
  assert_int_equal(uses.declaration_count, COUNT_OF(fits));
  for (size_t i = 0; i < COUNT_OF(fits); i++)
    assert_int_equal(uses.declarations[i].fit, fits[i]);
  assert_int_equal(uses.unknown_count, 1);
  assert_int_equal(uses.site_count, 1);
  assert_int_equal(uses.sites[0].line, 17);
}

static bool explains(const char *text, const char *choices, FlangFault fault) {
  CallPattern shape;
  assert_true(call_pattern_parse(text, &shape));
  assert_string_equal(call_pattern_print(&arena, &shape), text);
  FortranCall call = call_of(choices);
  KnownSet known = known_set(&arena, NULL, &call_patterns, &(Known){"it", text}, 1);
  return known_explain(&known, &(Query){&call, &fault}).fit == FIT_WHOLE;
}

TEST(a_shape_explains_only_its_own_calls_and_symptom) {
  FlangFault wrong = {STAGE_RUN, KIND_WRONG_VALUE, "wrong result", .erratic = true};
  FlangFault aborts = {STAGE_RUN, KIND_CRASH, "bad type"};
  FlangFault crashes = {STAGE_COMPILE, KIND_CRASH, "bad type"};
  assert_true(explains("type=real(4),real(8) | run", "type=real(8) mask=array", wrong));
  assert_false(explains("type=real(4),real(8) | run", "type=real(10)", wrong));
  assert_false(explains("type=real(8) | run", "type=real(8)", crashes));
  assert_true(explains("type=real(8) | run: bad type", "type=real(8)", aborts));
  assert_false(explains("type=real(8) | run: bad type", "type=real(8)", wrong));
  assert_true(explains("extents=single | run", "rank=2 dim=last mask=array", wrong));
  assert_false(explains("extents=single | run", "rank=2 dim=last", wrong));
  assert_false(explains("extents=empty | build: bad type", "mask=false", crashes));
  assert_false(call_pattern_parse("colour=red | run", &(CallPattern){0}));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(reduces_as_the_standard_says),
      cmocka_unit_test(an_ordered_sum_is_rounded_from_the_left),
      cmocka_unit_test(only_an_ordered_call_depends_on_the_order),
      cmocka_unit_test(no_signed_sum_overflows),
      cmocka_unit_test(drawn_calls_conform_and_agree_with_mpfr),
      cmocka_unit_test(every_choice_is_drawn),
      cmocka_unit_test(every_call_holds_a_wanted_choice),
      cmocka_unit_test(a_program_carries_its_calls),
      cmocka_unit_test(entries_follow_from_the_call),
      cmocka_unit_test(declarations_are_read_from_ir),
      cmocka_unit_test(a_shape_explains_only_its_own_calls_and_symptom),
  };
  int failed = cmocka_run_group_tests(tests, NULL, NULL);
  arena_free(&arena);
  return failed;
}
