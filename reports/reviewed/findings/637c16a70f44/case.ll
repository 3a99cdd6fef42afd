define <2 x i64> @f(i8 %x, i1 %y, i8 %z, i1 %w, <2 x i32> %a4) {
  %v0 = sext i8 %x to i32
  %v1 = select i1 %y, i32 0, i32 %v0
  %v2 = sext i8 %z to i32
  %v3 = select i1 %w, i32 0, i32 %v2
  %v4 = insertelement <2 x i32> %a4, i32 %v1, i64 1
  %v5 = insertelement <2 x i32> %v4, i32 %v3, i64 0
  %v6 = zext nneg <2 x i32> %v5 to <2 x i64>
  %v7 = and <2 x i64> %v6, zeroinitializer
  ret <2 x i64> %v7
}
