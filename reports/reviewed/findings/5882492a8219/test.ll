; RUN: opt -mtriple=aarch64-linux-gnu -slp-threshold=-10 -passes=slp-vectorizer %s -S

; This fails until the fault is fixed.

define i64 @f(i32 %x, i32 %y, ptr %z) {
  %v0 = zext i32 %x to i64
  %v1 = udiv i64 %v0, %v0
  %v2 = zext i32 %y to i64
  %v3 = udiv i64 %v2, %v2
  store i64 %v1, ptr %z, align 8
  %v4 = getelementptr i64, ptr %z, i64 1
  store i64 %v3, ptr %v4, align 8
  ret i64 %v1
}
