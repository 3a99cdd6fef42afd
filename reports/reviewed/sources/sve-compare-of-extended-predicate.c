// A compare of 64-bit lanes sets one bit of the predicate for each lane, and clears the other
// seven.
//
// Right: clang --target=aarch64-linux-gnu -fuse-ld=lld -static -march=armv8-a+sve -O0 %s
//        && qemu-aarch64 a.out
//   prints 2
// Wrong: clang --target=aarch64-linux-gnu -fuse-ld=lld -static -march=armv8-a+sve -O2 %s
//        && qemu-aarch64 a.out
//   prints 16
#include <arm_sve.h>
#include <stdio.h>

__attribute__((noinline)) svbool_t f(svbool_t mask, svbool_t p) {
  return svcmpne(mask, svsel(p, svdup_s64(-1), svdup_s64(0)), 0);
}

int main(void) {
  volatile int n = 16;
  svbool_t all = svwhilelt_b8(0, n);
  printf("%d\n", (int)svcntp_b8(all, f(all, all)));
}
