; RUN: opt '-passes=instcombine<no-verify-fixpoint>' %s -S | FileCheck %s

; FIXME: The output below is wrong.
; For f([4, 2]), rounding nearest it gives [poison, 0],
; where it should give [0, 0].
; CHECK: define <2 x i32> @f(<2 x i32> %x) #0 {
; CHECK-NEXT: %v0 = lshr <2 x i32> %x, <i32 32, i32 30>
; CHECK-NEXT: ret <2 x i32> %v0
; CHECK-NEXT: }
; CHECK: declare <2 x i32> @llvm.fshl.v2i32(<2 x i32>, <2 x i32>, <2 x i32>) #1
; CHECK: attributes #0 = { strictfp }
; CHECK-NEXT: attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

define <2 x i32> @f(<2 x i32> %x) strictfp {
  %v0 = call <2 x i32> @llvm.fshl.v2i32(<2 x i32> zeroinitializer, <2 x i32> %x, <2 x i32> <i32 0, i32 2>) strictfp
  ret <2 x i32> %v0
}

declare <2 x i32> @llvm.fshl.v2i32(<2 x i32>, <2 x i32>, <2 x i32>)
