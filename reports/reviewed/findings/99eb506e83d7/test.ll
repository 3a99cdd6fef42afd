; RUN: opt -passes=instsimplify %s -S | FileCheck %s

; FIXME: The output below is wrong.
; For f() it gives 0x7F800000,
; where it should give 0x00000000.
; CHECK: define float @f() {
; CHECK-NEXT: ret float 0x7FF0000000000000
; CHECK-NEXT: }
; CHECK: declare float @llvm.ldexp.f32.i64(float, i64) #0
; CHECK: attributes #0 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

define float @f() {
  %v0 = call float @llvm.ldexp.f32.i64(float 1.0, i64 -9223372036854774795)
  ret float %v0
}

declare float @llvm.ldexp.f32.i64(float, i64)
