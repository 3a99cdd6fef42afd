// lroundf of a value that no long holds must raise invalid, whether or not its result is used.
//
// Right: clang --target=aarch64-linux-gnu -fuse-ld=lld -static -O0 -fno-builtin %s -lm
//        && qemu-aarch64 a.out
//   prints invalid 1
// Wrong: clang --target=aarch64-linux-gnu -fuse-ld=lld -static -O2 -fno-math-errno %s -lm
//        && qemu-aarch64 a.out
//   prints invalid 0
#include <fenv.h>
#include <math.h>
#include <stdio.h>

#pragma STDC FENV_ACCESS ON

__attribute__((noinline)) void f(float x) { (void)lroundf(x); }

int main(void) {
  volatile float x = 1e30f;
  feclearexcept(FE_ALL_EXCEPT);
  f(x);
  printf("invalid %d\n", fetestexcept(FE_INVALID) != 0);
}
