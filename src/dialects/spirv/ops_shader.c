// The table of what a shader has beside arithmetic. generate_shader.c makes these.
#include "dialects/spirv/rules.h"
#include "dialects/spirv/semantics.h"
#include "ir/flow.h"

#define ROW(Name, rule)                                                                            \
  .name = "Op" #Name, .rules = &spirv_fault_rules, .detail = &(const SpirvOp) {                    \
    SpvOp##Name, 0, 0, (rule), STRUCTURAL                                                          \
  }

// clang-format off
const Op spirv_shader_ops[SPIRV_SHADER_OP_COUNT] = {
    [SPIRV_VARIABLE] = {ROW(Variable, rule_variable), .primitive = PRIM_OBJECT,
                        .expand = spirv_expand_variable, .traits = OP_CONTEXT | OP_MOVES},
    [SPIRV_ACCESS_CHAIN] = {ROW(AccessChain, rule_access_chain), .primitive = PRIM_OFFSET,
                            .expand = spirv_expand_access_chain, .traits = OP_CONTEXT},
    [SPIRV_LOAD] = {ROW(Load, rule_load), .primitive = PRIM_LOAD, .expand = spirv_expand_load},
    [SPIRV_STORE] = {ROW(Store, rule_store), .primitive = PRIM_STORE, .expand = spirv_expand_store,
                     .traits = OP_EFFECT | OP_MOVES},
    [SPIRV_ARRAY_LENGTH] = {ROW(ArrayLength, rule_array_length),
                            .expand = spirv_expand_array_length},
    [SPIRV_CALL] = {ROW(FunctionCall, rule_call), .primitive = PRIM_CALL, .traits = OP_EFFECT},
    [SPIRV_KILL] = {ROW(Kill, rule_kill), .primitive = PRIM_CALL, .traits = OP_EFFECT},
    [SPIRV_RELAXED] = {.name = "RelaxedPrecision", .rules = &spirv_fault_rules,
                       .detail = &(const SpirvOp){SpvOpCopyObject, 0, 1, rule_relaxed, MOVES},
                       .lane = spirv_lane_relaxed, .traits = OP_QUIET_BITS},
};
// clang-format on

const Symbol spirv_kill = {"OpKill", .never_returns = true};
