// Options, which may stand before or after a command's operands. Adding one is a row of the table.
#include "cli/options.h"

#include <ctype.h>
#include <limits.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

// Stores a value in its field. Returns NULL, or else what a good value looks like.
typedef const char *(*Reader)(Arena *arena, const char *value, void *field, Options *options);
#define READER(name)                                                                               \
  static const char *name(__attribute__((unused)) Arena *arena, const char *value, void *field,    \
                          __attribute__((unused)) Options *options)

READER(read_text) {
  *(const char **)field = value;
  return NULL;
}

READER(read_another) {
  Words *words = field;
  ARENA_PUSH(arena, words->items, words->count, value);
  return NULL;
}

READER(read_id) {
  *(const char **)field = value;
  return value[strspn(value, "0123456789abcdef")] ? "a finding's ID, such as 3fa9" : NULL;
}

READER(read_count) {
  uint64_t *count = field;
  return str_to_u64(str_of(value), count) && *count ? NULL : "a whole number above 0";
}

READER(read_seed) {
  options->has_seed = true;
  return str_to_u64(str_of(value), field) ? NULL : "a whole number below 2^64";
}

static bool to_unsigned(Str text, unsigned least, unsigned most, unsigned *number) {
  uint64_t wide = 0;
  if (!str_to_u64(text, &wide) || wide < least || wide > most)
    return false;
  *number = (unsigned)wide;
  return true;
}

READER(read_jobs) {
  return to_unsigned(str_of(value), 1, 1024, field) ? NULL : "a number from 1 to 1024";
}

READER(read_priority) {
  return to_unsigned(str_of(value), PRIORITY_WRONG_CODE, PRIORITY_DISPUTED, field)
             ? NULL
             : "a priority from 1 to 4";
}

READER(read_vl) {
  unsigned *bits = field;
  return to_unsigned(str_of(value), 128, 128 * MAX_VSCALE, bits) && *bits % 128 == 0
             ? NULL
             : "a multiple of 128, up to 2048";
}

READER(read_shard) {
  const char *slash = strchr(value, '/');
  bool good =
      slash && to_unsigned(str_of(slash + 1), 1, UINT_MAX, &options->shard_count) &&
      to_unsigned((Str){value, (size_t)(slash - value)}, 0, options->shard_count - 1, field);
  return good ? NULL : "I/N, with I from 0 to N-1";
}

// A positive number, scaled by the unit that follows it; 0 for anything else.
static double quantity(const char *value, const char *const *units, const double *scales,
                       size_t count) {
  char *unit = NULL;
  double number = strtod(value, &unit);
  int index = str_index(str_of(unit), units, count);
  return index >= 0 && number > 0 && number < 1e9 ? number * scales[index] : 0;
}

READER(read_duration) {
  static const char *const units[] = {"", "ms", "s", "m", "h", "d"};
  static const double scales[] = {1, 0.001, 1, 60, 3600, 86400};
  double *seconds = field;
  *seconds = quantity(value, units, scales, COUNT_OF(units));
  return *seconds > 0 ? NULL : "a time such as 30s, 10m or 2h";
}

READER(read_share) {
  char *end = NULL;
  double *share = field;
  *share = strtod(value, &end) / (strchr(value, '%') ? 100 : 1);
  options->has_min_checked = true;
  return end > value && (!*end || strcmp(end, "%") == 0) && *share >= 0 && *share <= 1
             ? NULL
             : "a share from 0 to 1, such as 0.9 or 90%";
}

READER(read_size) {
  static const char *const units[] = {"M", "G"};
  static const double scales[] = {1 << 20, 1 << 30};
  size_t *bytes = field;
  *bytes = (size_t)quantity(value, units, scales, COUNT_OF(units));
  return *bytes ? NULL : "a size such as 512M or 8G";
}

typedef struct {
  const char *name;
  char letter;
  const char *value; // as help shows it: "a|b" lists all that are allowed; NULL for a switch
  Reader read;
  size_t field;
  const char *commands; // NULL: all
  const char *help;
} Option;

#define AT(field) offsetof(Options, field)
#define WITH_TOOLS "run,check,reduce,recheck"
#define FILTERED "run,gen,list,report"

