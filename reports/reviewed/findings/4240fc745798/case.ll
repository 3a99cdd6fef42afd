define i64 @f(i64 %x, i64 %y) {
  %v0 = call i64 @llvm.udiv.fix.sat.i64(i64 %x, i64 %y, i32 64)
  ret i64 %v0
}

declare i64 @llvm.udiv.fix.sat.i64(i64, i64, i32)
