define float @f(float %x) strictfp {
  %v0 = call nnan float @llvm.experimental.constrained.fsub.f32(float %x, float 0.0, metadata !"round.tonearest", metadata !"fpexcept.strict") strictfp
  ret float %v0
}

declare float @llvm.experimental.constrained.fsub.f32(float, float, metadata, metadata)
