define i32 @f(i32 %x) {
  %v0 = call i32 @llvm.cttz.i32(i32 %x, i1 false)
  ret i32 %v0
}

declare i32 @llvm.cttz.i32(i32, i1)
