define i32 @f(ptr %x) {
  %v0 = load <vscale x 16 x i1>, ptr %x
  %v1 = zext <vscale x 16 x i1> %v0 to <vscale x 16 x i32>
  %v2 = extractelement <vscale x 16 x i32> %v1, i32 0
  ret i32 %v2
}
