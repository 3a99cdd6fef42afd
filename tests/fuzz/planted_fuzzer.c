// An arith target whose reference changes nothing, but for the fault that PLANT names. So the tests
// need no real reference to keep a bug.
#include <assert.h>
#include <stdlib.h>

#include "dialects/mlir/arith.h"
#include "fuzz/target.h"

static bool is_planted(const char *fault) { return str_is(str_of(getenv("PLANT")), fault); }

static bool is_valid(Arena *arena, Str input) {
  Source source = source_of(arena, "<stdin>", input);
  Module module = {0};
  dialect_arith.parse(arena, &dialect_arith, &source, &module);
  bool valid = !module.chunks->error;
  for (size_t i = 0; valid && i < module.chunks->count; i++)
    valid = function_verify(module.chunks->functions[i], NULL) != VALIDITY_INVALID;
  return valid;
}

__attribute__((no_sanitize("undefined"))) static void jump_wild(void) {
  void (*volatile nowhere)(void) = (void (*)(void))64;
  nowhere();
}

static int planted(const char *tool, const char *const *arguments, Str input, Text *output,
                   Text *errors) {
  (void)tool;
  if (input.size > 0 && !is_valid(errors->arena, input)) {
    text_add(errors, "error: invalid\n");
    return 1;
  }
  text_add_str(output, input);
  if (strcmp(arguments[0], "--canonicalize") != 0)
    return 0;
  for (char *at = output->data; (at = strstr(at, "arith.andi")); at++) {
    assert(!is_planted("assertion"));
    if (is_planted("jump"))
      jump_wild();
    if (is_planted("value"))
      memcpy(at, "arith.xori", strlen("arith.xori"));
  }
  return 0;
}

const FuzzTarget fuzz_target = {"arith", planted};
