// A user's file as text, though it may be in a toolchain's binary form.
#pragma once

#include "check/domain.h"

struct Bytecode {
  const char *name;           // "LLVM bitcode"
  const char *const *magics;  // a file starts with one of them; NULL-terminated
  const char *tool, *package; // what prints it as text, and the Debian package that has that
  const char *const *arguments;
};

// As source_read, but a file in some Domain.bytecode is printed by its toolchain's own tool. That
// is the one beside `reference`, if there is one; `as` is as for step_driver.
bool bytecode_read(Session *session, const char *path, const char *reference, const char *as,
                   Source *source, Error *error);
