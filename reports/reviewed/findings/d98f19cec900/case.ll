define double @f(float %x) {
  %v0 = fpext float %x to double
  %v1 = call double @llvm.fabs.f64(double %v0)
  ret double %v1
}

declare double @llvm.fabs.f64(double)
