; RUN: llc -mtriple=x86_64-linux-gnu -O0 -filetype=obj -relocation-model=pic %s -o /dev/null

; This fails until the fault is fixed.

define bfloat @f(bfloat %x) strictfp {
  %v0 = bitcast bfloat %x to i16
  %v1 = ashr i16 %v0, 15
  %v2 = bitcast i16 %v1 to bfloat
  ret bfloat %v2
}
