// A fault shows in one of three ways. The tool's exit status tells of a failure. The reference's
// own folder may compute a wrong value. Else today's output is all there is to go by.
#include "triage/script.h"

#include "check/attempt.h"
#include "triage/known.h"

// Stands for the case's file in a command, until that is made safe for lit.
#define FILE_MARK "\001"

typedef struct {
  Session *session;
  const Step *step;
  const Case *reduced;
  const Finding *finding;
  const char *file;
  Folding folding;
  const char *right;   // @witness, as the reference folds it without the pass; may be NULL
  const char *listing; // where neither that nor a status shows the fault; may be NULL
} Script;

const char *script_listing(Session *session, const Step *step, const char *text) {
  const Domain *domain = step->domain;
  Source source = {.name = "case", .text = str_of(text)};
  if (!step->driver->listing || (session->settings->linked && step->mode == STEP_EXECUTE) ||
      (domain->load && !domain->load(session, step, &source, NULL)))
    return NULL;
  Reply reply = attempt_run(session, step, step->driver->listing, source.text);
  if (!reply_ok(&reply) || (domain->show && !domain->show(session, step, &reply.output, NULL)))
    return NULL;
  Text listing = {.arena = session->arena};
  Str line;
  for (Str rest = str_of(text_plain(session->arena, reply.output)); str_next(&rest, '\n', &line);)
    if (!str_find(line, "<stdin>") && (line.size || listing.size))
      text_printf(&listing, "%.*s\n", STR_ARG(line));
  return text_string(&listing);
}

// The lines from the one that defines @witness to its closing brace.
static const char *witness_text(Arena *arena, Str module) {
  Text text = {.arena = arena};
  Str line;
  while (str_next(&module, '\n', &line) && !(text.size && str_is(str_trim(line), "}")))
    if (text.size || str_find(line, "@witness"))
      text_printf(&text, "%.*s\n", STR_ARG(line));
  return text_string(&text);
}

// @witness of a module after the folding, if nothing but constants is left of it.
static const Function *fold(const Script *script, Str input, const char **text) {
  Arena *arena = script->session->arena;
  Reply reply = toolchain_run(script->session, script->step->driver->name,
                              &(Command){script->folding.argv, input});
  if (!reply_ok(&reply))
    return NULL;
  const Dialect *dialect = script->step->domain->dialect;
  Source source = {.name = "the output", .text = reply.output, .from_tool = true};
  Module module = {0};
  dialect->parse(arena, dialect, &source, &module);
  const Chunk *chunk = module.chunks->readable ? module.chunks->readable : module.chunks;
  *text = witness_text(arena, reply.output);
  for (size_t i = 0; i < chunk->count; i++) {
    const Function *function = chunk->functions[i];
    if (strcmp(function->name, "witness") == 0 && function_op_count(function) == 0 &&
        function_verify(function, NULL) == VALIDITY_VALID)
      return function;
  }
  return NULL;
}

// Sets Script.right, if the folder agrees with us on the case, and gives another value after the
// pass.
static void try_folding(Script *script) {
  Arena *arena = script->session->arena;
  const Case *reduced = script->reduced;
  Function *called = inputs_as_hints(arena, reduced->function, reduced->result.input);
  Function *witness = function_new(arena, called->dialect, "inputs");
  for (Node *node = called->nodes; node < called->nodes + called->count; node++) {
    if (node->op == &op_argument) {
      *node = (Node){.op = &op_constant, .type = node->type, .constant = node->constant};
      function_add_result(witness, function_add(witness, node));
    }
  }
  if (witness->result_count == 0 || function_verify(called, NULL) != VALIDITY_VALID ||
      (called->attributes & FUNCTION_STRICT))
    return;
  script->folding = script->step->driver->folding(arena, script->step, reduced->function, witness);
  if (!script->folding.caller)
    return;
  const char *input = arena_printf(arena, "%s%s", script->finding->reduced, script->folding.caller);
  const char *right = NULL;
  const Function *before = fold(script, str_of(input), &right);
  const char *output = before ? script_listing(script->session, script->step, input) : NULL;
  const Function *after = output ? fold(script, str_of(output), &output) : NULL;
  if (after && refine_function(arena, called, before, EFFORT_REDUCE).verdict == VERDICT_AGREE &&
      refine_function(arena, called, after, EFFORT_REDUCE).verdict == VERDICT_DIVERGE)
    script->right = right;
}

