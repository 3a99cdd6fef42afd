// A rotation by 0 leaves 126 as it is, so its complement is 129.
//
// Right: clang --target=aarch64-linux-gnu -fuse-ld=lld -static -O2 %s && qemu-aarch64 a.out
//   prints 129
// Wrong: clang --target=aarch64-linux-gnu -fuse-ld=lld -static -O2 -fglobal-isel %s
//        && qemu-aarch64 a.out
//   prints 255
#include <stdio.h>

__attribute__((noinline)) unsigned char f(unsigned char x, unsigned char n) {
  return ~__builtin_rotateleft8(x, n);
}

int main(void) {
  volatile unsigned char x = 126, n = 0;
  printf("%d\n", f(x, n));
}
