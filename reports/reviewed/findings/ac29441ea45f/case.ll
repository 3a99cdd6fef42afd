define i32 @f(i32 %x, i32 %y) {
  %v0 = shl nsw nuw i32 %x, 1
  %v1 = sdiv i32 %v0, %y
  ret i32 %v1
}
