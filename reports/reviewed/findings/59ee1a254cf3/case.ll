define half @f(i32 %x) {
  %v0 = uitofp i32 %x to half
  %v1 = fmul half %v0, 0.0
  %v2 = call half @llvm.fabs.f16(half %v1)
  ret half %v2
}

declare half @llvm.fabs.f16(half)
