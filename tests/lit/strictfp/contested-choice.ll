; A signalling NaN that passes an identity is disputed, also where only one choice leads it there.
; RUN: rm -rf %t && split-file %s %t && cd %t
; RUN: arithfuzz compare before.ll after.ll | grep '0 diverge, 1 disputed'

;--- before.ll
define float @f(float %x, float %y) strictfp {
  %either = select i1 undef, float %x, float %y
  %r = call float @llvm.experimental.constrained.fsub.f32(float %either, float 0.0, metadata !"round.tonearest", metadata !"fpexcept.ignore") strictfp
  ret float %r
}
;--- after.ll
define float @f(float %x, float %y) strictfp {
  ret float %x
}