static void add_run(Text *out, Session *session, const Step *step, const char *file, Kind kind) {
  if (step->driver->print_run) {
    step->driver->print_run(out, session, step, file, kind);
    return;
  }
  text_add_command(out, step->argv);
  text_add_char(out, ' ');
  if (step->driver->print_operands)
    step->driver->print_operands(out, step, file);
  else
    text_add(out, file);
}

// Code that faults when it is run is wrong code too.
static Kind kind_shown(const Result *result) {
  return result->observed || result->kind == KIND_LINK_FAILURE ? KIND_WRONG_VALUE : result->kind;
}

static const char *run_text(const Script *script, const Step *step, const char *file) {
  Text run = {.arena = script->session->arena};
  Kind kind = kind_shown(&script->reduced->result);
  const char *option = kind == KIND_CRASH ? step->driver->crash_option : NULL;
  for (size_t i = 1; option && step->argv[i]; i++)
    option = strstr(step->argv[i], option + 1) ? NULL : option;
  Step given = *step;
  given.argv = argv_join(run.arena, step->argv, ARGV(option));
  add_run(&run, script->session, &given, file, kind);
  return text_string(&run);
}

// The command that reads the step's output again, if that is part of showing the fault.
static const char *read_back(const Script *script, const Step *step) {
  bool does = script->reduced->result.kind == KIND_INVALID_OUTPUT && step->verifier &&
              !step->driver->print_run;
  return does ? run_text(script, step->verifier, "-") : NULL;
}

// The filter in add_comparison does the same.
static bool is_noise(Str line) {
  line = str_trim(line);
  return line.size == 0 || line.data[0] == ';' || str_starts(line, "source_filename");
}

static void add_say(Text *out, const char *line) {
  text_add(out, "printf '%s\\n' ");
  text_add_shell_word(out, line);
  text_add_char(out, '\n');
}

static const char *call_text(Arena *arena, const Witness *witness) {
  Text line = {.arena = arena};
  text_add(&line, "f(");
  for (size_t i = 0; i < witness->count; i++)
    text_printf(&line, "%s%s", i ? ", " : "", witness->arguments[i]);
  text_add_char(&line, ')');
  if (witness->rounding)
    text_printf(&line, ", rounding %s", witness->rounding);
  if (witness->vl)
    text_printf(&line, ", %u-bit vectors", witness->vl);
  return text_string(&line);
}

static void add_status(Text *out, const Script *script) {
  const char *run = run_text(script, script->step, script->file);
  const char *again = read_back(script, script->step);
  Kind kind = script->reduced->result.kind;
  if (kind == KIND_HANG) {
    text_printf(out, "timeout %g ", script->session->settings->timeout);
    text_add_command(out, ARGV("sh", "-c", run));
  } else if (again) {
    text_printf(
        out, "output=$(%s) && printf '%%s\\n' \"$output\" &&\n  printf '%%s\\n' \"$output\" | %s",
        run, again);
  } else {
    text_printf(out, "said=$({ %s; } 2>&1)", run);
  }
  text_add(out, "\nstatus=$?\n");
  text_add(out, kind == KIND_HANG || again ? "" : "printf '%s\\n' \"$said\"\n");
  text_add(out, "echo \"== Exit status $status\"\ncase $status in 126 | 127) exit 2 ;; esac\n");
  if (kind == KIND_CRASH)
    text_add(out,
             "case $said in *'LLVM ERROR'* | *Sanitizer:* | *'runtime error:'*) there ;; esac\n");
  const char *test = kind == KIND_ACCEPTS_INVALID ? "-eq 0"
                     : kind == KIND_CRASH         ? "-gt 128"
                     : kind == KIND_HANG          ? "-ge 124"
                                                  : "-ne 0";
  text_printf(out, "[ \"$status\" %s ] && there\n", test);
}

