// Values as a reader wants them.
#pragma once

#include "ir/type.h"

// Each number in what constant_print writes, in decimal and in hexadecimal: "[-7 (0xf9), poison]".
// A float's decimal is exact, or else says "about". Without `bits`, only a NaN has its hexadecimal.
const char *value_text(Arena *arena, const char *value, Type element, bool bits);
