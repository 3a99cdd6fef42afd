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

llc-22 -mtriple=x86_64-linux-gnu -O2 -filetype=obj -relocation-model=pic case.ll -o "$work/case.o" || exit 2
cat >"$work/trampoline.s" <<'END'
.text
.p2align 4
.globl trampoline
trampoline:
  push %rsi
  mov %rdi, %r10
  mov %rdx, %r11
  .irp n, 0, 1, 2, 3, 4, 5, 6, 7
  movups 64+16*\n(%r10), %xmm\n
  .endr
  mov 0(%r10), %rdi
  mov 8(%r10), %rsi
  mov 16(%r10), %rdx
  mov 24(%r10), %rcx
  mov 32(%r10), %r8
  mov 40(%r10), %r9
  mov 48(%r10), %rax
  call *%r11
  pop %rsi
  mov %rax, (%rsi)
  movups %xmm0, 64(%rsi)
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
_Alignas(4096) unsigned char frame[4368] = {
  0x00, 0x00, 0xfe, 0xff, 0x02, 0xfd, 0xdf, 0x48, 0x01, 0x00, 0x00, 0x00, 0x38, 0x1d, 0x22, 0x00,
  0x9b, 0x12, 0xb6, 0x05, 0x3a, 0x2e, 0xee, 0x14, 0x11, 0x60, 0xf8, 0xf5, 0xa5, 0x07, 0xba, 0x42,
  0xfa, 0x2b, 0x1a, 0xba, 0xed, 0xb6, 0x42, 0xae, 0xed, 0x70, 0x93, 0xc8, 0xe8, 0x6e, 0x0d, 0xe8,
  0x44, 0xf5, 0x72, 0xae, 0xbd, 0xdf, 0x7f, 0x52, 0xc4, 0x05, 0x88, 0x05, 0xe9, 0xb1, 0x2b, 0x1e,
};

void trampoline(void *arguments, void *results, void (*function)(void));

int main(void) {
  memset(frame + 64, 0xa5, sizeof frame - 64);
  fesetround(FE_TONEAREST);
  feclearexcept(FE_ALL_EXCEPT);
  volatile char *stack = memset(__builtin_alloca(65536), 1, 2048);
  trampoline(frame, frame + 208, f);
  for (int i = 0; i < 2048; i++)
    if (stack[i] != 1)
      return puts("observed: the code writes to its caller's stack"), 1;
  printf("observed:");
  for (size_t lane = 0; lane < 1; lane++) {
    printf(lane ? ", " : " ");
    print_lane(frame + 208, lane * 64, 32, 's');
  }
  printf("\n");
}
END
clang-22 --target=x86_64-linux-gnu -fuse-ld=lld "$work/main.c" "$work/trampoline.s" "$work/case.o" \
  -lgcc_s -lm -o "$work/repro" || exit 2

echo 'call:     f(-131072, 1)'
echo 'expected: poison'
"$work/repro"
status=$?
case $status in
0) ;;
1) there ;;
2 | 126 | 127) exit 2 ;;
*) echo "observed: exit status $status" && there ;;
esac
echo '== The fault does not show'