static void add_folding(Text *out, const Script *script) {
  const Witness *witness = script->reduced->result.witness;
  text_printf(out, "%s || exit 2\ncalled() {\n  cat %s - <<'END'\n%sEND\n}\nvalue() {\n  ",
              run_text(script, script->step, script->file), script->file, script->folding.caller);
  text_add_command(out, script->folding.argv);
  text_printf(out,
              " | sed -n '/@witness/,/^ *}$/p' | grep .\n}\n"
              "right=$(called | value) || exit 2\nnow=$(called | %s | value) || exit 2\n",
              run_text(script, script->step, "-"));
  add_say(out, arena_printf(out->arena, "== %s, folded without the pass",
                            call_text(out->arena, witness)));
  text_add(out, "printf '%s\\n' \"$right\" '== The same after the pass' \"$now\"\n"
                "[ \"$now\" != \"$right\" ] && there\n");
}

static void add_comparison(Text *out, const Script *script) {
  Arena *arena = out->arena;
  const Result *result = &script->reduced->result;
  text_printf(out, "output=$(%s) || exit 2\nprintf '%%s\\n' \"$output\"\n",
              run_text(script, script->step, script->file));
  add_say(
      out,
      "== No tool of the reference computes this, so the output is compared with the wrong one.");
  Text wrong = {.arena = arena};
  Str line;
  for (Str rest = str_of(script->listing); str_next(&rest, '\n', &line);)
    if (!is_noise(line))
      text_printf(&wrong, "%s%.*s", wrong.size ? "\n" : "", STR_ARG(str_trim(line)));
  if (!wrong.size) {
    text_add(out, "echo '== That was not kept.'\nexit 2\n");
    return;
  }
  text_add(out, "wrong=");
  text_add_shell_word(out, wrong.data);
  text_add(out, "\noutput=$(printf '%s\\n' \"$output\" | sed -E 's/^\\s+|\\s+$//g; "
                "/^(;|source_filename|$)/d')\n"
                "if [ \"$output\" = \"$wrong\" ]; then\n");
  if (result->witness) {
    add_say(out, arena_printf(arena, "== It is the same. For %s, by arithfuzz's evaluator,",
                              call_text(arena, result->witness)));
    add_say(out, arena_printf(arena, "the case gives:   %s", result->expected));
    for (size_t i = 0; i < result->witness->choice_count; i++)
      add_say(out, arena_printf(arena, "where, in the output, %s", result->witness->choices[i]));
    add_say(out, arena_printf(arena, "the output gives: %s", result->observed));
  }
  text_add(out, "there\nfi\necho '== It has changed: read it, to be sure that it is right.'\n");
}

static const char *repro_of(const Script *script) {
  const Step *step = script->step;
  Text out = {.arena = script->session->arena};
  text_add(&out, "#!/bin/sh\n# Shows the fault with the reference's tools alone.\n"
                 "# Exits with 1 if it is there, with 0 if not, and with 2 if it cannot tell.\n"
                 "cd \"$(dirname \"$0\")\" || exit 2\n"
                 "there() {\n  echo '== The fault is there'\n  exit 1\n}\n");
  if (!step->driver->print_repro ||
      !step->driver->print_repro(&out, script->session, step, script->reduced)) {
    text_printf(&out, "echo '== The case'\ncat %s\n", script->file);
    add_say(&out, arena_printf(out.arena, "== %s", step->label));
    if (script->right)
      add_folding(&out, script);
    else if (kind_is_wrong_code(kind_shown(&script->reduced->result)))
      add_comparison(&out, script);
    else
      add_status(&out, script);
  }
  text_add(&out, "echo '== The fault does not show'\n");
  return text_string(&out);
}

// With the tool's plain name, as in an upstream tree.
static const Step *upstream_step(Arena *arena, const Step *step) {
  Step *plain = arena_copy(arena, step, sizeof *step);
  plain->argv = argv_join(arena, ARGV(step->driver->name), step->argv + 1);
  if (step->verifier && step->verifier != step) {
    plain->verifier = upstream_step(arena, step->verifier);
    plain->verifier_argv = plain->verifier->argv;
  }
  return plain;
}

