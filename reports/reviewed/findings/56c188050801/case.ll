define i32 @f(i32 %x, i32 %y) {
  %v0 = mul i32 %x, %y
  %v1 = add i32 %x, 0
  %v2 = add i32 %v1, %v0
  ret i32 %v2
}
