// The script's C program makes the very call that the runner made: the same frame, with the same
// garbage, through the same trampoline or wrapper.
#include "domains/llvm/llc_repro.h"

#include <inttypes.h>

#include "domains/llvm/llc_callers.h"
#include "domains/llvm/llc_frame.h"

enum { BYTES_PER_LINE = 16, FRAME_SLACK = 4096 };

static const char program_start[] =
    "#include <fenv.h>\n"
    "#include <stdio.h>\n"
    "#include <string.h>\n"
    "#include <sys/prctl.h>\n"
    "\n"
    "void print_decimal(unsigned __int128 value) {\n"
    "  if (value >= 10)\n"
    "    print_decimal(value / 10);\n"
    "  putchar('0' + value % 10);\n"
    "}\n"
    "\n"
    "// `style` is 's' for signed, 'u' for unsigned, or 'x'.\n"
    "void print_lane(const unsigned char *at, size_t bit, unsigned width, char style) {\n"
    "  at += bit / 8;\n"
    "  if (style == 'x') {\n"
    "    printf(\"0x\");\n"
    "    for (unsigned byte = (width + 7) / 8; byte-- > 0;)\n"
    "      printf(\"%02X\", at[byte] & (8 * byte + 8 > width ? (1 << width % 8) - 1 : 255));\n"
    "    return;\n"
    "  }\n"
    "  unsigned __int128 bits = 0;\n"
    "  memcpy(&bits, at, (width + 7) / 8);\n"
    "  bits = bits >> bit % 8 << (128 - width);\n"
    "  if (style == 's' && bits >> 127)\n"
    "    putchar('-'), bits = -bits;\n"
    "  print_decimal(bits >> (128 - width));\n"
    "}\n"
    "\n"
    "// `bits` has the highest first, and '?' for any.\n"
    "int lane_is(const void *bytes, size_t bit, const char *bits) {\n"
    "  const unsigned char *at = bytes;\n"
    "  for (size_t i = strlen(bits); i-- > 0; bit++)\n"
    "    if (bits[i] == '1' - (at[bit / 8] >> bit % 8 & 1))\n"
    "      return 0;\n"
    "  return 1;\n"
    "}\n"
    "\n"
    "void print_flags(int raised) {\n"
    "  const int flags[] = {FE_INVALID, FE_DIVBYZERO, FE_OVERFLOW, FE_UNDERFLOW, FE_INEXACT};\n"
    "  const char *names[] = {\"invalid\", \"divzero\", \"overflow\", \"underflow\", "
    "\"inexact\"};\n"
    "  const char *before = \" flags=\";\n"
    "  for (int i = 0; i < 5; i++)\n"
    "    if (raised & flags[i])\n"
    "      printf(\"%s%s\", before, names[i]), before = \",\";\n"
    "  printf(raised ? \"\" : \" flags=none\");\n"
    "}\n"
    "\n";

static void add_frame(Text *out, const Frame *frame, const Inputs *input) {
  uint8_t *bytes = arena_alloc(out->arena, frame->input_size + 1);
  frame_write(frame, input, 0, 0, bytes);
  text_printf(out,
              "// The arguments, as %s. Bits that no type owns hold garbage.\n"
              "_Alignas(4096) unsigned char frame[%zu] = {",
              frame->wrapped ? "the wrapper loads them" : "an image of their registers",
              frame->output_offset + frame->output_size + FRAME_SLACK);
  for (size_t i = 0; i < frame->input_size; i++)
    text_printf(out, "%s0x%02x,", i % BYTES_PER_LINE ? " " : "\n  ", bytes[i]);
  text_add(out, frame->input_size ? "\n};\n\n" : "0};\n\n");
}

static void add_environment(Text *out, const Result *result) {
  static const char *const modes[] = {"TONEAREST", "DOWNWARD", "UPWARD", "TOWARDZERO"};
  text_printf(out, "  fesetround(FE_%s);\n  feclearexcept(FE_ALL_EXCEPT);\n",
              modes[result->input->environment.rounding]);
}

