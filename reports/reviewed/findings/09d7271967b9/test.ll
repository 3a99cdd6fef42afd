; RUN: llc -mtriple=riscv64-linux-gnu -mattr=+m,+d,+zfh -O2 -filetype=obj -relocation-model=pic %s -o /dev/null

; This fails until the fault is fixed.

define i256 @f(float %x) {
  %v0 = fptosi float %x to i256
  ret i256 %v0
}
