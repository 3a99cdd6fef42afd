; RUN: llc -mtriple=x86_64-linux-gnu -O2 -filetype=obj -relocation-model=pic %s -o /dev/null

; This fails until the fault is fixed.

define i256 @f(float %x) {
  %v0 = call i256 @llvm.fptoui.sat.i256.f32(float %x)
  ret i256 %v0
}

declare i256 @llvm.fptoui.sat.i256.f32(float)
