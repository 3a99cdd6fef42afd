define i1 @f(i12 %x) {
  %v0 = sub nsw i12 %x, -2047
  %v1 = icmp slt i12 %v0, 2047
  call void @llvm.assume(i1 %v1)
  %v2 = icmp samesign slt i12 %v0, 2047
  ret i1 %v2
}

declare void @llvm.assume(i1)
