#!/bin/sh
# Shows the fault with the reference's tools alone.
# Exits with 1 if it is there, with 0 if not, and with 2 if it cannot tell.
cd "$(dirname "$0")" || exit 2
there() {
  echo '== The fault is there'
  exit 1
}
work=$(mktemp -d) || exit 2
trap 'rm -rf "$work"' EXIT

llc-22 -mtriple=aarch64-linux-gnu -mattr=+sve -O2 -filetype=obj -relocation-model=pic case.ll -o "$work/case.o" || exit 2
cat >"$work/trampoline.s" <<'END'
.text
.p2align 4
.globl scalable_trampoline
scalable_trampoline:
  .arch_extension sve
  add x10, x0, 64
  .irp n, 0, 1, 2, 3
  ldr p\n, [x10, \n, mul vl]
  .endr
  addpl x10, x10, 4
  .irp n, 0, 1, 2, 3, 4, 5, 6, 7
  ldr z\n, [x10, \n, mul vl]
  .endr
  stp x30, x1, [sp, -32]!
  str x29, [sp, 16]
  mov x29, sp
  mov x9, x2
  ldp x6, x7, [x0, 48]
  ldp x4, x5, [x0, 32]
  ldp x2, x3, [x0, 16]
  ldp x0, x1, [x0]
  blr x9
  cmp sp, x29
  csel x29, x29, xzr, eq
  ldr x29, [x29, 16]
  ldp x30, x1, [sp], 32
  str x0, [x1]
  add x10, x1, 64
  .irp n, 0, 1, 2, 3
  str p\n, [x10, \n, mul vl]
  .endr
  addpl x10, x10, 4
  .irp n, 0, 1, 2, 3, 4, 5, 6, 7
  str z\n, [x10, \n, mul vl]
  .endr
  ret
END
cat >"$work/main.c" <<'END'
#include <fenv.h>
#include <stdio.h>
#include <string.h>
#include <sys/prctl.h>

void print_decimal(unsigned __int128 value) {
  if (value >= 10)
    print_decimal(value / 10);
  putchar('0' + value % 10);
}

// `style` is 's' for signed, 'u' for unsigned, or 'x'.
void print_lane(const unsigned char *at, size_t bit, unsigned width, char style) {
  at += bit / 8;
  if (style == 'x') {
    printf("0x");
    for (unsigned byte = (width + 7) / 8; byte-- > 0;)
      printf("%02X", at[byte] & (8 * byte + 8 > width ? (1 << width % 8) - 1 : 255));
    return;
  }
  unsigned __int128 bits = 0;
  memcpy(&bits, at, (width + 7) / 8);
  bits = bits >> bit % 8 << (128 - width);
  if (style == 's' && bits >> 127)
    putchar('-'), bits = -bits;
  print_decimal(bits >> (128 - width));
}

// `bits` has the highest first, and '?' for any.
int lane_is(const void *bytes, size_t bit, const char *bits) {
  const unsigned char *at = bytes;
  for (size_t i = strlen(bits); i-- > 0; bit++)
    if (bits[i] == '1' - (at[bit / 8] >> bit % 8 & 1))
      return 0;
  return 1;
}

void print_flags(int raised) {
  const int flags[] = {FE_INVALID, FE_DIVBYZERO, FE_OVERFLOW, FE_UNDERFLOW, FE_INEXACT};
  const char *names[] = {"invalid", "divzero", "overflow", "underflow", "inexact"};
  const char *before = " flags=";
  for (int i = 0; i < 5; i++)
    if (raised & flags[i])
      printf("%s%s", before, names[i]), before = ",";
  printf(raised ? "" : " flags=none");
}

void f(void);

