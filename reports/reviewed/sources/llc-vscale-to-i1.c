// With vectors of 256 bits, svcntb() / 16 is 2, which is even.
//
// Right: clang --target=aarch64-linux-gnu -fuse-ld=lld -static -march=armv8-a+sve -O0 %s
//        && qemu-aarch64 -cpu max,sve256=on a.out
//   prints 0
// Wrong: clang --target=aarch64-linux-gnu -fuse-ld=lld -static -march=armv8-a+sve -O2 %s
//        && qemu-aarch64 -cpu max,sve256=on a.out
//   prints 1
#include <arm_sve.h>
#include <stdio.h>

__attribute__((noinline)) bool f(bool x) { return (svcntb() / 16 & 1) ^ x; }

int main(void) {
  volatile bool x = 0;
  printf("%d\n", f(x));
}
