// The conversion to double must round, as the unsigned value is near 2^64.
//
// Right: clang -O0 %s && ./a.out
//   prints 18446744073701163008
// Wrong: clang -O2 %s && ./a.out
//   prints 18446744073701163009
#include <stdio.h>

__attribute__((noinline)) unsigned long f(float x) {
  return (unsigned long)(double)(unsigned long)(long)x;
}

int main(void) {
  volatile float x = -8388607.5f;
  printf("%lu\n", f(x));
}
