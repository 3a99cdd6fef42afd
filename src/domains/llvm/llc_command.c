#include "domains/llvm/llc_command.h"

#include "oracles/llvm_command.h"

const char *const selector_passes[SELECTOR_COUNT] = {"codegen", "fast-isel", "global-isel"};

typedef enum { SWITCH_UNSET, SWITCH_OFF, SWITCH_ON } Switch;

bool llc_command_mentions(const char *text, const char *const *words) {
  while (text && *words && !strstr(text, *words))
    words++;
  return text && *words;
}

static void read_architecture(Arena *arena, const char *const *argv, LlcCommand *command) {
  const char *triple = argv_option(argv, "mtriple");
  const char *march = argv_option(argv, "march");
  Str name = march ? str_of(march) : (Str){triple, triple ? strcspn(triple, "-") : 0};
  command->target = name.size ? target_named(name) : target_host();
  command->name = command->target ? command->target->name : str_dup(arena, name);
}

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

static Switch switch_of(const char *const *argv, const char *name) {
  Switch state = SWITCH_UNSET;
  for (; *argv; argv++) {
    const char *equals = strchr(*argv, '=');
    if (str_is(llvm_option_name(*argv), name))
      state = equals && equals[1] && strchr("0fF", equals[1]) ? SWITCH_OFF : SWITCH_ON;
  }
  return state;
}

// "-O2" or "-O=2".
static bool is_level(const char *word) {
  Str name = llvm_option_name(word);
  return str_starts(name, "O") && name.size <= 2;
}

static bool optimises(const char *const *argv) {
  bool does = true;
  for (; *argv; argv++)
    if (is_level(*argv))
      does = !str_ends(str_of(*argv), "0");
  return does;
}

static Selector selector_of(const char *const *argv, const LlcCommand *command) {
  Switch fast = switch_of(argv, "fast-isel");
  Switch global = switch_of(argv, "global-isel");
  if (fast == SWITCH_ON)
    return SELECTOR_FAST;
  if (global == SWITCH_ON || (global == SWITCH_UNSET && !command->optimises && command->target &&
                              command->target->global_isel_at_o0))
    return SELECTOR_GLOBAL;
  return fast == SWITCH_UNSET && !command->optimises ? SELECTOR_FAST : SELECTOR_DAG;
}

LlcCommand llc_command_read(Arena *arena, const char *const *argv) {
  LlcCommand command = {.features = features_of(arena, argv), .optimises = optimises(argv)};
  read_architecture(arena, argv, &command);
  command.selector = selector_of(argv, &command);
  // A target that turns GlobalISel on by itself also turns its failures off.
  const char *aborts = argv_option(argv, "global-isel-abort");
  bool by_default = command.target && command.target->global_isel_at_o0 && !command.optimises;
  command.may_decline =
      command.selector == SELECTOR_GLOBAL && (aborts ? strcmp(aborts, "1") == 0 : !by_default);
  if (llc_command_mentions(argv_option(argv, "mtriple"),
                           ARGV("apple", "darwin", "windows", "win32", "mingw", "cygwin", "uefi",
                                "x32", "ilp32", "android")))
    command.target = NULL;
  return command;
}

static const char *const *without(Arena *arena, const char *const *argv,
                                  bool (*is_left_out)(const char *word)) {
  const char *const *kept = NULL;
  for (; *argv; argv++)
    if (!is_left_out(*argv))
      kept = argv_join(arena, kept, ARGV(*argv));
  return kept;
}

static bool picks_selector(const char *word) {
  Str name = llvm_option_name(word);
  return str_is(name, "fast-isel") || str_is(name, "global-isel");
}

const char *const *llc_command_selecting(Arena *arena, const char *const *argv, Selector selector) {
  const char *const *plain = without(arena, argv, picks_selector);
  if (selector != SELECTOR_DAG)
    return argv_join(arena, plain, ARGV(arena_printf(arena, "-%s", selector_passes[selector])));
  return optimises(argv) ? plain
                         : argv_join(arena, plain, ARGV("-fast-isel=false", "-global-isel=false"));
}

const char *const *llc_command_other_level(Arena *arena, const char *const *argv) {
  return argv_join(arena, without(arena, argv, is_level), ARGV(optimises(argv) ? "-O0" : "-O2"));
}
