define { half, half } @f(half %x) {
  %v0 = call { half, half } @llvm.modf.f16(half %x)
  ret { half, half } %v0
}

declare { half, half } @llvm.modf.f16(half)