static const Option table[] = {
    {"domain", 0, "D", read_text, AT(domain), NULL, "arith, llvm, strictfp, sve, spirv or fortran"},
    {"json", 0, NULL, NULL, AT(json), "check,compare,verify,list,show,recheck,bisect",
     "print one JSON object a line"},
    {"time", 0, "T", read_duration, AT(time), "run", "stop after this long: 30s, 10m, 8h"},
    {"cases", 0, "N", read_count, AT(cases), "run", "stop after N cases of this shard"},
    {"seed", 0, "S", read_seed, AT(seed), "run",
     "with --no-coverage, replay a campaign (default: a new seed)"},
    {"seed", 0, "S", read_seed, AT(seed), "gen", "which cases (default: 0)"},
    {"jobs", 'j', "N", read_jobs, AT(jobs), "run,check", "workers (default: one for each core)"},
    {"out", 'o', "DIR", read_text, AT(output), "run,list,show,mark,recheck,bisect,merge,report",
     "the findings folder (default: reports)"},
    {"out", 'o', "DIR", read_text, AT(output), "check",
     "reduce each divergence, and keep it in this findings folder"},
    {"out", 'o', "FILE", read_text, AT(output), "reduce,gen,fold",
     "write here, not to standard output"},
    {"out", 'o', "FILE", read_text, AT(output), "lower", "write an ELF object here"},
    {"count", 0, "N", read_count, AT(count), "gen", "how many cases (default: 1)"},
    {"invalid", 0, NULL, NULL, AT(invalid), "gen", "give each case exactly one fault"},
    {"from", 0, "FILE", read_text, AT(from), "gen", "the case of a fuzzing engine's input"},
    {"ops", 0, "A,B", read_text, AT(ops), "run,gen", "every case holds one of these ops"},
    {"types", 0, "T,U", read_text, AT(types), "run,gen", "every case holds one of these types"},
    {"only-types", 0, "T,U", read_text, AT(filter.only_types), FILTERED,
     "no case holds another type, but for booleans"},
    {"exclude-types", 0, "T,U", read_text, AT(filter.exclude_types), FILTERED,
     "no case holds one of these types"},
    {"exclude-ops", 0, "A,B", read_text, AT(filter.exclude_ops), FILTERED,
     "no case holds one of these ops"},
    {"ordinary", 0, NULL, NULL, AT(filter.ordinary), FILTERED,
     "no odd widths, rare formats, single lanes or undef"},
    {"fail-on", 0, "PRIORITY", read_priority, AT(fail_on), "run",
     "exit 1 only for news of this priority or a lower number (default: 3)"},
    {"fail-on-unmarked", 0, NULL, NULL, AT(fail_on_unmarked), "run",
     "exit 1 until someone has marked each such finding"},
    {"corpus", 0, "DIR", read_text, AT(corpus), "run", "also mutate the functions of these tests"},
    {"focus", 0, "REGEX", read_text, AT(focus), "run",
     "aim at these functions of the tool, or at this plugin"},
    {"diff", 0, "FILE", read_text, AT(diff), "run",
     "aim at the lines of this patch, and mutate its tests"},
    {"no-coverage", 0, NULL, NULL, AT(no_coverage), "run", "do not steer by the tools' coverage"},
    {"shard", 0, "I/N", read_shard, AT(shard), "run", "do part I, from 0, of N disjoint parts"},
    {"known", 0, "FILE", read_text, AT(known), "run", "a list of findings that are not news"},
    {"known", 0, "FILE", read_text, AT(known), "check",
     "say which cause of this list each divergence is"},
    {"min-checked", 0, "SHARE", read_share, AT(min_checked), "run",
     "exit 3 if a step checks no value, or less of its cases"},
    {"engine", 0, "libfuzzer|afl", read_text, AT(engine), "run",
     "let a coverage-guided engine draw the cases"},
    {"function", 0, "F", read_text, AT(function), "reduce,eval", "which function of the file"},
    {"rounding", 0, "nearest|downward|upward|towardzero|nearestaway", read_text, AT(rounding),
     "eval", "the dynamic rounding mode"},
    {"vl", 0, "BITS", read_vl, AT(vl), "eval", "the vector length (default: 128)"},
    {"expect", 0, "ID", read_id, AT(expect), "check,reduce",
     "only this finding counts; a prefix will do"},
    {"trace", 0, NULL, NULL, AT(trace), "eval,check,compare",
     "show each value on the path that the input takes"},
    {"prove", 0, NULL, NULL, AT(settings.prove), "check,compare,reduce",
     "let the solver work a hundred times as long"},
    {"no-prove", 0, NULL, NULL, AT(settings.no_prove), "run,check,compare,reduce",
     "do not ask the solver"},
    {"exit-style", 0, "llvm-reduce|mlir-reduce|git-bisect", read_text, AT(exit_style), "check",
     "exit with the codes that this tool wants"},
    {"status", 0, "S", read_text, AT(status), "list,recheck,report",
     "new, known, ignored, fixed or regressed"},
    {"kind", 0, "K", read_text, AT(kind), "list,recheck,report",
     "wrong-value, crash, accepts-invalid, .."},
    {"note", 0, "TEXT", read_text, AT(note), "mark", "a URL or a remark to keep with it"},
    {"cause", 0, "NAME", read_text, AT(cause), "mark",
     "join this cause, or start one of this name"},
    {"diagnosis", 0, "TEXT", read_text, AT(diagnosis), "mark",
     "one line on what goes wrong in its cause"},
    {"variants", 0, "GLOB", read_text, AT(variants), "mark",
     "take new findings with such a signature for its variants"},
    {"format", 0, "table|json|known", read_text, AT(format), "list",
     "known: a list for run --known"},
    {"format", 0, "html|junit|sarif|json", read_text, AT(format), "report",
     "html writes index.html; the others go to standard output"},
    {"trust", 0, NULL, NULL, AT(trust), "run,recheck,bisect",
     "run stored commands even if they are no plain tools"},
    {"llvm", 0, "VERSION|PREFIX", read_another, AT(llvm), WITH_TOOLS ",bisect,doctor",
     "the LLVM of the built-in plans (default: the newest)"},
    {"spirv-tools", 0, "PREFIX", read_another, AT(spirv_tools),
     WITH_TOOLS ",bisect,doctor,compare,gen,verify,fold,eval",
     "SPIRV-Tools (default: those on PATH)"},
    {"as", 0, "TOOL", read_text, AT(as), WITH_TOOLS,
     "what kind of tool follows --: mlir-opt, opt, .."},
    {"plan", 0, "FILE", read_text, AT(plan), "run,check,reduce,doctor",
     "your own tools and passes, in place of the built-in plans"},
    {"linked", 0, NULL, NULL, AT(settings.linked), WITH_TOOLS ",doctor",
     "call the references' C APIs in place of the tools"},
    {"qemu", 0, "PATH", read_text, AT(settings.qemu), WITH_TOOLS ",bisect,doctor",
     "the emulator of the target in its name, or else of AArch64"},
    {"target-env", 0, "E", read_text, AT(settings.target_env),
     WITH_TOOLS ",compare,gen,verify,fold,eval", "the SPIR-V environment, such as vulkan1.3"},
    {"timeout", 0, "T", read_duration, AT(settings.timeout), WITH_TOOLS ",bisect",
     "a tool that takes longer hangs (default: 10s)"},
    {"memory-limit", 0, "SIZE", read_size, AT(settings.memory_limit), WITH_TOOLS,
     "a tool that needs more is ended (default: 4G)"},
    {"help", 'h', NULL, NULL, AT(help), NULL, "show this help"},
};

