#!/bin/sh
# Shows the fault with the reference's tools alone.
# Exits with 1 if it is there, with 0 if not, and with 2 if it cannot tell.
cd "$(dirname "$0")" || exit 2
if ! grep -q avx512vl /proc/cpuinfo; then
  echo '== This processor cannot run the code, so the output is compared with the wrong one.'
  output=$(llc-22 -mtriple=x86_64-linux-gnu -mattr=+avx512f,+avx512vl,+avx512dq,+avx512bw -O0 -relocation-model=pic case.ll -o -) || exit 2
  printf '%s\n' "$output"
  wrong='pushq	%rbp
pushq	%r15
pushq	%r14
pushq	%r13
pushq	%r12
pushq	%rbx
movq	%r8, %r14
movq	%rcx, %r15
movq	%rdx, %r12
movq	%rsi, %r13
vpslld	$31, %xmm0, %xmm0
movq	%rdi, %rax
movq	%rax, -8(%rsp)                  # 8-byte Spill
movq	136(%rsp), %rcx
movq	128(%rsp), %rdx
movq	120(%rsp), %r8
movq	112(%rsp), %rsi
movq	104(%rsp), %rbx
movq	96(%rsp), %r11
movq	88(%rsp), %r10
movq	80(%rsp), %rax
movq	%rax, -16(%rsp)                 # 8-byte Spill
movq	72(%rsp), %rax
movq	64(%rsp), %rbp
movq	%rbp, -32(%rsp)                 # 8-byte Spill
movq	56(%rsp), %rbp
movq	%rbp, -24(%rsp)                 # 8-byte Spill
vmovmskps	%xmm0, %ebp
testb	$8, %bpl
cmovneq	%rax, %rcx
movq	-32(%rsp), %rax                 # 8-byte Reload
cmovneq	%rax, %rdx
kshiftrb	$2, %k0, %k0
kmovd	%k0, %eax
testb	$1, %al
movq	-24(%rsp), %rax                 # 8-byte Reload
cmovneq	%r9, %rsi
movq	-16(%rsp), %r9                  # 8-byte Reload
cmovneq	%rax, %r8
movq	-8(%rsp), %rax                  # 8-byte Reload
testb	$1, %bpl
cmovneq	%r13, %r9
cmovneq	%r12, %r10
testb	$2, %bpl
cmovneq	%r15, %r11
cmovneq	%r14, %rbx
movq	%rbx, 24(%rdi)
movq	%r11, 16(%rdi)
movq	%r10, 8(%rdi)
movq	%r9, (%rdi)
movq	%r8, 40(%rdi)
movq	%rsi, 32(%rdi)
movq	%rdx, 48(%rdi)
movq	%rcx, 56(%rdi)
popq	%rbx
popq	%r12
popq	%r13
popq	%r14
popq	%r15
popq	%rbp
retq'
  if [ "$(printf '%s\n' "$output" | sed -En 's/^\t([a-z])/\1/p')" = "$wrong" ]; then
    echo '== The fault is there'
    exit 1
  fi
  echo '== It has changed: read it, to be sure that it is right.'
  exit 0
fi
work=$(mktemp -d) || exit 2
trap 'rm -rf "$work"' EXIT

llc-22 -mtriple=x86_64-linux-gnu -mattr=+avx512f,+avx512vl,+avx512dq,+avx512bw -O0 -filetype=obj -relocation-model=pic case.ll -o "$work/case.o" || exit 2
cat >"$work/wrapper.ll" <<'END'
define void @wrapper(ptr %in, ptr %out, ptr %f) nounwind strictfp {
  %p0 = getelementptr <16 x i8>, ptr %in, i64 0
  %a0 = load <4 x i128>, ptr %p0, align 16
  %p1 = getelementptr <16 x i8>, ptr %in, i64 4
  %c1 = load <4 x i8>, ptr %p1, align 16
  %b1 = trunc <4 x i8> %c1 to <4 x i1>
  %a1 = bitcast <4 x i1> %b1 to <4 x i1>
  %p2 = getelementptr <16 x i8>, ptr %in, i64 5
  %a2 = load <4 x i128>, ptr %p2, align 16
  %r = call <4 x i128> %f(<4 x i128> %a0, <4 x i1> %a1, <4 x i128> %a2) strictfp
  store <4 x i128> %r, ptr %out, align 16
  ret void
}
END
llc-22 -mtriple=x86_64-linux-gnu -mattr=+avx512f,+avx512vl,+avx512dq,+avx512bw -O0 -filetype=obj -relocation-model=pic "$work/wrapper.ll" -o "$work/wrapper.o" || exit 2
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

// The arguments, as the wrapper loads them. Bits that no type owns hold garbage.
_Alignas(4096) unsigned char frame[4304] = {
  0x02, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x03, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x06, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x02, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0xff, 0xfe, 0xff, 0xfe, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff,
  0x10, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x10, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0xfd, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff,
};

void wrapper(void *arguments, void *results, void (*function)(void));

int main(void) {
  memset(frame + 144, 0xa5, sizeof frame - 144);
  fesetround(FE_TONEAREST);
  feclearexcept(FE_ALL_EXCEPT);
  wrapper(frame, frame + 144, f);
  int raised = fetestexcept(FE_ALL_EXCEPT);
  printf("observed:");
  for (size_t lane = 0; lane < 4; lane++) {
    printf(lane ? ", " : " [");
    print_lane(frame + 144, lane * 128, 128, 's');
  }
  printf("]");
  print_flags(raised);
  printf("\n");
}
END
clang-22 --target=x86_64-linux-gnu -fuse-ld=lld "$work/main.c" "$work/wrapper.o" "$work/case.o" \
  -lgcc_s -lm -o "$work/repro" || exit 2

echo 'call:     f([2, 3, 6, 2], [1, 0, 1, 0], [16, 16, 0, -3]) rounding=nearest'
echo 'expected: [2, 16, 6, -3] flags=none'
observed=$("$work/repro") || exit 2
printf '%s\n' "$observed"
case $observed in *'[2, 16, 6, -3]'*) echo '== The fault does not show' ;; *) echo '== The fault is there' && exit 1 ;; esac