// The arguments, as an image of their registers. Bits that no type owns hold garbage.
_Alignas(4096) unsigned char frame[4440] = {
  0x01, 0x80, 0xff, 0xff, 0xff, 0x00, 0x00, 0x00, 0xcd, 0x19, 0xc5, 0xac, 0x06, 0x93, 0xb5, 0xf1,
  0xcf, 0x9d, 0xe9, 0xed, 0xf7, 0x80, 0x1e, 0xa9, 0xf5, 0xdd, 0x3c, 0x69, 0xb4, 0xee, 0x2e, 0x95,
  0x40, 0x66, 0x5c, 0xd9, 0x78, 0x98, 0xc1, 0x99, 0x16, 0x23, 0x63, 0x97, 0x97, 0xfd, 0xd4, 0xbd,
  0xf5, 0x1f, 0x97, 0x5e, 0xe6, 0xa0, 0x22, 0x48, 0x1b, 0x4f, 0x47, 0x61, 0x6f, 0x69, 0xbb, 0x64,
  0x34, 0x94, 0xfa, 0x27, 0xb2, 0x4a, 0x05, 0x07, 0x01, 0x00, 0x00, 0x5f, 0x00, 0x00, 0x00, 0xdf,
  0x00, 0x00, 0x00, 0xdf, 0x01, 0x00, 0x00, 0x5f, 0x01, 0x00, 0x00, 0x5f, 0x01, 0x00, 0x00, 0x5f,
  0x00, 0x00, 0x00, 0xdf, 0x00, 0x00, 0x00, 0xdf, 0x01, 0x00, 0x00, 0x5f, 0x01, 0x00, 0x00, 0x5f,
  0x00, 0x00, 0x00, 0xdf, 0x01, 0x00, 0x00, 0x5f, 0x01, 0x00, 0x00, 0x5f, 0x00, 0x00, 0x00, 0xdf,
  0x01, 0x00, 0x00, 0x5f, 0x01, 0x00, 0x00, 0x5f, 0xff, 0xff, 0xff, 0xde, 0x44, 0x93, 0x89, 0x08,
  0xa0, 0x0a, 0xdb, 0x5c, 0xf0, 0x8d, 0x56, 0x81, 0x54, 0xb8, 0x80, 0x9e, 0x33, 0x0d, 0xa5, 0xd6,
};

void scalable_trampoline(void *arguments, void *results, void (*function)(void));

int main(void) {
  memset(frame + 160, 0xa5, sizeof frame - 160);
  if ((prctl(PR_SVE_SET_VL, 16UL) & PR_SVE_VL_LEN_MASK) != 16)
    return puts("this processor has no such vector length"), 2;
  fesetround(FE_TONEAREST);
  feclearexcept(FE_ALL_EXCEPT);
  volatile char *stack = memset(__builtin_alloca(65536), 1, 2048);
  scalable_trampoline(frame, frame + 208, f);
  for (int i = 0; i < 2048; i++)
    if (stack[i] != 1)
      return puts("observed: the code writes to its caller's stack"), 1;
  printf("observed:");
  for (size_t lane = 0; lane < 16; lane++) {
    printf(lane ? ", " : " [");
    print_lane(frame + 280, lane * 32, 32, 'x');
  }
  printf("]");
  printf("\n");
}
END
clang-22 --target=aarch64-linux-gnu -fuse-ld=lld "$work/main.c" "$work/trampoline.s" "$work/case.o" \
  -lgcc_s -lm -o "$work/repro" || exit 2

echo 'call:     f(1099511595009, [0x5F000001, 0xDF000000, 0xDF000000, 0x5F000001, 0x5F000001, 0x5F000001, 0xDF000000, 0xDF000000, 0x5F000001, 0x5F000001, 0xDF000000, 0x5F000001, 0x5F000001, 0xDF000000, 0x5F000001, 0x5F000001], 0xDEFFFFFF) vl=128'
echo 'expected: [poison, poison, poison, poison, poison, poison, poison, poison, poison, poison, poison, poison, poison, poison, poison, poison]'
qemu-aarch64 -cpu max -L /usr/aarch64-linux-gnu "$work/repro"
status=$?
case $status in
0) ;;
1) there ;;
2 | 126 | 127) exit 2 ;;
*) echo "observed: exit status $status" && there ;;
esac
echo '== The fault does not show'
