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
_Alignas(4096) unsigned char frame[4376] = {
  0x6d, 0xce, 0xbb, 0xee, 0x53, 0xdf, 0xe5, 0x7d, 0x76, 0x2c, 0xe2, 0x7b, 0xfb, 0x9a, 0x96, 0x1b,
  0x47, 0x53, 0x05, 0x24, 0xe3, 0x69, 0xdf, 0x5f, 0x58, 0x7c, 0xd4, 0xca, 0x3c, 0xf9, 0x92, 0x30,
  0x8c, 0xd1, 0x3f, 0x95, 0x48, 0x33, 0x87, 0xf4, 0xc9, 0x3a, 0xba, 0x99, 0x27, 0x87, 0x15, 0x33,
  0xf7, 0x36, 0x56, 0xb3, 0x89, 0xd9, 0x81, 0x80, 0xdf, 0xed, 0x4a, 0x20, 0xfb, 0x28, 0x41, 0x74,
  0x37, 0x06, 0x6a, 0x79, 0x8c, 0x21, 0x83, 0x8f, 0xea, 0x78, 0x78, 0x94, 0x1d, 0xc2, 0x4e, 0x3f,
};

void scalable_trampoline(void *arguments, void *results, void (*function)(void));

int main(void) {
  memset(frame + 80, 0xa5, sizeof frame - 80);
  if ((prctl(PR_SVE_SET_VL, 16UL) & PR_SVE_VL_LEN_MASK) != 16)
    return puts("this processor has no such vector length"), 2;
  fesetround(FE_TONEAREST);
  feclearexcept(FE_ALL_EXCEPT);
  scalable_trampoline(frame, frame + 208, f);
  printf("observed:");
  for (size_t lane = 0; lane < 16; lane++) {
    printf(lane ? ", " : " [");
    print_lane(frame + 272, lane * 1, 1, 'u');
  }
  printf("]");
  printf("\n");
  return !(lane_is(frame + 272, 1, "0"));
}
END
clang-22 --target=aarch64-linux-gnu -fuse-ld=lld "$work/main.c" "$work/trampoline.s" "$work/case.o" \
  -lgcc_s -lm -o "$work/repro" || exit 2

echo 'call:     f([1, 0], [0, 1]) vl=128'
echo 'expected: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]'
qemu-aarch64 -cpu max -L /usr/aarch64-linux-gnu "$work/repro"
status=$?
case $status in
0) ;;
1) there ;;
2 | 126 | 127 | 132) exit 2 ;;
*) echo "observed: exit status $status" && there ;;
esac
echo '== The fault does not show'
