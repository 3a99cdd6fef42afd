// The value is just above a tie, so it must round up. Rounding to double first makes it a tie.
//
// Right: clang --target=aarch64-linux-gnu -fuse-ld=lld -static -O2 %s && qemu-aarch64 a.out
//   prints 0x1.000002p+60
// Wrong: clang --target=aarch64-linux-gnu -fuse-ld=lld -static -O2 -frounding-math %s
//        && qemu-aarch64 a.out
//   prints 0x1p+60
#include <stdio.h>

typedef unsigned long longs __attribute__((vector_size(16)));
typedef float floats __attribute__((vector_size(8)));

__attribute__((noinline)) floats f(longs x) { return __builtin_convertvector(x, floats); }

int main(void) {
  volatile unsigned long x = (1ul << 60) + (1ul << 36) + 1;
  printf("%a\n", f((longs){x, x})[0]);
}
