define i32 @f(<2 x i32> %x) {
  %v0 = extractelement <2 x i32> %x, i32 -2
  %v1 = extractelement <2 x i32> %x, i64 0
  %v2 = shl i32 %v0, %v1
  ret i32 %v2
}
