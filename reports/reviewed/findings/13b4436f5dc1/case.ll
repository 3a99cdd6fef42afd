define i32 @f(<3 x i32> %x) {
  %v0 = shufflevector <3 x i32> %x, <3 x i32> poison, <3 x i32> <i32 1, i32 2, i32 poison>
  %v1 = mul <3 x i32> %v0, %x
  %v2 = shufflevector <3 x i32> %v1, <3 x i32> poison, <3 x i32> <i32 1, i32 poison, i32 poison>
  %v3 = mul <3 x i32> %v1, %v2
  %v4 = extractelement <3 x i32> %v3, i64 0
  ret i32 %v4
}