static void add_setup(Text *out, const Frame *frame, const Result *result) {
  text_printf(out, "  memset(frame + %zu, 0x%x, sizeof frame - %zu);\n", frame->input_size,
              RUNNER_FILLER, frame->input_size);
  for (size_t i = 0; i < frame->argument_count; i++)
    if (frame->arguments[i].type.element == ELEMENT_MEMORY)
      text_printf(out, "  *(void **)(frame + %zu) = frame + %zu;\n", frame->arguments[i].pointer,
                  frame->arguments[i].offset);
  unsigned bytes = result->witness->vl / 8;
  if (bytes && frame->target->calls.scalable_trampoline)
    text_printf(out,
                "  if ((prctl(PR_SVE_SET_VL, %uUL) & PR_SVE_VL_LEN_MASK) != %u)\n"
                "    return puts(\"this processor has no such vector length\"), 2;\n",
                bytes, bytes);
  add_environment(out, result);
}

static char style_of(Type type) {
  if (type_is_float(type) || type.width > 128)
    return 'x';
  return type.width == 1 || type.element == ELEMENT_MEMORY ? 'u' : 's';
}

static void add_results(Text *out, const Frame *frame) {
  for (size_t i = 0; i < frame->result_count; i++) {
    const Slot *slot = &frame->results[i];
    bool scalar = type_is_scalar(slot->type);
    text_printf(out,
                "  for (size_t lane = 0; lane < %zu; lane++) {\n"
                "    printf(lane ? \", \" : \" %s\");\n"
                "    print_lane(frame + %zu, lane * %u, %u, '%c');\n"
                "  }\n%s",
                slot->lanes, scalar ? "" : "[", slot->offset, slot->stride, slot->type.width,
                style_of(slot->type), scalar ? "" : "  printf(\"]\");\n");
  }
}

static void add_exceptions(Text *out, unsigned set) {
  static const char *const names[] = {"INVALID", "DIVBYZERO", "OVERFLOW", "UNDERFLOW", "INEXACT"};
  text_add(out, "(0");
  for (size_t i = 0; i < COUNT_OF(names); i++)
    if (set >> i & 1)
      text_printf(out, " | FE_%s", names[i]);
  text_add_char(out, ')');
}

static void add_lane_test(Text *out, const char *place, unsigned width, const uint64_t *bits,
                          const uint64_t *known) {
  text_printf(out, "lane_is(%s, \"", place);
  for (unsigned bit = width; bit-- > 0;)
    text_add_char(out,
                  "??01"[2 * (known[bit / 64] >> bit % 64 & 1) + (bits[bit / 64] >> bit % 64 & 1)]);
  text_add(out, "\")");
}

// The end of main: 1 unless the exceptions, or the lane that differed, are now among those allowed.
// `place` is that lane's address and bit.
static void add_verdict(Text *out, const Function *function, const Result *result,
                        const char *place) {
  Arena *arena = out->arena;
  Outcome outcome = eval_function(arena, function, result->input, &arithmetic_own);
  if (result->kind == KIND_WRONG_EXCEPTIONS) {
    text_add(out, "  return (~raised & ");
    add_exceptions(out, outcome.traces->required);
    text_add(out, ") || (raised & ~");
    add_exceptions(out, outcome.traces->allowed);
    text_add(out, ");\n");
    return;
  }
  const Column *column = &outcome.results[result->result];
  Type type = type_element(outcome.types[result->result]);
  unsigned state = column->states[result->lane];
  uint64_t *known = ARENA_NEW(arena, uint64_t, column->words);
  column_known_bits(column, type, result->lane, known);
  if (state & LANE_EITHER)
    memset(known, UINT8_MAX, column->words * sizeof *known);
  text_add(out, "  return !(");
  add_lane_test(out, place, type.width, column_cell(column, result->lane), known);
  if (state & LANE_EITHER) {
    text_add(out, " || ");
    add_lane_test(out, place, type.width, column->other + result->lane * column->words, known);
  } else if ((state & LANE_NAN) &&
             float_is_nan(type_format(type),
                          float_load(type_format(type), column_cell(column, result->lane)))) {
    const FloatFormat *format = type_format(type);
    uint64_t infinity[2] = {0};
    float_store(format, float_infinity(format), infinity);
    float_store(format, float_sign_bit(format) - 1, known);
    text_add(out, " && !");
    add_lane_test(out, place, type.width, infinity, known);
  }
  text_add(out, ");\n");
}

