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

llc-22 -mtriple=aarch64-linux-gnu -global-isel -O2 -filetype=obj -relocation-model=pic case.ll -o "$work/case.o" || exit 2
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
  0x70, 0x62, 0x23, 0x58, 0x55, 0x6e, 0xcb, 0x4c, 0x0d, 0x11, 0x8c, 0x38, 0x50, 0x6f, 0xed, 0x7a,
  0x2b, 0x96, 0xf0, 0x62, 0x32, 0x55, 0x0d, 0xc8, 0x56, 0x25, 0x18, 0xac, 0xdc, 0xfa, 0x31, 0xbe,
  0xba, 0x20, 0x29, 0x20, 0xe0, 0x7f, 0x88, 0x9d, 0x84, 0x52, 0x74, 0x84, 0x89, 0x59, 0x17, 0x69,
  0x75, 0x35, 0x48, 0x7f, 0xd7, 0x9f, 0xa6, 0x5b, 0x72, 0x93, 0xc0, 0x39, 0xab, 0x5f, 0x27, 0x5d,
  0x02, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x50, 0x68, 0xb1, 0x6e, 0x37, 0x12, 0xdd, 0xb9,
};

void trampoline(void *arguments, void *results, void (*function)(void));

int main(void) {
  memset(frame + 80, 0xa5, sizeof frame - 80);
  fesetround(FE_TONEAREST);
  feclearexcept(FE_ALL_EXCEPT);
  trampoline(frame, frame + 208, f);
  printf("observed:");
  for (size_t lane = 0; lane < 2; lane++) {
    printf(lane ? ", " : " [");
    print_lane(frame + 272, lane * 32, 32, 's');
  }
  printf("]");
  printf("\n");
  return !(lane_is(frame + 272, 0, "11111111111111111111111111111111"));
}
END
clang-22 --target=aarch64-linux-gnu -fuse-ld=lld "$work/main.c" "$work/trampoline.s" "$work/case.o" \
  -lgcc_s -lm -o "$work/repro" || exit 2

echo 'call:     f([2, 0])'
echo 'expected: [-1, poison]'
qemu-aarch64 -cpu max -L /usr/aarch64-linux-gnu "$work/repro"
status=$?
case $status in
0) ;;
1) there ;;
2 | 126 | 127 | 132) exit 2 ;;
*) echo "observed: exit status $status" && there ;;
esac
echo '== The fault does not show'
