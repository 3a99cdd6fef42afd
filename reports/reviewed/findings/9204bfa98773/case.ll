define i32 @f(ptr %x) {
  %v0 = load <2 x i32>, ptr %x, align 4
  %v1 = extractelement <2 x i32> %v0, i1 true
  ret i32 %v1
}
