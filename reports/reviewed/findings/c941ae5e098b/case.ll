define i1 @f(half %x) {
  %v0 = bitcast half %x to bfloat
  %v1 = call i1 @llvm.is.fpclass.bf16(bfloat %v0, i32 96)
  ret i1 %v1
}

declare i1 @llvm.is.fpclass.bf16(bfloat, i32)
