// What one input does in a function, step by step.
#pragma once

#include "semantics/eval.h"

// A line for each op that it runs, with the op's text and its value. A long path loses its middle.
void path_print(Text *out, const Function *function, const Inputs *input, const char *indent);
// Whether the input runs an op that matches, with the value that it gives there.
bool path_any(const Function *function, const Inputs *input,
              bool (*matches)(const Node *node, const Column *value));
