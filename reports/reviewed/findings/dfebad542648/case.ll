define i256 @f(i256 %x) {
  %v0 = sdiv exact i256 %x, 2
  ret i256 %v0
}
