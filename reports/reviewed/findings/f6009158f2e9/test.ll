; RUN: llc -mtriple=aarch64-linux-gnu -mattr=+sve -O2 -filetype=obj -relocation-model=pic %s -o /dev/null

; This fails until the fault is fixed.

define i1 @f(<vscale x 4 x i1> %x, ptr %y, i1 %z) {
  store <vscale x 4 x i1> %x, ptr %y
  ret i1 %z
}
