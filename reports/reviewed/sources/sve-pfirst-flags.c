// With an empty mask svpfirst gives p, which has four true lanes.
//
// Right: clang --target=aarch64-linux-gnu -fuse-ld=lld -static -march=armv8-a+sve -O0 %s
//        && qemu-aarch64 a.out
//   prints 1
// Wrong: clang --target=aarch64-linux-gnu -fuse-ld=lld -static -march=armv8-a+sve -O2 %s
//        && qemu-aarch64 a.out
//   prints 0
#include <arm_sve.h>
#include <stdio.h>

__attribute__((noinline)) bool f(svbool_t mask, svbool_t p) {
  return svptest_any(svptrue_b8(), svpfirst(mask, p));
}

int main(void) {
  volatile int none = 0, some = 4;
  printf("%d\n", f(svwhilelt_b8(0, none), svwhilelt_b8(0, some)));
}
