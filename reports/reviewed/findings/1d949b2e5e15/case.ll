define i1 @f(i6 %x, i6 %y) {
  %v0 = call i6 @llvm.fshr.i6(i6 %x, i6 %x, i6 2)
  %v1 = call i6 @llvm.fshr.i6(i6 %y, i6 %y, i6 1)
  %v2 = icmp ne i6 %v0, %v1
  ret i1 %v2
}

declare i6 @llvm.fshr.i6(i6, i6, i6)
