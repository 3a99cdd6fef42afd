define float @f(i32 %x) {
  %v0 = shl i32 %x, 31
  %v1 = sitofp i32 %v0 to half
  %v2 = fpext half %v1 to float
  ret float %v2
}