static bool applies(const Option *option, const CliCommand *command) {
  return !option->commands || str_list_has(option->commands, command->name);
}

// A dash alone is standard input, and "-7", "-.5" and "-inf" are values for `eval`.
static bool is_option(const char *word) {
  return word[0] == '-' && word[1] && !isdigit((unsigned char)word[1]) && word[1] != '.' &&
         strcmp(word, "-inf") != 0 && strcmp(word, "-nan") != 0;
}

// `attached` gets the value of "--name=value" or "-xvalue".
static const Option *find_option(const CliCommand *command, const char *word, const char **attached,
                                 Error *error) {
  bool is_long = word[1] == '-';
  Str name = {word, is_long ? strcspn(word, "=") : 2};
  *attached = word[name.size] ? word + name.size + is_long : NULL;
  bool elsewhere = false;
  for (const Option *option = table; option < table + COUNT_OF(table); option++) {
    if (is_long ? !str_is(str_slice(name, 2, name.size), option->name) : option->letter != word[1])
      continue;
    if (applies(option, command))
      return option;
    elsewhere = true;
  }
  if (elsewhere)
    error_set(error, "%s takes no %.*s", command->name, STR_ARG(name));
  else
    error_set(error, "unknown option '%s'%s", word,
              command->takes_tool ? " (a tool and its options go after --)" : "");
  return NULL;
}

