// A shift of integers raises no floating-point exception.
//
// Right: clang -O2 -mavx2 %s -lm && ./a.out
//   prints invalid 0
// Wrong: clang -O2 %s -lm && ./a.out
//   prints invalid 1
#include <fenv.h>
#include <stdio.h>

#pragma STDC FENV_ACCESS ON

typedef unsigned ints __attribute__((vector_size(16)));

__attribute__((noinline)) ints f(ints x, ints n) { return x << n; }

int main(void) {
  volatile ints x = {1, 1, 1, 1}, n = {0, 1, 2, 31};
  feclearexcept(FE_ALL_EXCEPT);
  x = f(x, n);
  printf("invalid %d\n", fetestexcept(FE_INVALID) != 0);
}
