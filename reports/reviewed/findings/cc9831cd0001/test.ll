; RUN: opt '-passes=instcombine<no-verify-fixpoint>' %s -S | FileCheck %s

; FIXME: The output below is wrong.
; For f([0x4010000000000000, 0x4000000000000000, 0x4008000000000000, 0x4010000000000000, 0xBFF8000000000000, 0x3FF0000000000000, 0x4030000000000000, 0x3FF0000000000000]) it gives [poison, 4616189618054758400, 4616189618054758400, 4616189618054758400, 4616189618054758400, 4616189618054758400, 4616189618054758400, 4616189618054758400],
; where it should give [undef, 4616189618054758400, 4616189618054758400, 4616189618054758400, 4616189618054758400, 4616189618054758400, 4616189618054758400, 4616189618054758400].
; CHECK: define <8 x i64> @f(<8 x double> %x) {
; CHECK-NEXT: %1 = bitcast <8 x double> %x to <8 x i64>
; CHECK-NEXT: %v1 = shufflevector <8 x i64> %1, <8 x i64> poison, <8 x i32> <i32 poison, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
; CHECK-NEXT: ret <8 x i64> %v1
; CHECK-NEXT: }

define <8 x i64> @f(<8 x double> %x) {
  %v0 = shufflevector <8 x double> %x, <8 x double> undef, <8 x i32> <i32 8, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v1 = bitcast <8 x double> %v0 to <8 x i64>
  ret <8 x i64> %v1
}
