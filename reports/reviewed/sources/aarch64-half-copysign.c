// copysign changes the sign bit alone, even of a signalling NaN.
//
// Right: clang --target=aarch64-linux-gnu -fuse-ld=lld -static -march=armv8.2-a+fp16 -O2 %s
//        && qemu-aarch64 a.out
//   prints 0xfd00
// Wrong: clang --target=aarch64-linux-gnu -fuse-ld=lld -static -O2 %s && qemu-aarch64 a.out
//   prints 0xff00
#include <stdio.h>

union half {
  _Float16 value;
  unsigned short bits;
};

__attribute__((noinline)) _Float16 f(_Float16 x, _Float16 y) { return __builtin_copysignf16(x, y); }

int main(void) {
  volatile union half x = {.bits = 0x7D00}, y = {.value = -1};
  printf("%#x\n", (union half){f(x.value, y.value)}.bits);
}
