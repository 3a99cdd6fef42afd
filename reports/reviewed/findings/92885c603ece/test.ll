; RUN: llc -mtriple=aarch64-linux-gnu -O2 -filetype=obj -relocation-model=pic %s -o /dev/null

; This fails until the fault is fixed.

define bfloat @f(fp128 %x) {
  %v0 = fptrunc fp128 %x to bfloat
  ret bfloat %v0
}
