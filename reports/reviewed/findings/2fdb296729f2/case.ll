define i64 @f(half %x) strictfp {
  %v0 = call i64 @llvm.experimental.constrained.llround.i64.f16(half %x, metadata !"fpexcept.ignore") strictfp
  %v1 = and i64 1, %v0
  ret i64 %v1
}

declare i64 @llvm.experimental.constrained.llround.i64.f16(half, metadata)
