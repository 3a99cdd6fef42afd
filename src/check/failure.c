// Reading how a tool ended: an error exit, a crash or a hang, and what tells one crash from
// another.
#include <ctype.h>

#include "check/attempt.h"

enum { MAX_OUTPUT = 1 << 20, MAX_CAUSE = 160, CAUSE_FRAMES = 3 };

// The words of a line that are the same for every case: no numbers, names of values or paths.
static const char *steady_words(Arena *arena, const char *line) {
  Text text = {.arena = arena};
  Str word;
  for (Str rest = {line, strcspn(line, "\r\n")};
       text.size < MAX_CAUSE && str_next(&rest, ' ', &word);) {
    bool steady = word.size > 0;
    for (size_t i = 0; i < word.size; i++)
      steady = steady && !isdigit((unsigned char)word.data[i]) && !strchr("%@/", word.data[i]);
    if (steady)
      text_printf(&text, "%s%.*s", text.size ? " " : "", STR_ARG(word));
  }
  return text_string(&text);
}

// The function of a line of a stack dump, without its arguments; empty if it has none.
static Str frame_name(Str line) {
  static const char anonymous[] = "(anonymous namespace)::";
  line = str_trim(line);
  const char *address = str_find(line, " 0x");
  if (!address || str_find(line, "libc.so") || str_find(line, "libstdc++") ||
      !isdigit((unsigned char)line.data[line.data[0] == '#']))
    return (Str){"", 0};
  Str name = str_slice(line, (size_t)(address - line.data) + 1, line.size);
  Str word;
  str_next(&name, ' ', &word);
  const char *inner = str_find(name, anonymous);
  const char *bracket = str_find(name, "(");
  if (inner && inner == bracket)
    name = str_slice(name, (size_t)(inner - name.data) + strlen(anonymous), name.size);
  size_t end = 0;
  while (end < name.size && !strchr("(</+", name.data[end]))
    end++;
  name = str_trim((Str){name.size ? name.data : "", end});
  size_t begin = name.size;
  while (begin > 0 && name.data[begin - 1] != ' ')
    begin--;
  return str_slice(name, begin, name.size);
}

static bool is_machinery(Str name) {
  static const char *const prefixes[] = {"llvm::sys::", "SignalHandler", "__",
                                         "raise",       "abort",         "llvm::report_",
                                         "std::",       "pthread_kill",  "llvm::llvm_unreachable"};
  for (size_t i = 0; i < COUNT_OF(prefixes); i++)
    if (str_starts(name, prefixes[i]))
      return true;
  return name.size == 0 || str_is(name, "in");
}

// The first frames that have a name. A '?' stands for those between them that have none, as in a
// stripped library. Frames before the C library's are the signal handler's.
static const char *top_frames(Arena *arena, const char *output) {
  Text text = {.arena = arena};
  Str line;
  size_t count = 0;
  bool past_handler = false;
  bool has_gap = false;
  for (Str rest = str_of(output); count < CAUSE_FRAMES && str_next(&rest, '\n', &line);) {
    Str name = frame_name(line);
    bool in_libc = str_find(line, "libc.so") || str_find(line, "libstdc++");
    has_gap = has_gap || (past_handler && !in_libc && name.size == 0 && str_find(line, " 0x"));
    past_handler = past_handler || in_libc;
    if (is_machinery(name))
      continue;
    text_printf(&text, "%s%s%.*s", count++ ? " < " : "", has_gap ? "? < " : "", STR_ARG(name));
    has_gap = false;
  }
  return text.data;
}

// An assertion in a header is shared by all who use that header, so its frames go with it.
static const char *assertion_of(Arena *arena, const char *output, const char *at) {
  const char *text = str_dup(arena, (Str){at, MIN(strcspn(at, "\r\n"), (size_t)MAX_CAUSE)});
  const char *line = at;
  while (line > output && line[-1] != '\n')
    line--;
  Str place = {line, (size_t)(at - line)};
  if (!str_find(place, ".h:") && !str_find(place, ".hpp:") && !str_find(place, ".inc:"))
    return text;
  const char *frames = top_frames(arena, at);
  return arena_printf(arena, "%s in %s", text, frames ? frames : "?");
}

