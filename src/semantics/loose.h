// What a float op may give beside its IEEE result: see Node.latitude and FLAGS_LOOSE.
//
// No tolerance covers a chain of arithmetic that may be rearranged. So one is judged only on tame
// values: those with so few bits that every order of evaluation is exact.
#pragma once

#include "semantics/lane.h"

// Gives LATITUDE_ONLY_TAME or LATITUDE_CONTESTED to the ops that a rewrite may merge.
Grants loose_mark(Function *code);
// Runs an op's meaning, and widens its result by the node's latitude.
void loose_run(LaneCall *call, void (*meaning)(LaneCall *call));

bool loose_is_tame(const FloatFormat *format, FloatBits value);
// Whether products of tame values, whose magnitudes add up to this, have an exact sum in any order.
bool loose_sum_is_exact(const FloatFormat *format, FloatBits magnitudes);
