; RUN: llc -mtriple=x86_64-linux-gnu -O2 -filetype=obj -relocation-model=pic %s -o /dev/null

; This fails until the fault is fixed.

define <1 x i128> @f(<1 x i128> %x) strictfp {
  %v0 = add <1 x i128> %x, %x
  ret <1 x i128> %v0
}
