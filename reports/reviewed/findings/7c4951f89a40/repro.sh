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
.globl sve_trampoline
sve_trampoline:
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
_Alignas(4096) unsigned char frame[4392] = {
  0x9f, 0x63, 0x4f, 0x36, 0x17, 0x21, 0x03, 0xfb, 0x6d, 0xa2, 0xdf, 0xfe, 0x54, 0xe7, 0x1e, 0x25,
  0x86, 0x6b, 0x95, 0x1e, 0x4d, 0x57, 0x91, 0x19, 0x56, 0x1b, 0x17, 0xf9, 0x18, 0xe7, 0x2a, 0x96,
  0x5c, 0x84, 0xca, 0x16, 0x12, 0x39, 0xa4, 0x1f, 0x27, 0x13, 0x6a, 0x60, 0x59, 0xb6, 0x61, 0xce,
  0x74, 0x76, 0x13, 0x94, 0xad, 0x37, 0x0c, 0x1a, 0xc7, 0xe1, 0xb4, 0x16, 0x1c, 0x25, 0xc1, 0xf3,
  0x66, 0xb5, 0x9b, 0x25, 0xf3, 0x79, 0xc9, 0x98, 0x00, 0x00, 0x00, 0x00, 0xda, 0x1e, 0x95, 0x6a,
  0x00, 0x00, 0x80, 0xbf, 0xe5, 0x9d, 0xf9, 0x1d, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x2e, 0xf4, 0x98, 0xc1, 0xa9, 0x7a, 0x40, 0x0f,
};

void sve_trampoline(void *arguments, void *results, void (*function)(void));

int main(void) {
  memset(frame + 112, 0xa5, sizeof frame - 112);
  if ((prctl(PR_SVE_SET_VL, 16UL) & PR_SVE_VL_LEN_MASK) != 16)
    return puts("this processor has no such vector length"), 2;
  fesetround(FE_TONEAREST);
  feclearexcept(FE_ALL_EXCEPT);
  volatile char *stack = memset(__builtin_alloca(65536), 1, 2048);
  sve_trampoline(frame, frame + 208, f);
  for (int i = 0; i < 2048; i++)
    if (stack[i] != 1)
      return puts("observed: the code writes to its caller's stack"), 1;
  printf("observed:");
  for (size_t lane = 0; lane < 2; lane++) {
    printf(lane ? ", " : " [");
    print_lane(frame + 280, lane * 64, 32, 'x');
  }
  printf("]");
  printf("\n");
}
END
clang-22 --target=aarch64-linux-gnu -fuse-ld=lld "$work/main.c" "$work/trampoline.s" "$work/case.o" \
  -lgcc_s -lm -o "$work/repro" || exit 2

echo 'call:     f([0x00000000, 0xBF800000], [0x00000000, 0x00000000, 0x00000000, 0x00000000]) vl=128'
echo 'expected: [poison, poison]'
qemu-aarch64 -cpu max -L /usr/aarch64-linux-gnu "$work/repro"
status=$?
case $status in
0) ;;
1) there ;;
2 | 126 | 127) exit 2 ;;
*) echo "observed: exit status $status" && there ;;
esac
echo '== The fault does not show'
