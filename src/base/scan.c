#include "base/scan.h"

#include <stdio.h>

static char char_at(const Scanner *scanner, size_t at) {
  return (char)(at < scanner->end ? scanner->data[at] : 0);
}

static bool is_digit(char c) { return c >= '0' && c <= '9'; }
static bool is_letter(char c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; }

static bool is_word(const Scanner *scanner, char c) {
  if (is_letter(c) || is_digit(c) || c == '_')
    return true;
  for (const char *mark = scanner->word_marks; *mark; mark++)
    if (*mark == c)
      return true;
  return false;
}

// The length of `literal` if it stands under the cursor, else 0.
static size_t match(const Scanner *scanner, const char *literal) {
  size_t size = 0;
  for (; literal[size]; size++)
    if (char_at(scanner, scanner->at + size) != literal[size])
      return 0;
  return size;
}

void scan_skip_line(Scanner *scanner) {
  // As in LLVM's and MLIR's lexers, a carriage return alone ends a line too.
  while (scanner->at < scanner->end) {
    char c = scanner->data[scanner->at++];
    if (c == '\n' || (c == '\r' && char_at(scanner, scanner->at) != '\n'))
      return;
  }
}

// One that is never closed stays, for the parser to stumble over.
static bool skip_block_comment(Scanner *scanner) {
  if (!scanner->block_comments || !match(scanner, "/*"))
    return false;
  const char *body = scanner->data + scanner->at + 2;
  const char *end = str_find((Str){body, scanner->end - scanner->at - 2}, "*/");
  scanner->at = end ? (size_t)(end - scanner->data) + 2 : scanner->at;
  return end != NULL;
}

void scan_space(Scanner *scanner) {
  for (;;) {
    char c = char_at(scanner, scanner->at);
    if (c == ' ' || c == '\n' || c == '\t' || c == '\r')
      scanner->at++;
    else if (c == scanner->comment[0] && match(scanner, scanner->comment))
      scan_skip_line(scanner);
    else if (c != '/' || !skip_block_comment(scanner))
      return;
  }
}

char scan_peek(Scanner *scanner) {
  scan_space(scanner);
  return char_at(scanner, scanner->at);
}

bool scan_done(Scanner *scanner) {
  scan_space(scanner);
  return scanner->at >= scanner->end;
}

bool scan_accept(Scanner *scanner, const char *literal) {
  scan_space(scanner);
  size_t size = match(scanner, literal);
  scanner->at += size;
  return size > 0;
}

bool scan_accept_word(Scanner *scanner, const char *word) {
  scan_space(scanner);
  size_t size = match(scanner, word);
  if (size == 0 || is_word(scanner, char_at(scanner, scanner->at + size)))
    return false;
  scanner->at += size;
  return true;
}

bool scan_expect(Scanner *scanner, const char *literal) {
  return scan_accept(scanner, literal) || scan_fail(scanner, "expected '%s'", literal);
}

static Str take(Scanner *scanner, size_t end) {
  Str token = {scanner->data + scanner->at, end - scanner->at};
  scanner->at = end;
  return token;
}

Str scan_word(Scanner *scanner) {
  scan_space(scanner);
  size_t end = scanner->at;
  while (is_word(scanner, char_at(scanner, end)))
    end++;
  return take(scanner, end);
}

static size_t skip_digits(const Scanner *scanner, size_t at) {
  while (is_digit(char_at(scanner, at)))
    at++;
  return at;
}

static size_t skip_sign(const Scanner *scanner, size_t at) {
  return at + (char_at(scanner, at) == '-' || char_at(scanner, at) == '+');
}

// Takes any letter for a digit, since LLVM names a float's format with one: 0xK, 0xL.
static size_t skip_hex(const Scanner *scanner, size_t at) {
  while (is_digit(char_at(scanner, at)) || is_letter(char_at(scanner, at)) ||
         char_at(scanner, at) == '.')
    at++;
  if ((char_at(scanner, at - 1) | 0x20) == 'p')
    at = skip_digits(scanner, skip_sign(scanner, at));
  return at;
}

Str scan_number(Scanner *scanner) {
  scan_space(scanner);
  size_t end = skip_sign(scanner, scanner->at);
  if (!is_digit(char_at(scanner, end)))
    return take(scanner, scanner->at);
  if (char_at(scanner, end) == '0' && char_at(scanner, end + 1) == 'x')
    return take(scanner, skip_hex(scanner, end));
  end = skip_digits(scanner, end);
  if (char_at(scanner, end) == '.')
    end = skip_digits(scanner, end + 1);
  if ((char_at(scanner, end) | 0x20) == 'e') {
    size_t exponent = skip_sign(scanner, end + 1);
    if (is_digit(char_at(scanner, exponent)))
      end = skip_digits(scanner, exponent);
  }
  return take(scanner, end);
}

bool scan_string(Scanner *scanner, Str *content) {
  if (scan_peek(scanner) != '"')
    return scan_fail(scanner, "expected a string");
  size_t end = scanner->at + 1;
  while (end < scanner->end && scanner->data[end] != '"')
    end += scanner->data[end] == '\\' ? 2 : 1;
  if (end >= scanner->end)
    return scan_fail(scanner, "this string is never closed");
  *content = (Str){scanner->data + scanner->at + 1, end - scanner->at - 1};
  scanner->at = end + 1;
  return true;
}

bool scan_skip_group(Scanner *scanner) {
  static const char opening[] = "([{<";
  static const char closing[] = ")]}>";
  char awaited[SCAN_MAX_NESTING];
  size_t depth = 0;
  scan_space(scanner);
  size_t start = scanner->at;
  do {
    if (scan_done(scanner))
      return error_at(scanner->error, start, "this bracket is never closed");
    char c = scanner->data[scanner->at];
    const char *open = c ? strchr(opening, c) : NULL;
    Str ignored;
    if (depth == 0 && !open)
      return scan_fail(scanner, "expected a bracket");
    if (c == '"') {
      if (!scan_string(scanner, &ignored))
        return false;
      continue;
    }
    if (scan_accept(scanner, "->") || scan_accept(scanner, ">=") || scan_accept(scanner, "<="))
      continue;
    if (open) {
      if (depth == SCAN_MAX_NESTING)
        return scan_fail(scanner, "brackets nest deeper than the limit of %d", SCAN_MAX_NESTING);
      awaited[depth++] = closing[open - opening];
    } else if (c == awaited[depth - 1]) {
      depth--;
    } else if (c == ')' || c == ']' || c == '}') {
      return scan_fail(scanner, "expected '%c'", awaited[depth - 1]);
    }
    scanner->at++;
  } while (depth > 0);
  return true;
}

bool scan_fail(Scanner *scanner, const char *format, ...) {
  char message[sizeof scanner->error->message];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(message, sizeof message, format, arguments);
  va_end(arguments);
  scan_space(scanner);
  return error_at(scanner->error, scanner->at, "%s", message);
}
