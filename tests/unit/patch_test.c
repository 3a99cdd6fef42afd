// Reading a unified diff, in the forms that tools and people give it.
#include "campaign/patch.h"
#include "tests/unit/test.h"

#define HUNKS                                                                                      \
  "@@ -10,4 +10,5 @@ void f() {\n a\n-b\n+c\n+++ d\n\n e\n"                                        \
  "@@ -30,2 +31 @@\n--- f\n g\n\\ No newline at end of file\n"                                     \
  "@@ -50 +49,0 @@\n-h\n"

static bool parse(Arena *arena, const char *text, Patch *patch, Error *error) {
  Source source = source_of(arena, "p.diff", str_of(text));
  return patch_parse(arena, &source, patch, error);
}

static void expect_hunks(Arena *arena, const char *text, const char *path) {
  Patch patch;
  assert_true(parse(arena, text, &patch, NULL));
  assert_int_equal(patch.count, 1);
  assert_string_equal(patch.files->path, path);
  assert_null(patch.files->text);
  for (unsigned line = 0; line < 60; line++)
    assert_int_equal(patch_changes(patch.files, line),
                     line == 11 || line == 12 || line == 31 || line == 50);
}

TEST(every_form_gives_the_same_lines) {
  Arena arena = {0};
  const char *git = "diff --git a/x.c b/x.c\nindex 1..2\n--- a/x.c\n+++ b/x.c\n" HUNKS;
  expect_hunks(&arena, git, "b/x.c");
  expect_hunks(&arena,
               arena_printf(&arena, "Subject: x\n\n+++ no\n---\n x.c | 2 +-\n\n%s-- \n2.39\n", git),
               "b/x.c");
  expect_hunks(&arena, "--- old/a b.c\t2026-01-01\n+++ new/a b.c\t2026-01-02\n" HUNKS, "new/a b.c");
  expect_hunks(&arena, "--- \"a/x\"\n+++ \"b/\\303\\251\\\".c\"\n" HUNKS, "b/\xC3\xA9\".c");
  expect_hunks(&arena, "\033[1m--- a/x.c\033[m\n\033[1m+++ b/x.c\033[m\n" HUNKS, "b/x.c");
  Text crlf = {.arena = &arena};
  for (const char *at = git; *at; at++)
    text_printf(&crlf, "%s%c", *at == '\n' ? "\r" : "", *at);
  expect_hunks(&arena, crlf.data, "b/x.c");
  arena_free(&arena);
}

TEST(a_new_file_has_its_text_and_a_deleted_one_is_left_out) {
  Arena arena = {0};
  Patch patch;
  assert_true(parse(&arena,
                    "--- a/old.ll\n+++ /dev/null\n@@ -1 +0,0 @@\n-x\n"
                    "--- /dev/null\n+++ b/new.ll\n@@ -0,0 +1,2 @@\n+one\n+two\n",
                    &patch, NULL));
  assert_int_equal(patch.count, 1);
  assert_string_equal(patch.files->text, "one\ntwo\n");
  arena_free(&arena);
}

TEST(bad_input_is_named) {
  Arena arena = {0};
  Patch patch;
  Error error;
  assert_false(parse(&arena, "int main() {}\n", &patch, &error));
  assert_non_null(strstr(error.message, "p.diff holds no unified diff"));
  assert_false(parse(&arena, "--- a\n+++ b\n@@ -1,3 +1,3 @@\n a\n", &patch, &error));
  assert_non_null(strstr(error.message, "p.diff:3: this hunk"));
  arena_free(&arena);
}

TEST(a_build_may_name_a_file_from_another_folder) {
  PatchedFile file = {"b/mlir/lib/Arith/IR/Ops.cpp"};
  assert_true(patch_names(&file, "/src/llvm-project/mlir/lib/Arith/IR/Ops.cpp"));
  assert_true(patch_names(&file, "/build/../lib/Arith/IR/Ops.cpp"));
  assert_true(patch_names(&file, "IR/Ops.cpp"));
  assert_false(patch_names(&file, "/src/mlir/lib/Math/IR/Ops.cpp"));
  assert_false(patch_names(&file, "/src/mlir/lib/Arith/IR/MoreOps.cpp"));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_form_gives_the_same_lines),
      cmocka_unit_test(a_new_file_has_its_text_and_a_deleted_one_is_left_out),
      cmocka_unit_test(bad_input_is_named),
      cmocka_unit_test(a_build_may_name_a_file_from_another_folder),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
