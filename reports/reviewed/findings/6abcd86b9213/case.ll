define i32 @f(<6 x i32> %x) {
  %v0 = shufflevector <6 x i32> %x, <6 x i32> poison, <6 x i32> <i32 3, i32 4, i32 5, i32 poison, i32 poison, i32 poison>
  %v1 = call <6 x i32> @llvm.umax.v6i32(<6 x i32> %x, <6 x i32> %v0)
  %v2 = shufflevector <6 x i32> %v1, <6 x i32> poison, <6 x i32> <i32 1, i32 2, i32 poison, i32 poison, i32 poison, i32 poison>
  %v3 = call <6 x i32> @llvm.umax.v6i32(<6 x i32> %v2, <6 x i32> %v1)
  %v4 = shufflevector <6 x i32> %v3, <6 x i32> poison, <6 x i32> <i32 1, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %v5 = or <6 x i32> %v4, %v3
  %v6 = extractelement <6 x i32> %v5, i32 0
  ret i32 %v6
}

declare <6 x i32> @llvm.umax.v6i32(<6 x i32>, <6 x i32>)