// NULL unless the output tells of a crash.
static const char *told_cause(Arena *arena, const char *output) {
  const char *at = strstr(output, "Assertion `");
  if (at)
    return assertion_of(arena, output, at);
  at = strstr(output, "\nUNREACHABLE executed");
  if (at) {
    while (at > output && at[-1] != '\n')
      at--;
    return arena_printf(arena, "unreachable: %s", steady_words(arena, at));
  }
  // The node that follows is told with its flags and types, which one cause may have many of.
  at = strstr(output, "LLVM ERROR: Cannot select");
  if (at) {
    const char *node = str_find((Str){at, strcspn(at, "\r\n")}, " = ");
    node = node ? node + strlen(" =") : "";
    return arena_printf(arena, "LLVM ERROR: Cannot select%.*s",
                        node[0] ? 1 + (int)strcspn(node + 1, " <\r\n") : 0, node);
  }
  at = strstr(output, "LLVM ERROR: ");
  if (at)
    return steady_words(arena, at);
  at = strstr(output, "Sanitizer: ");
  if (at) {
    const char *frames = top_frames(arena, at);
    at += strlen("Sanitizer: ");
    return arena_printf(arena, "%.*s in %s", (int)strcspn(at, " \n"), at, frames ? frames : "?");
  }
  at = strstr(output, "runtime error: ");
  return at ? steady_words(arena, at) : NULL;
}

bool attempt_declines(const Step *step, const char *message) {
  for (const char *const *text = step->driver->declines; message && text && *text; text++)
    if (strstr(message, *text))
      return true;
  return false;
}

bool attempt_cause_is_vague(const char *cause) {
  Str text = str_of(cause);
  return !cause || str_starts(text, "signal ") || str_starts(text, "LLVM ERROR") ||
         str_find(text, "? < ") || str_ends(text, " in ?");
}

Attempt attempt_of(Session *session, const Step *step, const Reply *reply) {
  Arena *arena = session->arena;
  if (reply_ok(reply))
    return (Attempt){.status = ATTEMPT_DONE};
  Str said = reply->errors.size || reply->end != PROCESS_EXITED ? reply->errors : reply->output;
  const char *output =
      said.data ? str_dup(arena, (Str){said.data, MIN(said.size, MAX_OUTPUT)}) : "";
  if (reply->end == PROCESS_BROKEN)
    return (Attempt){.status = ATTEMPT_DECLINED, .output = session->error.message};
  if (reply->end == PROCESS_TIMED_OUT)
    return (Attempt){ATTEMPT_HANG,
                     output[0] ? arena_printf(arena, "(aborted at the time limit)\n%s", output)
                               : "",
                     .cause = "it does not end"};
  if (reply->end == PROCESS_OUT_OF_MEMORY)
    return (Attempt){ATTEMPT_HANG, output, .cause = "it runs out of memory"};
  if (reply->end == PROCESS_FLOODED)
    return (Attempt){ATTEMPT_HANG, output, .cause = "it floods its output"};
  if (attempt_declines(step, output) &&
      (reply->end == PROCESS_EXITED || strstr(output, "LLVM ERROR")))
    return (Attempt){ATTEMPT_DECLINED, .output = output};
  const char *cause = told_cause(arena, output);
  // A wrapper script exits with 128 and the signal that ended its tool.
  int signal = reply->end == PROCESS_SIGNALLED ? reply->code : reply->code - 128;
  if (!cause && signal > 0 && sigabbrev_np(signal)) {
    cause = top_frames(arena, output);
    cause = cause ? cause : arena_printf(arena, "signal %s", sigabbrev_np(signal));
  }
  return (Attempt){cause ? ATTEMPT_CRASH : ATTEMPT_FAILED, output, .cause = cause};
}
