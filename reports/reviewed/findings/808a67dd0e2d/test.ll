; RUN: opt '-passes=instcombine<no-verify-fixpoint>' %s -S | FileCheck %s

; FIXME: The output below is wrong.
; For f([4, 1]) it gives [1, 0],
; where it should give [0, 0]|[-128, 0]|[-127, 0]|[-126, 0]|...
; CHECK: define <2 x i8> @f(<2 x i8> %x) {
; CHECK-NEXT: %v1 = call <2 x i8> @llvm.smin.v2i8(<2 x i8> %x, <2 x i8> <i8 undef, i8 0>)
; CHECK-NEXT: ret <2 x i8> %v1
; CHECK-NEXT: }
; CHECK: declare <2 x i8> @llvm.smin.v2i8(<2 x i8>, <2 x i8>) #0
; CHECK: attributes #0 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

define <2 x i8> @f(<2 x i8> %x) {
  %v0 = call <2 x i8> @llvm.smin.v2i8(<2 x i8> zeroinitializer, <2 x i8> %x)
  %v1 = call <2 x i8> @llvm.smin.v2i8(<2 x i8> <i8 undef, i8 0>, <2 x i8> %v0)
  ret <2 x i8> %v1
}

declare <2 x i8> @llvm.smin.v2i8(<2 x i8>, <2 x i8>)
