; RUN: opt -mtriple=x86_64-linux-gnu -mcpu=x86-64-v3 -passes=vector-combine %s -S

; This fails until the fault is fixed.

define <2 x i64> @f() {
  %v0 = trunc <2 x i32> splat (i32 1) to <2 x i8>
  call void @use.v1i4(<2 x i8> %v0)
  %v1 = zext <2 x i32> undef to <2 x i64>
  %v2 = lshr <2 x i64> %v1, splat (i64 1)
  ret <2 x i64> %v2
}

declare void @use.v1i4(<2 x i8>)
