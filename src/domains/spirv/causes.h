// One fault of spirv-opt may show with many ops. These name such causes, so that each is one
// finding.
#pragma once

#include "check/domain.h"

typedef bool (*NodeTest)(const Function *function, const Node *node);

// The first node that passes, or NULL.
const Node *spirv_find(const Function *function, NodeTest test);
// In its result or an operand.
bool spirv_has_cooperative_type(const Function *function, const Node *node);

// Result.cause, where it can be told without reducing; else NULL. For output with this fault:
const char *spirv_output_cause(const Function *before, const Error *fault);
// For wrong code:
const char *spirv_value_cause(Arena *arena, const Function *before, const Result *result);
// The function with plain zeros for its null integers and Booleans, or NULL if it has none.
Function *spirv_without_nulls(Arena *arena, const Function *function);
// The cause of wrong code that this makes right.
const char *spirv_null_cause(const Function *function);

// Whether `after` refines `before` on this one input.
bool spirv_agree_on(Arena *arena, const Function *before, const Function *after,
                    const Inputs *input);

// Whether fewer steps of float arithmetic are left. If not, NoContraction is not the cause.
bool spirv_merges_floats(Arena *arena, const Function *before, const Function *after);

// Domain.shared_cause.
const char *spirv_shared_cause(const Step *step, const Function *function, const Result *result);