static const char *test_command(const Script *script) {
  Arena *arena = script->session->arena;
  const Step *step = upstream_step(arena, script->step);
  const char *run = run_text(script, step, FILE_MARK);
  Text line = {.arena = arena};
  if (script->reduced->result.kind == KIND_ACCEPTS_INVALID) {
    const char *bar = strrchr(run, '|');
    int head = bar ? (int)(bar + strlen("| ") - run) : 0;
    run = arena_printf(arena, "%.*snot %s", head, run, run + head);
  }
  text_add(&line, run);
  if (read_back(script, step))
    text_printf(&line, " | %s", read_back(script, step));
  if (script->right) {
    text_add(&line, " | ");
    text_add_command(&line, argv_join(arena, ARGV(step->driver->name), script->folding.argv + 1));
  }
  text_add(&line, script->right || script->listing ? " | FileCheck " FILE_MARK : "");
  Text safe = {.arena = arena};
  for (const char *c = line.data; *c; c++)
    if (*c == '%' || *c == *FILE_MARK)
      text_add(&safe, *c == '%' ? "%%" : "%s");
    else
      text_add_char(&safe, *c == '\n' ? ' ' : *c);
  return text_string(&safe);
}

// Of an assembler's directives, only those that give data say what the code does.
static bool is_bookkeeping(Str line) {
  static const char *const starts[] = {".file", ".text", ".globl",   ".p2align", ".type",
                                       ".size", ".cfi_", ".section", ".Lfunc_",  ".variant",
                                       ".att_", "#",     "//"};
  for (size_t i = 0; i < COUNT_OF(starts); i++)
    if (str_starts(line, starts[i]))
      return true;
  return is_noise(line);
}

static void add_checks(Text *out, const char *comment, const char *text) {
  bool follows = false;
  Str line;
  for (Str rest = str_of(text); str_next(&rest, '\n', &line);) {
    line = str_trim(line);
    if (!is_bookkeeping(line))
      text_printf(out, "%s CHECK%s%s: %.*s\n", comment, follows ? "-NEXT" : "",
                  str_find(line, "[[") || str_find(line, "{{") ? "{LITERAL}" : "", STR_ARG(line));
    follows = !is_bookkeeping(line);
  }
}

static const char *test_of(const Script *script) {
  const Finding *finding = script->finding;
  const char *comment = script->step->domain->comment;
  Text out = {.arena = script->session->arena};
  text_printf(&out, "%s RUN: %s\n\n", comment, test_command(script));
  if (!script->listing) {
    text_printf(&out, "%s This fails until the fault is fixed.\n", comment);
  } else {
    text_printf(&out, "%s FIXME: The output below is wrong.\n", comment);
    if (finding->witness)
      text_printf(&out, "%s For %s it gives %s,\n%s where it should give %s.\n", comment,
                  call_text(out.arena, finding->witness), finding->observed, comment,
                  finding->expected);
  }
  add_checks(&out, comment, script->right ? script->right : script->listing);
  text_printf(&out, "\n%s%s", finding->reduced, script->right ? script->folding.caller : "");
  return text_string(&out);
}

void script_write(Session *session, const Step *step, const Case *reduced, Finding *finding) {
  const Result *result = &reduced->result;
  Script script = {session, step, reduced, finding,
                   arena_printf(session->arena, "case.%s", step->domain->extension)};
  finding->run_line = run_text(&script, step, "%s");
  if (session->settings->in_process)
    return;
  if (kind_class(result->kind) == KIND_WRONG_VALUE && result->input && step->driver->folding &&
      !session->settings->linked)
    try_folding(&script);
  if (!script.right && kind_is_wrong_code(kind_shown(result)))
    script.listing = script_listing(session, step, finding->reduced);
  if (step->mode == STEP_EXECUTE && script.listing) {
    finding->after = script.listing;
    finding->after_syntax = "asm";
  }
  finding->after = finding->after ? finding->after : script.listing;
  finding->repro = repro_of(&script);
  finding->test = test_of(&script);
}
