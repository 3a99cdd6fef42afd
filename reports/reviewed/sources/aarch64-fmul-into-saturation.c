// The product overflows to infinity, and the flag makes its conversion saturate.
//
// Right: clang --target=aarch64-linux-gnu -fuse-ld=lld -static -march=armv8.2-a+fp16 -O0 -fno-strict-float-cast-overflow %s
//        && qemu-aarch64 a.out
//   prints 4294967295
// Wrong: clang --target=aarch64-linux-gnu -fuse-ld=lld -static -march=armv8.2-a+fp16 -O2 -fno-strict-float-cast-overflow %s
//        && qemu-aarch64 a.out
//   prints 262016
#include <stdio.h>

__attribute__((noinline)) unsigned f(_Float16 x) { return x * 4; }

int main(void) {
  volatile _Float16 x = 65504;
  printf("%u\n", f(x));
}
