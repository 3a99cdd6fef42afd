define float @f(float %x, i1 %y, float %z) strictfp {
  %v0 = call i1 @llvm.experimental.constrained.fcmps.f32(float %x, float 1.0, metadata !"ult", metadata !"fpexcept.strict") strictfp
  %v1 = select i1 %v0, float %x, float 1.0
  %v2 = select i1 %y, float %z, float %v1
  ret float %v2
}

declare i1 @llvm.experimental.constrained.fcmps.f32(float, float, metadata, metadata)
