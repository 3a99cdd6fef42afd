// Picks the command, opens its session, and turns its outcome into an exit code.
#include <jansson.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/filters.h"
#include "cli/options.h"
#include "oracles/solver.h"

static atomic_bool stop;

static void on_signal(int number) {
  (void)number;
  stop = true;
}

static void say(const char *prefix, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));
static void say(const char *prefix, const char *format, va_list arguments) {
  fflush(stdout);
  Arena arena = {0};
  Text message = {.arena = &arena};
  text_vprintf(&message, format, arguments);
  fprintf(stderr, "%s%s\n", prefix, text_plain(&arena, text_str(&message)));
  arena_free(&arena);
}

ExitCode cli_fail(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  say("arithfuzz: ", format, arguments);
  va_end(arguments);
  return EXIT_USAGE;
}

void cli_warn(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  say("arithfuzz: warning: ", format, arguments);
  va_end(arguments);
}

// The guardian ends the tools, and a findings folder is whole at every moment.
void memory_exhausted(void) {
  fflush(stdout);
  fputs("arithfuzz: out of memory; give it more, or use fewer workers (-j) or a smaller input\n",
        stderr);
  _exit(EXIT_USAGE);
}

// Jansson would leave out of a record what it cannot allocate.
static void *allocate(size_t size) {
  void *memory = malloc(size);
  if (!memory)
    memory_exhausted();
  return memory;
}

static void print_overview(FILE *out) {
  fputs("Usage: arithfuzz COMMAND [OPTION..] [FILE..] [-- TOOL ARG..]\n\n"
        "Finds arithmetic bugs in compilers, by giving the same programs to them and to its own\n"
        "verifiers and evaluator. The reference's command follows --, without input or output.\n"
        "A FILE of - is standard input. Each command has its own --help.\n\nCommands:\n",
        out);
  for (const CliCommand *command = cli_commands; command->name; command++)
    fprintf(out, "  %-9s %s\n", command->name, command->summary);
  fputs("\nExit status:\n"
        "  0         no divergence\n"
        "  1         a divergence\n"
        "  2         wrong usage, unreadable input, or a missing or broken tool\n"
        "  3         something could not be checked\n",
        out);
}

static ExitCode run_command(Arena *arena, const CliCommand *command, Options *options) {
  Error error;
  Session session;
  options->settings.stop = &stop;
  if (!settings_open(&options->settings, &error))
    return cli_fail("%s", error.message);
  if (command->stops_cleanly) {
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
  }
  ExitCode code = EXIT_USAGE;
  Cli cli = {arena, options, &session};
  if (!session_open(&session, arena, &options->settings, &error))
    cli_fail("%s", error.message);
  else if (options->settings.prove && !solver_name(&session))
    cli_fail("--prove needs libexec/solver: apt install libz3-dev, then make");
  else if (filters_are_known(&cli))
    code = command->run(&cli);
  session_close(&session);
  settings_close(&options->settings);
  return code;
}

// A reducer must never take a failure for the bug, and a bisection must skip a commit that it
// cannot judge, but give up on a command line that is wrong for all of them.
static int styled(const char *style, ExitCode code, bool misused) {
  enum { BISECT_SKIP = 125, BISECT_ABORT = 128 };
  if (!style)
    return (int)code;
  if (strcmp(style, "llvm-reduce") == 0)
    return code != EXIT_DIVERGED;
  if (strcmp(style, "mlir-reduce") == 0)
    return code == EXIT_DIVERGED;
  if (misused)
    return BISECT_ABORT;
  return code <= EXIT_DIVERGED ? (int)code : BISECT_SKIP;
}

static int dispatch(Arena *arena, const char *name, const char *const *rest) {
  if (str_list_has("help,--help,-h", name)) {
    if (rest[0] && rest[0][0] != '-' && strcmp(rest[0], "help") != 0)
      return dispatch(arena, rest[0], ARGV("--help"));
    print_overview(stdout);
    return EXIT_CLEAN;
  }
  if (strcmp(name, "--version") == 0) {
    puts("arithfuzz " ARITHFUZZ_VERSION);
    return EXIT_CLEAN;
  }
  const CliCommand *command = cli_commands;
  while (command->name && strcmp(command->name, name) != 0)
    command++;
  if (!command->name)
    return cli_fail("unknown command '%s'; see 'arithfuzz --help'", name);
  Options options;
  Error error;
  bool parsed = options_parse(arena, command, rest, &options, &error);
  if (options.help) {
    options_print_help(command);
    return EXIT_CLEAN;
  }
  ExitCode code = parsed ? run_command(arena, command, &options)
                         : cli_fail("%s; see 'arithfuzz %s --help'", error.message, name);
  if (fflush(stdout) != 0 || ferror(stdout))
    code = cli_fail("cannot write to standard output");
  return styled(options.exit_style, code, !parsed);
}

int main(int argc, char **argv) {
  if (argc < 2) {
    print_overview(stderr);
    return EXIT_USAGE;
  }
  json_set_alloc_funcs(allocate, free);
  arena_tune_allocator();
  Arena arena = {0};
  int code = dispatch(&arena, argv[1], (const char *const *)argv + 2);
  arena_free(&arena);
  return code;
}
