define i128 @f(i128 %x, i128 %y) {
  %v0 = add i128 %y, %x
  ret i128 %v0
}
