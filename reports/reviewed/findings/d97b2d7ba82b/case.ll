define <4 x i1> @f(<4 x i64> %x, <4 x i64> %y) {
  %v0 = call { <4 x i64>, <4 x i1> } @llvm.smul.with.overflow.v4i64(<4 x i64> %y, <4 x i64> %x)
  %v1 = extractvalue { <4 x i64>, <4 x i1> } %v0, 1
  ret <4 x i1> %v1
}

declare { <4 x i64>, <4 x i1> } @llvm.smul.with.overflow.v4i64(<4 x i64>, <4 x i64>)
