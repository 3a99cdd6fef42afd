// 2^24 is too large for a _Float16, so under Annex F it converts to infinity.
//
// Right: clang -O0 %s && ./a.out
//   prints inf
// Wrong: clang -O2 %s && ./a.out
//   prints 16777216
#include <stdio.h>

__attribute__((noinline)) float f(unsigned x) { return (_Float16)(x << 24); }

int main(void) {
  volatile unsigned x = 1;
  printf("%.0f\n", f(x));
}
