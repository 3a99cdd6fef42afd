; RUN: llc -mtriple=aarch64-linux-gnu -global-isel -O2 -filetype=obj -relocation-model=pic %s -o /dev/null

; This fails until the fault is fixed.

define i1 @f(i1 %x) {
  %v0 = srem i1 %x, true
  ret i1 %v0
}
