; RUN: opt -mtriple=x86_64-linux-gnu -mcpu=x86-64-v3 -passes=vector-combine %s -S

; This fails until the fault is fixed.

define i64 @f(ptr %x, i32 %y, <2 x i32> %z) {
  %v0 = getelementptr <4 x i64>, ptr %x, i32 %y
  %v1 = load <2 x i64>, ptr %v0, align 8
  %v2 = zext <2 x i32> %z to <2 x i64>
  %v3 = lshr <2 x i64> %v2, zeroinitializer
  %v4 = extractelement <2 x i64> %v3, i64 0
  %v5 = extractelement <2 x i64> %v1, i64 0
  %v6 = sub i64 %v4, %v5
  ret i64 %v6
}
