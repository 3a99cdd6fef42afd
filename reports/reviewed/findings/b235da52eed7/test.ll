; RUN: llc -mtriple=aarch64-linux-gnu -O2 -filetype=obj -relocation-model=pic %s -o /dev/null

; This fails until the fault is fixed.

define fp128 @f(bfloat %x) {
  %v0 = fpext bfloat %x to fp128
  ret fp128 %v0
}
