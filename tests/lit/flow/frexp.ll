; The exponent of an infinity is unspecified, and not undef, so it needs no freeze.
; RUN: rm -rf %t && split-file %s %t && cd %t
; RUN: arithfuzz compare after-call.ll before-call.ll | grep '^1 agree, 0 diverge'
; RUN: exits 1 arithfuzz compare after-call.ll undef.ll | grep more-undefined

;--- after-call.ll
define i32 @f(float %x) {
  %both = call { float, i32 } @llvm.frexp.f32.i32(float %x)
  %exponent = extractvalue { float, i32 } %both, 1
  %r = freeze i32 %exponent
  ret i32 %r
}
;--- before-call.ll
define i32 @f(float %x) {
  %frozen = freeze float %x
  %both = call { float, i32 } @llvm.frexp.f32.i32(float %frozen)
  %r = extractvalue { float, i32 } %both, 1
  ret i32 %r
}
;--- undef.ll
define i32 @f(float %x) {
  ret i32 undef
}
