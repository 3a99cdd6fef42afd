// No lane of the mask is active, so svptest_any is false.
//
// Right: clang --target=aarch64-linux-gnu -fuse-ld=lld -static -march=armv8-a+sve -O0 %s
//        && qemu-aarch64 a.out
//   prints 0
// Wrong: clang --target=aarch64-linux-gnu -fuse-ld=lld -static -march=armv8-a+sve -O2 %s
//        && qemu-aarch64 a.out
//   prints 1
#include <arm_sve.h>
#include <stdio.h>

__attribute__((noinline)) bool f(svbool_t mask) { return svptest_any(mask, svptrue_b8()); }

int main(void) {
  volatile int n = 0;
  printf("%d\n", f(svwhilelt_b8(0, n)));
}
