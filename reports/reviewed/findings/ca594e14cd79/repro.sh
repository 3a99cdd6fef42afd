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

llc-22 -mtriple=aarch64-linux-gnu -O2 -filetype=obj -relocation-model=pic case.ll -o "$work/case.o" || exit 2
cat >"$work/trampoline.s" <<'END'
.text
.p2align 4
.globl trampoline
trampoline:
  .irp n, 0, 1, 2, 3, 4, 5, 6, 7
  ldr q\n, [x0, 64+16*\n]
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
  .irp n, 0, 1, 2, 3, 4, 5, 6, 7
  str q\n, [x1, 64+16*\n]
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
_Alignas(4096) unsigned char frame[4384] = {
  0x0a, 0xc1, 0x16, 0xc8, 0x73, 0x21, 0x30, 0x15, 0xca, 0xd4, 0xbf, 0x4a, 0x64, 0x60, 0x9c, 0xfd,
  0x8a, 0xdb, 0xda, 0xd0, 0xb7, 0xad, 0xea, 0x50, 0x0c, 0x9a, 0xe2, 0xa1, 0xd2, 0xc0, 0x0b, 0x02,
  0x7e, 0x59, 0xe6, 0xb4, 0x20, 0x50, 0x98, 0x0a, 0xea, 0x9c, 0xef, 0x61, 0x8d, 0x19, 0xd2, 0xc9,
  0xcf, 0xc3, 0x1f, 0x40, 0x08, 0xb9, 0xb8, 0x07, 0x0b, 0x2d, 0xd7, 0x0c, 0x54, 0x5f, 0x7a, 0x97,
  0xd4, 0xcb, 0x24, 0x60, 0x8e, 0x5a, 0x55, 0xd5, 0x69, 0x86, 0xb2, 0x20, 0x50, 0x7e, 0x46, 0x70,
};

void trampoline(void *arguments, void *results, void (*function)(void));

int main(void) {
  memset(frame + 80, 0xa5, sizeof frame - 80);
  fesetround(FE_TONEAREST);
  feclearexcept(FE_ALL_EXCEPT);
  trampoline(frame, frame + 208, f);
  int raised = fetestexcept(FE_ALL_EXCEPT);
  printf("observed:");
  for (size_t lane = 0; lane < 1; lane++) {
    printf(lane ? ", " : " ");
    print_lane(frame + 272, lane * 128, 32, 'x');
  }
  print_flags(raised);
  printf("\n");
  return (~raised & (0 | FE_INVALID)) || (raised & ~(0 | FE_INVALID | FE_INEXACT));
}
END
clang-22 --target=aarch64-linux-gnu -fuse-ld=lld "$work/main.c" "$work/trampoline.s" "$work/case.o" \
  -lgcc_s -lm -o "$work/repro" || exit 2

echo 'call:     f(0x6024CBD4) rounding=nearest'
echo 'expected: 0x6024CBD4 flags=invalid optional=inexact'
qemu-aarch64 -cpu max -L /usr/aarch64-linux-gnu "$work/repro"
status=$?
case $status in
0) ;;
1) there ;;
2 | 126 | 127) exit 2 ;;
*) echo "observed: exit status $status" && there ;;
esac
echo '== The fault does not show'
