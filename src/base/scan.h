// A cursor over text, for the hand-written parsers. Every function first skips white space and
// comments. The scan_accept_ and token functions leave the cursor alone when they do not match.
#pragma once

#include "base/source.h"

enum { SCAN_MAX_NESTING = 64 };

typedef struct {
  const char *data; // the start of the whole source, so that `at` is an offset for errors
  size_t at, end;
  const char *comment;    // what starts a comment to the end of the line: "//" or ";"
  const char *word_marks; // what a word may hold besides letters, digits and '_'
  Error *error;
  bool block_comments; // "/* .. */" is white space too
} Scanner;

void scan_space(Scanner *scanner);
// The next character, or 0 at the end.
char scan_peek(Scanner *scanner);
bool scan_done(Scanner *scanner);
bool scan_accept(Scanner *scanner, const char *literal);
// As scan_accept, but not when the word goes on.
bool scan_accept_word(Scanner *scanner, const char *word);
// As scan_accept, or else sets the error.
bool scan_expect(Scanner *scanner, const char *literal);
// A run of word characters; empty if there is none.
Str scan_word(Scanner *scanner);
// An optional sign, then a decimal or 0x number with any fraction and exponent; empty if none.
Str scan_number(Scanner *scanner);
// What stands between double quotes, with its escapes as written. Sets the error if it fails.
bool scan_string(Scanner *scanner, Str *content);
// Skips the bracket under the cursor, one of ( [ { <, through its partner. Sets the error if it
// fails.
bool scan_skip_group(Scanner *scanner);
void scan_skip_line(Scanner *scanner);
// Sets the error at the next token, and returns false.
bool scan_fail(Scanner *scanner, const char *format, ...) __attribute__((format(printf, 2, 3)));
