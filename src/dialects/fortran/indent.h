// The layout of generated statements.
#pragma once

#include "base/text.h"

// Adds statements, one a line, indented by their nesting and continued where they are long.
void fortran_indent(Text *out, Str statements);
