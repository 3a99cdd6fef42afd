// The dialect's part in generation: Op.build functions, idioms, and the Dialect's hooks.
#pragma once

#include "dialects/spirv/ops.h"
#include "generate/generate.h"

// Generator.style.
enum {
  STYLE_SPEC = 1 << 0,      // ops are specialisation constants wherever they can be
  STYLE_TAME = 1 << 1,      // float constants are small, so that chains can be judged
  STYLE_NULLS = 1 << 2,     // many zeros, written as OpConstantNull
  STYLE_MIXED = 1 << 3,     // results take either signedness
  STYLE_CONSTANTS = 1 << 4, // mostly no arguments
  STYLE_STRAIGHT = 1 << 5,  // no control flow or memory, unless an opening asks for it
  STYLE_CALLEE = 1 << 6,    // another function will call it
  STYLE_SHADER = 1 << 7,    // it has been given control flow or memory
};

// build.c.
bool spirv_build_reduction(Generator *generator, Node *node);
bool spirv_build_bitcast(Generator *generator, Node *node);
bool spirv_build_packing(Generator *generator, Node *node);
bool spirv_build_whole_select(Generator *generator, Node *node);
bool spirv_build_bit_field(Generator *generator, Node *node);
bool spirv_build_extended(Generator *generator, Node *node);
bool spirv_build_product(Generator *generator, Node *node);
bool spirv_build_transpose(Generator *generator, Node *node);
bool spirv_build_int_dot(Generator *generator, Node *node);
bool spirv_build_matrix_mul_add(Generator *generator, Node *node);
bool spirv_build_construct(Generator *generator, Node *node);
bool spirv_build_extract(Generator *generator, Node *node);
bool spirv_build_insert(Generator *generator, Node *node);
bool spirv_build_dynamic(Generator *generator, Node *node);
bool spirv_build_shuffle(Generator *generator, Node *node);

// idioms.c.
enum { SPIRV_IDIOM_COUNT = 13 };
extern const Idiom spirv_idioms[SPIRV_IDIOM_COUNT];

// generate.c.
void spirv_begin(Generator *generator);
Type spirv_pick_type(Generator *generator, Type type);
void spirv_decorate(Generator *generator, Node *node);

// generate_shader.c: control flow, variables and calls. From spirv_allow_shader on, many steps are
// such idioms. The others are openings for a plan, and allow that too.
void spirv_allow_shader(Generator *generator);
bool spirv_open_branch(Generator *generator);
bool spirv_open_loop(Generator *generator);
bool spirv_open_fixed_loop(Generator *generator);
bool spirv_open_memory(Generator *generator);
bool spirv_open_call(Generator *generator);
bool spirv_open_shader(Generator *generator); // any of those

// generate_memory.c: idioms.
bool spirv_access_variable(Generator *generator);
bool spirv_copy_variable(Generator *generator);
bool spirv_call_function(Generator *generator);

// generate_end.c: Dialect.end.
void spirv_end(Generator *generator);

// faults.c.
bool spirv_break_rule(Generator *generator);
