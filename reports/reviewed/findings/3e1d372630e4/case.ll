define i1 @f(i1 %x, i1 %y, i1 %z) {
  %v0 = sdiv i1 %x, true
  %v1 = sdiv i1 %y, true
  %v2 = sdiv i1 %z, true
  %v3 = call i1 @llvm.smax.i1(i1 %v0, i1 %v1)
  %v4 = call i1 @llvm.smax.i1(i1 %v3, i1 %v2)
  %v5 = call i1 @llvm.smax.i1(i1 %v4, i1 true)
  ret i1 %v5
}

declare i1 @llvm.smax.i1(i1, i1)
