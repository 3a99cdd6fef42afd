; RUN: llc -mtriple=aarch64-linux-gnu -mattr=+sve -O2 -filetype=obj -relocation-model=pic %s -o /dev/null

; This fails until the fault is fixed.

define <8 x bfloat> @f(<8 x bfloat> %x, <8 x bfloat> %y) {
  %v0 = fcmp nnan ult <8 x bfloat> %x, %y
  %v1 = select <8 x i1> %v0, <8 x bfloat> %y, <8 x bfloat> %x
  ret <8 x bfloat> %v1
}
