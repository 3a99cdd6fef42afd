#include "dialects/fortran/indent.h"

enum { COLUMNS = 96 };

static bool opens_block(Str statement) {
  static const char *const openers[] = {
      "module ",   "program ", "subroutine ", "function ", "pure ", "elemental ", "interface",
      "associate", "type ",    "type, ",      "select ",   "do ",   "contains"};
  for (size_t i = 0; i < COUNT_OF(openers); i++)
    if (str_starts(statement, openers[i]))
      return true;
  return false;
}

void fortran_indent(Text *out, Str statements) {
  int depth = 0;
  for (Str statement; str_next(&statements, '\n', &statement) && statement.size;) {
    if (str_starts(statement, "end ") || str_is(statement, "contains"))
      depth--;
    int indent = 2 * depth;
    depth += opens_block(statement);
    for (int more = indent + 4; (size_t)indent + statement.size > COLUMNS; indent = more) {
      // No string that is long enough to be cut holds a comma.
      size_t cut = COLUMNS - (size_t)indent;
      while (cut > 1 && statement.data[cut - 1] != ',')
        cut--;
      if (cut == 1)
        break;
      text_printf(out, "%*s%.*s &\n", indent, "", (int)cut, statement.data);
      statement = str_trim(str_slice(statement, cut, statement.size));
    }
    text_printf(out, "%*s%.*s\n", indent, "", STR_ARG(statement));
  }
}