static void add_program(Text *out, const Frame *frame, const Case *reduced) {
  const char *caller = frame->wrapped    ? "wrapper"
                       : frame->scalable ? "scalable_trampoline"
                                         : "trampoline";
  text_printf(out, "cat >\"$work/main.c\" <<'END'\n%svoid f(void);\n\n", program_start);
  add_frame(out, frame, reduced->result.input);
  text_printf(out, "void %s(void *arguments, void *results, void (*function)(void));\n\n", caller);
  text_add(out, "int main(void) {\n");
  add_setup(out, frame, &reduced->result);
  bool faults = reduced->result.kind == KIND_CRASH;
  if (faults)
    text_printf(out, "  volatile char *stack = memset(__builtin_alloca(%d), 1, %d);\n",
                RUNNER_STACK_PADDING, RUNNER_GUARDED_BYTES);
  text_printf(out, "  %s(frame, frame + %zu, f);\n", caller, frame->result_offset);
  if (faults)
    text_printf(out,
                "  for (int i = 0; i < %d; i++)\n"
                "    if (stack[i] != 1)\n"
                "      return puts(\"observed: the code writes to its caller's stack\"), 1;\n",
                RUNNER_GUARDED_BYTES);
  bool strict = reduced->function->attributes & FUNCTION_STRICT;
  text_add(out, strict ? "  int raised = fetestexcept(FE_ALL_EXCEPT);\n" : "");
  text_add(out, "  printf(\"observed:\");\n");
  add_results(out, frame);
  text_add(out, strict ? "  print_flags(raised);\n" : "");
  text_add(out, "  printf(\"\\n\");\n");
  const Result *result = &reduced->result;
  if (kind_is_wrong_code(result->kind)) {
    Slot slot = result->result < frame->result_count ? frame->results[result->result] : (Slot){0};
    add_verdict(
        out, reduced->function, result,
        arena_printf(out->arena, "frame + %zu, %zu", slot.offset, result->lane * slot.stride));
  }
  text_add(out, "}\nEND\n");
}

static void add_compile(Text *out, const char *const *argv, const char *input, const char *output) {
  text_add_command(out, argv_join(out->arena, argv, machine_options));
  text_printf(out, " %s -o \"$work/%s\" || exit 2\n", input, output);
}

// Returns the file that clang is to link.
static const char *add_caller(Text *out, const Step *step, const Frame *frame,
                              const Function *function) {
  if (frame->wrapped) {
    text_add(out, "cat >\"$work/wrapper.ll\" <<'END'\n");
    frame_print_wrapper(out, function, "wrapper", "");
    text_add(out, "END\n");
    const LlcTarget *target = step->detail;
    add_compile(out, argv_join(out->arena, step->argv, target->own_options), "\"$work/wrapper.ll\"",
                "wrapper.o");
    return "wrapper.o";
  }
  const TargetCalls *calls = &frame->target->calls;
  text_printf(out, "cat >\"$work/trampoline.s\" <<'END'\n%sEND\n",
              frame->scalable ? calls->scalable_trampoline : calls->trampoline);
  return "trampoline.s";
}

// As object_with_library_abi does: the linker takes objects of one ABI only.
static void add_abi_claim(Text *out, const LlcTarget *target, bool wrapped) {
  uint32_t abi = target->processor.target->library_abi;
  if (target->abi != abi)
    text_printf(
        out,
        "# No float is passed to the libraries, so their ABI can be claimed in e_flags.\n"
        "for object in case%s; do\n"
        "  printf '\\%03o' | dd of=\"$work/$object.o\" bs=1 seek=48 conv=notrunc status=none\n"
        "done\n",
        wrapped ? " wrapper" : "", abi);
}

static void add_echo(Text *out, const char *label, const char *value) {
  text_add(out, "echo ");
  text_add_shell_word(out, arena_printf(out->arena, "%s %s", label, value));
  text_add_char(out, '\n');
}

static void add_expectation(Text *out, const Case *reduced) {
  Arena *arena = out->arena;
  const Witness *witness = reduced->result.witness;
  Text call = {.arena = arena};
  text_add(&call, "f(");
  for (size_t i = 0; i < witness->count; i++)
    text_printf(&call, "%s%s", i ? ", " : "", witness->arguments[i]);
  text_add_char(&call, ')');
  if (witness->rounding)
    text_printf(&call, " rounding=%s", witness->rounding);
  if (witness->vl)
    text_printf(&call, " vl=%u", witness->vl);
  add_echo(out, "call:    ", text_string(&call));
  Outcome outcome = eval_function(arena, reduced->function, reduced->result.input, &arithmetic_own);
  add_echo(out, "expected:", witness_describe(arena, reduced->function, &outcome, 0));
}

