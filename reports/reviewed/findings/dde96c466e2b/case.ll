define i256 @f(i256 %x, i256 %y) {
  %v0 = shl i256 %x, %y
  ret i256 %v0
}
