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

llc-22 -mtriple=riscv64-linux-gnu -mattr=+m,+d,+zfh,+zbb -global-isel -O2 -filetype=obj -relocation-model=pic case.ll -o "$work/case.o" || exit 2
cat >"$work/trampoline.s" <<'END'
.text
.p2align 4
.globl trampoline
trampoline:
  addi sp, sp, -16
  sd ra, 0(sp)
  sd a1, 8(sp)
  mv t1, a2
  .irp n, 7, 6, 5, 4, 3, 2, 1, 0
  ld a\n, 8*\n(a0)
  .endr
  jalr t1
  ld a1, 8(sp)
  ld ra, 0(sp)
  addi sp, sp, 16
  sd a0, 0(a1)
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
  0x00, 0x00, 0x00, 0x00, 0x68, 0x5b, 0x8f, 0x4d, 0x02, 0xdc, 0x7d, 0x15, 0x78, 0x7b, 0x1f, 0x7d,
  0x1a, 0xda, 0xe4, 0x62, 0x75, 0xe3, 0xe5, 0x4c, 0xa7, 0x07, 0x8f, 0x64, 0x7c, 0x9f, 0xca, 0x96,
  0x48, 0x04, 0xd1, 0x51, 0x34, 0xbe, 0xc8, 0x2c, 0x41, 0x78, 0x9a, 0x52, 0x29, 0x39, 0x40, 0x78,
  0x3d, 0xfc, 0xf6, 0x99, 0x01, 0x1d, 0xff, 0xbd, 0x23, 0xf0, 0x31, 0x67, 0x50, 0x37, 0xce, 0xdc,
};

void trampoline(void *arguments, void *results, void (*function)(void));

int main(void) {
  memset(frame + 64, 0xa5, sizeof frame - 64);
  fesetround(FE_TONEAREST);
  feclearexcept(FE_ALL_EXCEPT);
  trampoline(frame, frame + 208, f);
  printf("observed:");
  for (size_t lane = 0; lane < 1; lane++) {
    printf(lane ? ", " : " ");
    print_lane(frame + 208, lane * 64, 32, 's');
  }
  printf("\n");
  return !(lane_is(frame + 208, 0, "00000000000000000000000000100000"));
}
END
clang-22 --target=riscv64-linux-gnu -fuse-ld=lld "$work/main.c" "$work/trampoline.s" "$work/case.o" \
  -lgcc_s -lm -o "$work/repro" || exit 2

echo 'call:     f(0)'
echo 'expected: 32'
qemu-riscv64 -cpu rv64,v=true,vext_spec=v1.0,zba=true,zbb=true,zbc=true,zbs=true,zbkb=true,zbkx=true,Zfh=true,rvv_ta_all_1s=true,rvv_ma_all_1s=true,vlen=128 -L /usr/riscv64-linux-gnu "$work/repro"
status=$?
case $status in
0) ;;
1) there ;;
2 | 126 | 127 | 132) exit 2 ;;
*) echo "observed: exit status $status" && there ;;
esac
echo '== The fault does not show'
