define float @f() strictfp {
  %v0 = call float @llvm.experimental.constrained.fsub.f32(float 0.0, float 0.0, metadata !"round.dynamic", metadata !"fpexcept.ignore") strictfp
  ret float %v0
}

declare float @llvm.experimental.constrained.fsub.f32(float, float, metadata, metadata)
