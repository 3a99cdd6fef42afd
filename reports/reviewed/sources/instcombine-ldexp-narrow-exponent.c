// An exponent of -1 halves the value.
//
// Right: clang -O0 %s -lm && ./a.out
//   prints 2
// Wrong: clang -O2 %s -lm && ./a.out
//   prints 2.31584e+77
#include <math.h>
#include <stdio.h>

typedef double doubles __attribute__((vector_size(16)));
typedef signed char chars __attribute__((vector_size(2)));

__attribute__((noinline))
doubles f(doubles x) { return __builtin_elementwise_ldexp(x, (chars){-1, -1}); }

int main(void) {
  volatile double x = 4;
  printf("%g\n", f((doubles){x, x})[0]);
}
