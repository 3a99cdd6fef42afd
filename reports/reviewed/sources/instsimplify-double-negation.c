// -0 - -0 is -0 when rounding downward.
//
// Right: clang -O0 -frounding-math %s -lm && ./a.out
//   prints -0
// Wrong: clang -O2 -frounding-math %s -lm && ./a.out
//   prints 0
#include <fenv.h>
#include <stdio.h>

__attribute__((noinline)) float f(float x) { return -0.0f - -x; }

int main(void) {
  volatile float x = 0;
  fesetround(FE_DOWNWARD);
  printf("%g\n", f(x));
}
