// Reads llc's command line: which target it is for, and whether that can be run here.
#include "domains/llvm/llc.h"

#include <stdlib.h>

#include "check/domain.h"
#include "dialects/sve/sve.h"
#include "domains/llvm/llc_execute.h"
#include "domains/llvm/llc_machine.h"
#include "domains/llvm/llc_repro.h"

enum {
  BATCH = 600,
  SETTLED_CALLS = 19, // earlier versions pass half and bfloat in several ways
  OPAQUE_POINTERS = 15,
};

#ifdef __x86_64__
#define HOST_HAS(feature) __builtin_cpu_supports(feature)
#else
#define HOST_HAS(feature) false
#endif

// Every processor with the first two has F16C too.
bool llc_host_has_avx2(void) { return HOST_HAS("avx2") && HOST_HAS("fma"); }

bool llc_host_has_avx512(void) {
  return HOST_HAS("avx512vl") && HOST_HAS("avx512dq") && HOST_HAS("avx512bw");
}

static Arch arch_named(Str name) {
  if (str_is(name, "x86_64") || str_is(name, "x86-64") || str_is(name, "amd64"))
    return ARCH_X86_64;
  return str_is(name, "aarch64") || str_is(name, "arm64") ? ARCH_AARCH64 : ARCH_COUNT;
}

static bool holds_any(const char *text, const char *const *words) {
  while (text && *words && !strstr(text, *words))
    words++;
  return text && *words;
}

static void read_architecture(Arena *arena, Step *step, LlcTarget *target) {
  const char *triple = argv_option(step->argv, "mtriple");
  const char *march = argv_option(step->argv, "march");
  Str name = march ? str_of(march) : (Str){triple, triple ? strcspn(triple, "-") : 0};
  target->arch = name.size ? arch_named(name) : arch_host;
  step->target = target->arch < ARCH_COUNT ? arch_names[target->arch] : str_dup(arena, name);
  if (holds_any(triple, ARGV("apple", "darwin", "windows", "win32", "mingw", "cygwin", "uefi",
                             "x32", "ilp32", "android")))
    target->arch = ARCH_COUNT;
}

// Every -mattr of the command, each item with its sign and a comma.
static const char *features_of(Arena *arena, const char *const *argv) {
  Text list = {.arena = arena};
  for (; *argv; argv++) {
    const char *value = argv_option((const char *const[]){argv[0], NULL}, "mattr");
    if (!value && str_ends(str_of(argv[0]), "-mattr"))
      value = argv[1];
    Str item;
    for (Str rest = str_of(value); str_next(&rest, ',', &item);)
      if (item.size)
        text_printf(&list, "%s%.*s,", strchr("+-", item.data[0]) ? "" : "+", STR_ARG(item));
  }
  return text_string(&list);
}

static bool compiles_while(Session *session, const Step *step, const char *condition) {
  const char *call = arena_printf(
      session->arena, "<vscale x 4 x i1> @llvm.aarch64.sve.while%s.nxv4i1.i32(i32 %%a, i32 %%b)",
      condition);
  const char *module = arena_printf(session->arena,
                                    "declare %s\ndefine <vscale x 4 x i1> @f(i32 %%a, i32 %%b) {\n"
                                    "  %%r = call %s\n  ret <vscale x 4 x i1> %%r\n}\n",
                                    call, call);
  Compiled compiled;
  return machine_compile(session, step, NULL, str_of(module), &compiled).status == ATTEMPT_DONE;
}

// Only llc knows what a processor or an architecture's version implies. It answers by failing,
// which a fuzz target would not survive.
static unsigned sve_features(Session *session, const Step *step, const char *features) {
  bool plain = !argv_option(step->argv, "mcpu") && !holds_any(features, ARGV("-", "+v9", "+all"));
  if (!plain && !session->settings->in_process)
    return (compiles_while(session, step, "lo") ? SVE_NEEDS_SVE : 0) |
           (compiles_while(session, step, "hi") ? SVE_NEEDS_SVE2 : 0);
  return (strstr(features, "+sve") ? SVE_NEEDS_SVE : 0) |
         (strstr(features, "+sve2") ? SVE_NEEDS_SVE2 : 0);
}

static unsigned vscale_option(const Step *step, const char *name, unsigned otherwise) {
  const char *value = argv_option(step->argv, name);
  unsigned vscale = value ? (unsigned)(strtoul(value, NULL, 10) / 128) : 0;
  return vscale ? vscale : otherwise;
}

static bool prepare_to_run(Session *session, const Step *step, LlcTarget *target, Error *error) {
  target->linker = toolchain_sibling(session->arena, step->argv[0], "llc", "ld.lld");
  if (!target->linker)
    return error_set(error, "ld.lld was not found; Debian's package lld has it");
  target->emulator = target->arch == ARCH_AARCH64 ? session->settings->qemu : NULL;
  return runner_get(session, target->arch, target->emulator, error);
}

static bool configure(Session *session, Step *step, Error *error) {
  Arena *arena = session->arena;
  const Settings *settings = session->settings;
  static const char *const ours[] = {"o", "filetype", "relocation-model"};
  for (size_t i = 0; i < COUNT_OF(ours); i++)
    if (argv_option(step->argv, ours[i]))
      return error_set(error, "leave -%s out of llc's command: arithfuzz sets it", ours[i]);
  LlcTarget *target = ARENA_NEW(arena, LlcTarget, 1);
  read_architecture(arena, step, target);
  const char *features = features_of(arena, step->argv);
  unsigned long major = strtoul(step->version, NULL, 10);
  if (major && major < OPAQUE_POINTERS)
    target->own_options = argv_join(arena, ARGV("-opaque-pointers"), NULL);
  target->standard_calls =
      (!major || major >= SETTLED_CALLS) &&
      !holds_any(features, ARGV("-sse", "-neon", "-fp-armv8", "+soft-float")) &&
      !argv_option(step->argv, "float-abi");
  target->features = target->arch == ARCH_AARCH64 ? sve_features(session, step, features) : 0;
  target->fewest = vscale_option(step, "aarch64-sve-vector-bits-min", 1);
  target->most = vscale_option(step, "aarch64-sve-vector-bits-max", MAX_VSCALE);
  step->detail = target;
  step->mode = STEP_EXECUTE;
  step->pass = "codegen";
  step->batch = BATCH;
  // A user's function may ask for the features itself; llc_attempt refuses one that does not.
  step->provides = target->features ? target->features : SVE_NEEDS_SVE;
  const char *opt = settings->linked || settings->in_process
                        ? "opt"
                        : toolchain_sibling(arena, step->argv[0], "llc", "opt");
  if (opt)
    step->verifier_argv = argv_join(arena, ARGV(opt, "-passes=verify"), NULL);
  return settings->in_process || target->arch == ARCH_COUNT ||
         prepare_to_run(session, step, target, error);
}

static void print_operands(Text *out, const Step *step, const char *file) {
  (void)step;
  text_add_command(out, machine_options);
  text_printf(out, " %s -o /dev/null", file);
}

const Driver llc_driver = {
    .name = "llc",
    .package = "llvm-%s",
    .find = toolchain_llvm,
    .configure = configure,
    .attempt = llc_attempt,
    .executes = true,
    .declines = ARGV("no libcall available", "not yet implemented", "not yet supported",
                     "register return with SSE disabled"),
    .print_operands = print_operands,
    .print_repro = llc_print_repro,
};
