; RUN: llc -mtriple=x86_64-linux-gnu -O2 -filetype=obj -relocation-model=pic %s -o /dev/null

; This fails until the fault is fixed.

define i256 @f(i256 %x) {
  %v0 = sdiv exact i256 %x, 2
  ret i256 %v0
}
