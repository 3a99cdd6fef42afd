// The numbers that an assembler gives to ids: from 1, in the order of their first mention.
#pragma once

#include <stdint.h>

#include "base/arena.h"
#include "base/text.h"

// For a module that spirv_write made, the number of each id; in place 0, the bound that they need.
const uint32_t *spirv_number_as_text(Arena *arena, Str module);
