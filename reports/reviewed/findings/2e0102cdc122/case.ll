define i1 @f(ptr %x) {
  %v0 = load <vscale x 16 x i1>, ptr %x
  %v1 = extractelement <vscale x 16 x i1> %v0, i32 1
  ret i1 %v1
}
