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
_Alignas(4096) unsigned char frame[4400] = {
  0x02, 0x00, 0x00, 0x00, 0x58, 0xd7, 0xb2, 0x64, 0x31, 0xb9, 0x21, 0x9d, 0x9a, 0x46, 0xf2, 0xee,
  0xac, 0xe2, 0x4e, 0xf2, 0xb5, 0xc6, 0xca, 0xcc, 0xaa, 0xde, 0xc6, 0x81, 0xf7, 0xee, 0xd9, 0x6f,
  0x57, 0xa5, 0x98, 0x6b, 0xff, 0x14, 0xf9, 0xe6, 0x75, 0x16, 0x88, 0x9d, 0x82, 0x6a, 0x0e, 0xc0,
  0xa7, 0x79, 0x0c, 0xee, 0x02, 0xc9, 0xe5, 0x4b, 0xf2, 0x51, 0xe9, 0x45, 0x8b, 0xdd, 0xae, 0xc5,
  0x00, 0x46, 0x00, 0x3c, 0x00, 0xbc, 0x00, 0x42, 0x00, 0x46, 0x00, 0x00, 0x00, 0x48, 0x00, 0x44,
  0x00, 0x00, 0x00, 0xbc, 0x00, 0x3c, 0x00, 0x48, 0x00, 0x46, 0x00, 0x46, 0x00, 0x46, 0x00, 0x48,
};

void trampoline(void *arguments, void *results, void (*function)(void));

int main(void) {
  memset(frame + 96, 0xa5, sizeof frame - 96);
  fesetround(FE_TONEAREST);
  feclearexcept(FE_ALL_EXCEPT);
  volatile char *stack = memset(__builtin_alloca(65536), 1, 2048);
  trampoline(frame, frame + 208, f);
  for (int i = 0; i < 2048; i++)
    if (stack[i] != 1)
      return puts("observed: the code writes to its caller's stack"), 0;
  int raised = fetestexcept(FE_ALL_EXCEPT);
  printf("observed:");
  for (size_t lane = 0; lane < 16; lane++) {
    printf(lane ? ", " : " [");
    print_lane(frame + 272, lane * 16, 16, 'x');
  }
  printf("]");
  print_flags(raised);
  printf("\n");
}
END
clang-22 --target=aarch64-linux-gnu -fuse-ld=lld "$work/main.c" "$work/trampoline.s" "$work/case.o" \
  -lgcc_s -lm -o "$work/repro"

echo 'call:     f(2, [0x4600, 0x3C00, 0xBC00, 0x4200, 0x4600, 0x0000, 0x4800, 0x4400, 0x0000, 0xBC00, 0x3C00, 0x4800, 0x4600, 0x4600, 0x4600, 0x4800]) rounding=nearest'
echo 'expected: [0xC800, 0xC200, 0xBC00, 0xC500, 0xC800, 0xC000, 0xC900, 0xC600, 0xC000, 0xBC00, 0xC200, 0xC900, 0xC800, 0xC800, 0xC800, 0xC900] flags=none optional=invalid,divzero,overflow,underflow,inexact'
qemu-aarch64 -cpu max -L /usr/aarch64-linux-gnu "$work/repro" || echo "observed: exit status $?"
