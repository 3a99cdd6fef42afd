define double @f(double %x) {
  %v0 = call double @llvm.ldexp.f64.i8(double %x, i8 -1)
  ret double %v0
}

declare double @llvm.ldexp.f64.i8(double, i8)
