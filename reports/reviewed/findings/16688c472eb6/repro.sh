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

llc -mtriple=riscv64-linux-gnu -mattr=+m,+d,+zfh -O2 -filetype=obj -relocation-model=pic case.ll -o "$work/case.o" || exit 2
cat >"$work/wrapper.ll" <<'END'
define void @wrapper(ptr %in, ptr %out, ptr %f) nounwind strictfp {
  %p0 = getelementptr <16 x i8>, ptr %in, i64 0
  %a0 = load float, ptr %p0, align 16
  %r = call float %f(float %a0) strictfp
  store float %r, ptr %out, align 16
  ret void
}
END
llc -mtriple=riscv64-linux-gnu -mattr=+m,+d,+zfh -O2 -filetype=obj -relocation-model=pic "$work/wrapper.ll" -o "$work/wrapper.o" || exit 2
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

// The arguments, as the wrapper loads them. Bits that no type owns hold garbage.
_Alignas(4096) unsigned char frame[4128] = {
  0x00, 0x00, 0x00, 0x80, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff,
};

void wrapper(void *arguments, void *results, void (*function)(void));

int main(void) {
  memset(frame + 16, 0xa5, sizeof frame - 16);
  fesetround(FE_TONEAREST);
  feclearexcept(FE_ALL_EXCEPT);
  wrapper(frame, frame + 16, f);
  printf("observed:");
  for (size_t lane = 0; lane < 1; lane++) {
    printf(lane ? ", " : " ");
    print_lane(frame + 16, lane * 32, 32, 'x');
  }
  printf("\n");
  return !(lane_is(frame + 16, 0, "10000000000000000000000000000000"));
}
END
clang-22 --target=riscv64-linux-gnu -fuse-ld=lld "$work/main.c" "$work/wrapper.o" "$work/case.o" \
  -lgcc_s -lm -o "$work/repro" || exit 2

echo 'call:     f(0x80000000)'
echo 'expected: 0x80000000'
qemu-riscv64 -cpu rv64,v=true,vext_spec=v1.0,zba=true,zbb=true,zbc=true,zbs=true,zbkb=true,zbkx=true,Zfh=true,rvv_ta_all_1s=true,rvv_ma_all_1s=true,vlen=128 -L /usr/riscv64-linux-gnu "$work/repro"
status=$?
case $status in
0) ;;
1) there ;;
2 | 126 | 127 | 132) exit 2 ;;
*) echo "observed: exit status $status" && there ;;
esac
echo '== The fault does not show'
