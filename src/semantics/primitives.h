// Private to src/semantics: what each of the primitives in ir/primitive.h computes.
#pragma once

#include "semantics/lane.h"

typedef void ColumnMeaning(Evaluator *evaluator, const Node *node, Column *out);
typedef void LaneMeaning(LaneCall *call);

ColumnMeaning prim_int, prim_compare, prim_resize, prim_overflows, prim_reduce, prim_step;
LaneMeaning prim_float, prim_muladd, prim_round, prim_extreme, prim_float_compare, prim_convert,
    prim_int_to_float, prim_float_to_int, prim_negate, prim_abs, prim_copysign, prim_class;
ColumnMeaning prim_fault_if, prim_defined, prim_settle, prim_pick;
ColumnMeaning prim_select, prim_bitcast, prim_concatenate, prim_extract, prim_insert, prim_shuffle,
    prim_reverse;
ColumnMeaning prim_object, prim_offset, prim_pointer_compare, prim_address, prim_load, prim_store,
    prim_copy, prim_fill, prim_call;

// Lets a zero in the cell stand for both zeros.
void prim_free_zero(Evaluator *evaluator, Column *out, Type type, size_t cell);

// A node that is no argument and no control flow: allocates its column, and fills it.
void eval_value(Evaluator *evaluator, Value value);
// The blocks from the label `first` on, once the nodes before it have run.
void eval_blocks(Evaluator *evaluator, const Program *program, const Inputs *inputs, Value first);