bool llc_print_repro(Text *out, Session *session, const Step *step, const Case *reduced) {
  Arena *arena = session->arena;
  const LlcTarget *target = step->detail;
  const Result *result = &reduced->result;
  if (!result->input || !result->witness)
    return false;
  Frame frame = frame_of(arena, target->processor.target, reduced->function,
                         callers_need_wrapper(arena, target, reduced->function),
                         result->input->environment.vscale);
  text_add(out, "work=$(mktemp -d) || exit 2\ntrap 'rm -rf \"$work\"' EXIT\n\n");
  add_compile(out, step->argv, "case.ll", "case.o");
  const char *caller = add_caller(out, step, &frame, reduced->function);
  add_abi_claim(out, target, frame.wrapped);
  add_program(out, &frame, reduced);
  const char *clang = toolchain_sibling(arena, step->argv[0], "llc", "clang");
  text_add_shell_word(out, clang ? clang : "clang");
  text_printf(out,
              " --target=%s -fuse-ld=lld \"$work/main.c\" \"$work/%s\" \"$work/case.o\" "
              "\\\n  -lgcc_s -lm -o \"$work/repro\" || exit 2\n\n",
              frame.target->triple, caller);
  add_expectation(out, reduced);
  const char *const *prefix = runner_prefix(arena, &target->processor);
  text_add(out, result->kind == KIND_HANG ? "timeout 5 " : "");
  text_add_command(out, prefix);
  // Unless the fault is that the code dies, SIGILL tells of a processor that lacks an extension.
  text_printf(
      out,
      "%s\"$work/repro\"\nstatus=$?\ncase $status in\n0) ;;\n1) there ;;\n"
      "2 | 126 | 127%s) exit 2 ;;\n*) echo \"observed: exit status $status\" && there ;;\nesac\n",
      prefix[0] ? " " : "", result->kind == KIND_CRASH ? "" : " | 132");
  return true;
}

// A crash may lie in the writing of the object.
void llc_print_run(Text *out, Session *session, const Step *step, const char *file, Kind kind) {
  bool shows_code = kind_is_wrong_code(kind);
  text_add_command(out, argv_join(session->arena, step->argv,
                                  shows_code ? ARGV(step->driver->listing[0]) : machine_options));
  text_printf(out, " %s -o %s", file, shows_code ? "-" : "/dev/null");
}

static const char *c_type(Type type) {
  static const char *const floats[FORMAT_COUNT] = {
      [FORMAT_F16] = "_Float16", [FORMAT_BF16] = "__bf16",     [FORMAT_F32] = "float",
      [FORMAT_F64] = "double",   [FORMAT_F80] = "long double", [FORMAT_F128] = "_Float128"};
  if (type_is_float(type))
    return floats[type.format];
  return type.width == 32 ? "int" : type.width == 64 ? "long" : "__int128";
}

const char *llc_library_test(Arena *arena, const Step *step, const RoutineCall *call) {
  const Function *function = call->function;
  const Inputs *input = call->result.input;
  if (!input || !kind_is_wrong_code(call->result.kind))
    return NULL;
  Type gives = function_type(function, function->results[0]);
  Text types = {.arena = arena};
  Text names = {.arena = arena};
  Text values = {.arena = arena};
  for (Value i = 0; function->nodes[i].op == &op_argument; i++) {
    const char *type = c_type(function_type(function, i));
    const uint64_t *bits = column_cell(&input->arguments[i], 0);
    text_printf(&types, "%s%s", i ? ", " : "", type);
    text_printf(&names, "%sx%u.value", i ? ", " : "", i);
    text_printf(&values,
                "  union { unsigned long bits[2]; %s value; } x%u = {{%#" PRIx64 ", %#" PRIx64
                "}};\n",
                type, i, bits[0], input->arguments[i].words > 1 ? bits[1] : 0);
  }
  Text out = {.arena = arena};
  text_printf(
      &out,
      "// For %s: gcc -fno-builtin test.c -lgcc_s -lm. It exits with 1 if the fault is there.\n"
      "%s%s %s(%s);\n\nint main(void) {\n%s",
      step->target, program_start, c_type(gives), call->name, types.data, values.data);
  add_environment(&out, &call->result);
  text_printf(&out,
              "  %s result = %s(%s);\n  int raised = fetestexcept(FE_ALL_EXCEPT);\n"
              "  printf(\"expected: %s\\nobserved: \");\n"
              "  print_lane((unsigned char *)&result, 0, %u, '%c');\n"
              "  print_flags(raised);\n  printf(\"\\n\");\n",
              c_type(gives), call->name, names.data, call->result.expected, gives.width,
              style_of(gives));
  add_verdict(&out, function, &call->result, "&result, 0");
  text_add(&out, "}\n");
  return text_string(&out);
}