static bool is_allowed(const Option *option, const char *value) {
  if (!islower((unsigned char)option->value[0]))
    return true;
  Str choice;
  for (Str rest = str_of(option->value); str_next(&rest, '|', &choice);)
    if (str_is(choice, value))
      return true;
  return false;
}

// Reads the option at `*word`, and leaves that on the last word that it used.
static bool parse_option(Arena *arena, const CliCommand *command, const char *const **word,
                         Options *options, Error *error) {
  const char *value = NULL;
  const Option *option = find_option(command, **word, &value, error);
  if (!option)
    return false;
  void *field = (char *)options + option->field;
  if (!option->value) {
    *(bool *)field = true;
    return !value || error_set(error, "--%s takes no value", option->name);
  }
  if (!value && (*word)[1] && strcmp((*word)[1], "--") != 0)
    value = *++*word;
  if (!value || !value[0])
    return error_set(error, "--%s needs a value: %s", option->name, option->value);
  const char *wanted =
      is_allowed(option, value) ? option->read(arena, value, field, options) : option->value;
  return !wanted || error_set(error, "--%s takes %s, not '%s'", option->name, wanted, value);
}

static const char *last_of(Words words) {
  return words.count ? words.items[words.count - 1] : NULL;
}

static unsigned count_cores(void) {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? (unsigned)CPU_COUNT(&cores)
                                                         : (unsigned)sysconf(_SC_NPROCESSORS_ONLN);
}

bool options_parse(Arena *arena, const CliCommand *command, const char *const *argv,
                   Options *options, Error *error) {
  *options =
      (Options){.settings = SETTINGS_DEFAULT, .jobs = count_cores(), .fail_on = PRIORITY_EXOTIC};
  Words *operands = &options->operands;
  bool good = true;
  bool literal = false;
  for (const char *const *word = argv; *word && !options->tool; word++) {
    if (literal || !is_option(*word))
      ARENA_PUSH(arena, operands->items, operands->count, *word);
    else if (strcmp(*word, "--") != 0)
      good &= parse_option(arena, command, &word, options, good ? error : NULL);
    else if (command->takes_tool)
      options->tool = word + 1;
    else
      literal = true;
  }
  options->settings.llvm = last_of(options->llvm);
  options->settings.spirv_tools = last_of(options->spirv_tools);
  if (!good)
    return false;
  if (options->tool && !options->tool[0])
    return error_set(error, "a tool's command must follow --");
  if (options->settings.prove && options->settings.no_prove)
    return error_set(error, "--prove and --no-prove exclude each other");
  if (options->plan && (options->tool || options->engine))
    return error_set(error, "--plan and %s exclude each other",
                     options->tool ? "a tool after --" : "--engine");
  if ((options->focus || options->diff) &&
      (options->no_coverage || options->engine || options->settings.linked))
    return error_set(error, "--%s needs the coverage of a tool, so it cannot go with --%s",
                     options->focus ? "focus" : "diff",
                     options->no_coverage ? "no-coverage"
                     : options->engine    ? "engine"
                                          : "linked");
  if (options->as && !options->tool)
    return error_set(error, "--as describes the tool after --, and there is none");
  if (operands->count < command->least)
    return error_set(error, "%s needs %s", command->name, command->operands);
  if (operands->count > command->most)
    return error_set(error, "unexpected argument '%s'%s", operands->items[command->most],
                     command->takes_tool ? " (a tool and its options go after --)" : "");
  return true;
}

void options_print_help(const CliCommand *command) {
  enum { COLUMN = 26 };
  printf("Usage: arithfuzz %s [OPTION..]%s%s%s\n\n%s\n\nOptions:\n", command->name,
         command->operands[0] ? " " : "", command->operands,
         command->takes_tool ? " [-- TOOL ARG..]" : "", command->details);
  for (const Option *option = table; option < table + COUNT_OF(table); option++) {
    if (!applies(option, command))
      continue;
    int width = option->letter ? printf("  -%c, ", option->letter) : printf("  ");
    width += printf("--%s", option->name);
    if (option->value)
      width += printf(" %s", option->value);
    if (width > COLUMN - 2)
      printf("\n%*s%s\n", COLUMN, "", option->help);
    else
      printf("%*s%s\n", COLUMN - width, "", option->help);
  }
  printf("\nExample:\n  arithfuzz %s %s\n", command->name, command->example);
}
