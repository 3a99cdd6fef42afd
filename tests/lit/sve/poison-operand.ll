; No text says that an empty mask shields a scalar result from an operand that is all poison.
; RUN: split-file %s %t
; RUN: exits 0 arithfuzz compare %t/poison.ll %t/true.ll | grep 'disputed: wrong-value'
; RUN: exits 1 arithfuzz compare %t/defined.ll %t/true.ll

; Nor that an index past the end shields the zeros of dupq.lane from it.
; RUN: sed 's/zeroinitializer/poison/' %t/granule.ll > %t/poison-granule.ll
; RUN: exits 0 arithfuzz compare %t/poison-granule.ll %t/ones.ll | grep 'disputed: wrong-value'
; RUN: exits 1 arithfuzz compare %t/granule.ll %t/ones.ll

;--- poison.ll
define i1 @f() {
  %r = call i1 @llvm.aarch64.sve.ptest.any.nxv16i1(<vscale x 16 x i1> zeroinitializer, <vscale x 16 x i1> poison)
  ret i1 %r
}

;--- defined.ll
define i1 @f() {
  %r = call i1 @llvm.aarch64.sve.ptest.any.nxv16i1(<vscale x 16 x i1> zeroinitializer, <vscale x 16 x i1> splat (i1 true))
  ret i1 %r
}

;--- true.ll
define i1 @f() {
  %unused = call i64 @llvm.vscale.i64()
  ret i1 true
}

;--- granule.ll
define <vscale x 4 x i32> @f() {
  %r = call <vscale x 4 x i32> @llvm.aarch64.sve.dupq.lane.nxv4i32(<vscale x 4 x i32> zeroinitializer, i64 99)
  ret <vscale x 4 x i32> %r
}

;--- ones.ll
define <vscale x 4 x i32> @f() {
  ret <vscale x 4 x i32> splat (i32 1)
}
