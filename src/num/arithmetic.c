#include "num/arithmetic.h"

const Arithmetic arithmetic_own = {
    .int_compute = int_compute,
    .int_compare = int_compare,
    .int_resize = int_resize,
    .float_compute = float_compute,
    .float_convert = float_convert,
    .float_from_int = float_from_int,
    .float_to_int = float_to_int,
    .float_compare = float_compare,
};
