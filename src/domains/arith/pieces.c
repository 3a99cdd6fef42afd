#include "domains/arith/pieces.h"

#include <stdlib.h>

enum { MAX_FAILURES = 16 };

static size_t indent_of(Str line) { return MIN(strspn(line.data, " "), line.size); }

// The op that a line begins, or its first word if it begins none.
static Str op_of(Str line) {
  const char *at = line.data + indent_of(line);
  const char *binding = *at == '%' ? str_find(line, " = ") : NULL;
  at = binding ? binding + strlen(" = ") : at;
  at += *at == '"';
  return (Str){at, strspn(at, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.")};
}

Pieces pieces_of(Arena *arena, Str text) {
  Pieces pieces = {text};
  Piece piece = {0};
  size_t indent = 0;
  Str line;
  for (Str rest = text; str_next(&rest, '\n', &line);) {
    size_t begin = (size_t)(line.data - text.data);
    if (piece.name.data) {
      if (indent_of(line) != indent || line.data[indent] != '}')
        continue;
      piece.span.end = MIN(begin + line.size + 1, text.size);
      ARENA_PUSH(arena, pieces.items, pieces.count, piece);
      piece.name.data = NULL;
    } else if (str_ends(line, "{") && str_ends(op_of(line), ".func") && str_find(line, "@")) {
      const char *name = str_find(line, "@") + 1;
      bool quoted = *name == '"';
      piece = (Piece){{name + quoted, strcspn(name + quoted, quoted ? "\"" : "(")}, {begin}};
      indent = indent_of(line);
    }
  }
  return pieces;
}

Str piece_other_op(const Pieces *pieces, Piece piece, const char *prefix) {
  static const char cast[] = "builtin.unrealized_conversion_cast";
  Str other = {0};
  Str line;
  for (Str rest = str_slice(pieces->text, piece.span.begin, piece.span.end);
       str_next(&rest, '\n', &line);) {
    Str op = op_of(line);
    // A cast only stands beside what was left.
    if (memchr(op.data, '.', op.size) && !str_starts(op, prefix) &&
        (!other.size || str_is(other, cast)))
      other = op;
  }
  return other;
}

void conveyor_leave_out(const Conveyor *conveyor, Str name, const char *reason) {
  *map_slot(conveyor->reasons, name) = (size_t)(uintptr_t)reason;
}

const char *conveyor_reason(const Conveyor *conveyor, Str name) {
  const size_t *slot = map_find(conveyor->reasons, name);
  return slot ? (const char *)(uintptr_t)*slot : NULL; // NOLINT(performance-no-int-to-ptr)
}

static Rendered render(const Conveyor *conveyor, const Pieces *pieces, const Piece *chosen,
                       size_t count) {
  Arena *arena = conveyor->session->arena;
  Text text = {.arena = arena};
  Span *spans = ARENA_NEW(arena, Span, count);
  text_add(&text, conveyor->head ? conveyor->head : "");
  size_t done = 0;
  for (size_t i = 0, next = 0; i < pieces->count; i++) {
    Span span = pieces->items[i].span;
    if (!conveyor->head)
      text_add_str(&text, str_slice(pieces->text, done, span.begin));
    done = span.end;
    if (next == count || chosen[next].span.begin != span.begin)
      continue;
    spans[next++] = (Span){text.size, text.size + span.end - span.begin};
    text_add_str(&text, str_slice(pieces->text, span.begin, span.end));
  }
  text_add_str(&text, conveyor->head ? str_of(conveyor->tail)
                                     : str_slice(pieces->text, done, pieces->text.size));
  return (Rendered){{.name = "<stdin>", .text = text_str(&text)}, spans};
}

static const char *failure(const Conveyor *conveyor, const char *message) {
  Arena *arena = conveyor->session->arena;
  return arena_printf(arena, "%s cannot finish the lowering: %s", conveyor->tool,
                      attempt_first_message(arena, message));
}

// Leaves out those that the tool's errors point at, and keeps the others in `left`.
static size_t drop_named(const Conveyor *conveyor, const Rendered *rendered, const Reply *reply,
                         const Piece *chosen, size_t count, Piece *left) {
  static const char file[] = "<stdin>:";
  Source source = source_of(conveyor->session->arena, "", rendered->source.text);
  bool *named = ARENA_NEW(conveyor->session->arena, bool, count);
  Str line;
  for (Str rest = reply->errors; str_next(&rest, '\n', &line);) {
    if (!str_starts(line, file) || !str_find(line, "error:"))
      continue;
    size_t number = strtoul(line.data + strlen(file), NULL, 10);
    size_t i = 0;
    while (i < count && source_line(&source, rendered->spans[i].end - 1) < number)
      i++;
    if (i < count && source_line(&source, rendered->spans[i].begin) <= number) {
      named[i] = true;
      conveyor_leave_out(conveyor, chosen[i].name, failure(conveyor, line.data));
    }
  }
  size_t kept = 0;
  for (size_t i = 0; i < count; i++)
    if (!named[i])
      left[kept++] = chosen[i];
  return kept;
}

void conveyor_run(Conveyor *conveyor, const Pieces *pieces, const Piece *chosen, size_t count) {
  Session *session = conveyor->session;
  if (count == 0 || session->broken)
    return;
  const char *reason = "the lowering of its batch failed too often to track down";
  if (conveyor->failures < MAX_FAILURES) {
    Rendered rendered = render(conveyor, pieces, chosen, count);
    Reply reply = toolchain_run(session, conveyor->tool,
                                &(Command){conveyor->argv, .input = rendered.source.text});
    if (reply_ok(&reply)) {
      ARENA_PUSH(session->arena, conveyor->outputs, conveyor->output_count, reply.output);
      return;
    }
    conveyor->failures++;
    Piece *left = ARENA_NEW(session->arena, Piece, count);
    size_t kept = drop_named(conveyor, &rendered, &reply, chosen, count, left);
    if (kept < count || count > 1) {
      size_t half = kept < count ? kept : count / 2;
      conveyor_run(conveyor, pieces, left, half);
      conveyor_run(conveyor, pieces, left + half, kept - half);
      return;
    }
    reason =
        failure(conveyor, reply.end == PROCESS_EXITED ? reply.errors.data : "it crashed or hung");
  }
  for (size_t i = 0; i < count; i++)
    conveyor_leave_out(conveyor, chosen[i].name, reason);
}
