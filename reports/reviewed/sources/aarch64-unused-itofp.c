// The int has more than 24 significant bits, so its conversion raises inexact.
//
// Right: clang --target=aarch64-linux-gnu -fuse-ld=lld -static -O0 %s -lm && qemu-aarch64 a.out
//   prints inexact 1
// Wrong: clang --target=aarch64-linux-gnu -fuse-ld=lld -static -O2 %s -lm && qemu-aarch64 a.out
//   prints inexact 0
#include <fenv.h>
#include <stdio.h>

#pragma STDC FENV_ACCESS ON

union number {
  float value;
  int bits;
};

__attribute__((noinline)) int f(float x) {
  int bits = (union number){x}.bits;
  (void)(float)bits;
  return bits;
}

int main(void) {
  volatile float x = 0.1f;
  feclearexcept(FE_ALL_EXCEPT);
  volatile int bits = f(x);
  (void)bits;
  printf("inexact %d\n", fetestexcept(FE_INEXACT) != 0);
}
