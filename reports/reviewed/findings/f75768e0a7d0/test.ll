; RUN: llc -mtriple=x86_64-linux-gnu -mattr=+avx2,+fma,+f16c -O0 -filetype=obj -relocation-model=pic %s -o /dev/null

; This fails until the fault is fixed.

define <2 x i128> @f(<2 x i128> %x) {
  %v0 = add <2 x i128> %x, %x
  ret <2 x i128> %v0
}
