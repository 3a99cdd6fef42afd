define double @f(double %x, double %y, i32 %z) strictfp {
  %v0 = call double @llvm.experimental.constrained.fma.f64(double %x, double %x, double %y, metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
  %v1 = fneg double %v0
  %v2 = call double @llvm.experimental.constrained.powi.f64(double %v1, i32 %z, metadata !"round.dynamic", metadata !"fpexcept.ignore") strictfp
  ret double %v2
}

declare double @llvm.experimental.constrained.fma.f64(double, double, double, metadata, metadata)
declare double @llvm.experimental.constrained.powi.f64(double, i32, metadata, metadata)
