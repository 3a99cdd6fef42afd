// 40000 is exact both as a _Float16 and as an int.
//
// Right: clang --target=aarch64-linux-gnu -fuse-ld=lld -static -march=armv8.2-a+fp16 -O0 -frounding-math %s
//        && qemu-aarch64 a.out
//   prints 40000
// Wrong: clang --target=aarch64-linux-gnu -fuse-ld=lld -static -march=armv8.2-a+fp16 -O2 -frounding-math %s
//        && qemu-aarch64 a.out
//   prints 32768
#include <stdio.h>

__attribute__((noinline)) _Float16 f(_Float16 x) { return (int)x; }

int main(void) {
  volatile _Float16 x = 40000;
  printf("%.0f\n", (double)f(x));
}
