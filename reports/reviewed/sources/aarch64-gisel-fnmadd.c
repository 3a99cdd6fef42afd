// 1 * 1 - 1 is +0, so its negation is -0. At -O0, AArch64 uses GlobalISel.
//
// Right: clang --target=aarch64-linux-gnu -fuse-ld=lld -static -O0 -fno-builtin %s -lm
//        && qemu-aarch64 a.out
//   prints -0
// Wrong: clang --target=aarch64-linux-gnu -fuse-ld=lld -static -O0 %s -lm && qemu-aarch64 a.out
//   prints 0
#include <math.h>
#include <stdio.h>

__attribute__((noinline)) float f(float x, float y, float z) { return -fmaf(x, y, z); }

int main(void) {
  volatile float x = 1, y = 1, z = -1;
  printf("%g\n", f(x, y, z));
}
