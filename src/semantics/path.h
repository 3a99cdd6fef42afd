// What one input does in a function, step by step.
#pragma once

#include "semantics/eval.h"

// A line for each op that it runs, with the op's text and its value. A long path loses its middle.
void path_print(Text *out, const Function *function, const Inputs *input, const char *indent);
// Whether the input runs a matching op that gives it poison, in its first lane.
bool path_gives_poison(const Function *function, const Inputs *input,
                       bool (*matches)(const Node *node));
