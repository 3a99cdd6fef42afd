#!/bin/sh
# Shows the fault with the reference's tools alone.
cd "$(dirname "$0")" || exit 2
set -e
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

llc-22 -mtriple=aarch64-linux-gnu -O2 -filetype=obj -relocation-model=pic case.ll -o "$work/case.o"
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

void f(void);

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

void print_flags(int raised) {
  const int flags[] = {FE_INVALID, FE_DIVBYZERO, FE_OVERFLOW, FE_UNDERFLOW, FE_INEXACT};
  const char *names[] = {"invalid", "divzero", "overflow", "underflow", "inexact"};
  const char *before = " flags=";
  for (int i = 0; i < 5; i++)
    if (raised & flags[i])
      printf("%s%s", before, names[i]), before = ",";
  printf(raised ? "" : " flags=none");
}

// The arguments, as an image of their registers. Bits that no type owns hold garbage.
_Alignas(4096) unsigned char frame[4384] = {
  0x00, 0x00, 0x00, 0x00, 0x3a, 0x8c, 0x30, 0x62, 0xab, 0x13, 0x6a, 0xda, 0x75, 0x82, 0xf0, 0x97,
  0xc4, 0xd5, 0x41, 0x6e, 0xa3, 0x78, 0x8b, 0xb4, 0x51, 0xd0, 0xdf, 0x89, 0xdb, 0xcd, 0x07, 0x3d,
  0xd0, 0xf3, 0xa5, 0x85, 0x2d, 0xe8, 0x54, 0x45, 0x9d, 0x19, 0xe4, 0x9b, 0x21, 0x86, 0x87, 0xbf,
  0x56, 0xe2, 0x43, 0xfc, 0x39, 0x46, 0x32, 0x93, 0x87, 0xc9, 0xe7, 0x0b, 0x6e, 0x9e, 0x81, 0xf2,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xf0, 0x3f, 0x92, 0x25, 0xff, 0x2d, 0xe0, 0x78, 0xb1, 0x27,
  0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xef, 0x7f, 0x33, 0xba, 0x3b, 0x17, 0xf1, 0x42, 0xe8, 0x6b,
};

void trampoline(void *arguments, void *results, void (*function)(void));

int main(void) {
  memset(frame + 96, 0xa5, sizeof frame - 96);
  fesetround(FE_UPWARD);
  feclearexcept(FE_ALL_EXCEPT);
  trampoline(frame, frame + 208, f);
  int raised = fetestexcept(FE_ALL_EXCEPT);
  printf("observed:");
  for (size_t lane = 0; lane < 1; lane++) {
    printf(lane ? ", " : " ");
    print_lane(frame + 272, lane * 128, 64, 'x');
  }
  print_flags(raised);
  printf("\n");
}
END
clang-22 --target=aarch64-linux-gnu -fuse-ld=lld "$work/main.c" "$work/trampoline.s" "$work/case.o" \
  -lgcc_s -lm -o "$work/repro"

echo 'call:     f(0x3FF0000000000000, 0x7FEFFFFFFFFFFFFF, 0) rounding=upward'
echo 'expected: 0x3FF0000000000000 flags=overflow,inexact optional=invalid,divzero,underflow'
qemu-aarch64 -cpu max -L /usr/aarch64-linux-gnu "$work/repro" || echo "observed: exit status $?"
