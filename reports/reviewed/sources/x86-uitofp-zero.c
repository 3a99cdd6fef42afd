// An integer 0 converts to +0 in every rounding mode.
//
// Right: clang -O2 -frounding-math -DSCALAR %s -lm && ./a.out
//   prints 0
// Wrong: clang -O2 -frounding-math %s -lm && ./a.out
//   prints -0
#include <fenv.h>
#include <stdio.h>

typedef unsigned ints __attribute__((vector_size(8)));
typedef float floats __attribute__((vector_size(8)));

__attribute__((noinline)) floats f(ints x) {
#ifdef SCALAR
  return (floats){x[0], x[1]};
#else
  return __builtin_convertvector(x, floats);
#endif
}

int main(void) {
  volatile unsigned x = 0;
  fesetround(FE_DOWNWARD);
  printf("%g\n", f((ints){x, x})[0]);
}
