define float @f(i32 %x) {
  %v0 = sitofp i32 %x to float
  %v1 = fdiv float 0.0, %v0
  %v2 = fdiv float %v1, 2.0
  ret float %v2
}
