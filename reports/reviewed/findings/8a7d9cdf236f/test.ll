; RUN: llc -mtriple=riscv64-linux-gnu -mattr=+m,+d,+zfh,+zbb -global-isel -O2 -filetype=obj -relocation-model=pic %s -o /dev/null

; This fails until the fault is fixed.

define half @f(i16 %x) {
  %v0 = bitcast i16 %x to half
  ret half %v0
}
