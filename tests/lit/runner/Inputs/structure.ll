define double @parts(double %x, double %y) {
  %both = call { double, i32 } @llvm.frexp.f64.i32(double %x)
  %fraction = extractvalue { double, i32 } %both, 0
  %sum = fadd double %fraction, %y
  ret double %sum
}
