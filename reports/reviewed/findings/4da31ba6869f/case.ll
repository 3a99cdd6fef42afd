define half @f(half %x) strictfp {
  %v0 = call half @llvm.experimental.constrained.frem.f16(half %x, half %x, metadata !"round.tonearest", metadata !"fpexcept.ignore") strictfp
  ret half %v0
}

declare half @llvm.experimental.constrained.frem.f16(half, half, metadata, metadata)
