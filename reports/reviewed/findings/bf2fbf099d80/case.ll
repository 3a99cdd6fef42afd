define half @f(half %x, half %y, half %z) {
  %v0 = call half @llvm.fma.f16(half %y, half %x, half %z)
  ret half %v0
}

declare half @llvm.fma.f16(half, half, half)
