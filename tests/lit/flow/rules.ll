; Each function is named for the verdict on its two versions.
; RUN: split-file %s %t
; RUN: exits 1 arithfuzz compare --json %t/before.ll %t/after.ll > %t/verdicts
; RUN: jq -se 'length == 23 and all((.function | split(".")[0]) == (.kind // .verdict))' %t/verdicts
; RUN: jq -se 'any(.function == "agree.select" and .evidence == "proved")' %t/verdicts
; RUN: jq -se 'any(.function == "agree.closed_form" and .evidence == "sampled")' %t/verdicts

;--- before.ll
declare void @use(i32)
declare i32 @read()
declare i32 @pure(i32) memory(none)
declare void @stop() noreturn
@table = private constant [3 x i16] [i16 5, i16 7, i16 9]
%pair = type { i8, i32 }

define i32 @agree.select(i1 %c, i32 %a, i32 %b) {
  br i1 %c, label %yes, label %no
yes:
  %sum = add nsw i32 %a, %b
  ret i32 %sum
no:
  ret i32 %b
}
define i32 @more-undefined.hoisted_division(i32 %a, i32 %b) {
  %zero = icmp eq i32 %b, 0
  br i1 %zero, label %out, label %divide
divide:
  %q = udiv i32 %a, %b
  br label %out
out:
  %r = phi i32 [ 0, %0 ], [ %q, %divide ]
  ret i32 %r
}
define i32 @more-undefined.branch_on_poison(i1 %c) {
  ret i32 1
}
define i32 @wrong-value.needle(i32 %x) {
  %y = mul i32 %x, 11
  switch i32 %y, label %other [ i32 305441741, label %hit ]
hit:
  ret i32 1
other:
  ret i32 0
}
define i32 @agree.closed_form(i32 noundef %n) {
  br label %loop
loop:
  %i = phi i32 [ 0, %0 ], [ %next, %loop ]
  %next = add i32 %i, 1
  %done = icmp eq i32 %i, %n
  br i1 %done, label %out, label %loop
out:
  ret i32 %i
}
define i8 @hang.exit_lost(i8 noundef %n) {
  ret i8 %n
}
define i8 @unsupported.endless(i8 %n) {
  br label %loop
loop:
  br label %loop
}
define i32 @agree.assumed(i32 %x) {
  %small = icmp ult i32 %x, 8
  call void @llvm.assume(i1 %small)
  %r = and i32 %x, 7
  ret i32 %r
}
define void @wrong-value.call_dropped(i32 %x) {
  call void @use(i32 %x)
  ret void
}
define void @more-undefined.call_argument(i32 %x) {
  %y = add i32 %x, 1
  call void @use(i32 %y)
  ret void
}
define i32 @wrong-value.replies_differ() {
  %a = call i32 @read()
  %b = call i32 @read()
  %r = sub i32 %a, %b
  ret i32 %r
}
define i32 @agree.pure_call(i32 noundef %x) {
  %a = call i32 @pure(i32 %x)
  %b = call i32 @pure(i32 %x)
  %r = sub i32 %a, %b
  ret i32 %r
}
define i32 @agree.never_returns(i32 %x) {
  call void @stop()
  ret i32 %x
}
define i32 @agree.twice(i32 %x) {
  call void @use(i32 %x)
  %r = add i32 %x, %x
  ret i32 %r
}
define i32 @agree.inlined(i32 %x) {
  %r = call i32 @agree.twice(i32 %x)
  ret i32 %r
}
define i32 @unsupported.recursive(i32 %x) {
  %r = call i32 @unsupported.recursive(i32 %x)
  ret i32 %r
}
define float @agree.library(float %x, float %y) {
  %r = call float @fmodf(float %x, float %y)
  ret float %r
}
define { i8, i1 } @wrong-value.overflow_bit(i8 %x) {
  %r = call { i8, i1 } @llvm.sadd.with.overflow.i8(i8 %x, i8 1)
  ret { i8, i1 } %r
}
define i32 @agree.field(ptr %p) {
  %q = getelementptr %pair, ptr %p, i64 1, i32 1
  %r = load i32, ptr %q
  ret i32 %r
}
define void @wrong-value.store_dropped(ptr %p, i32 %x) {
  store i32 %x, ptr %p
  ret void
}
define i16 @agree.table(i64 %i) {
  %p = getelementptr inbounds [3 x i16], ptr @table, i64 0, i64 %i
  %r = load i16, ptr %p
  ret i16 %r
}
define i8 @more-undefined.range_added(ptr %p) {
  %r = load i8, ptr %p
  ret i8 %r
}
define i32 @agree.copied(ptr %p) {
  %local = alloca [8 x i8], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %local, ptr %p, i64 8, i1 false)
  call void @llvm.memset.p0.i64(ptr %local, i8 1, i64 3, i1 false)
  %r = load i32, ptr %local
  ret i32 %r
}
declare float @fmodf(float, float)

;--- after.ll
declare void @use(i32)
declare i32 @read()
declare void @stop() noreturn

define i32 @agree.select(i1 %c, i32 %a, i32 %b) {
  %sum = add nsw i32 %a, %b
  %r = select i1 %c, i32 %sum, i32 %b
  ret i32 %r
}
define i32 @more-undefined.hoisted_division(i32 %a, i32 %b) {
  %zero = icmp eq i32 %b, 0
  %q = udiv i32 %a, %b
  %r = select i1 %zero, i32 0, i32 %q
  ret i32 %r
}
define i32 @more-undefined.branch_on_poison(i1 %c) {
  br i1 %c, label %out, label %out
out:
  ret i32 1
}
define i32 @wrong-value.needle(i32 %x) {
  ret i32 0
}
define i32 @agree.closed_form(i32 noundef %n) {
  ret i32 %n
}
define i8 @hang.exit_lost(i8 noundef %n) {
  br label %loop
loop:
  %i = phi i8 [ 0, %0 ], [ %next, %loop ]
  %next = add i8 %i, 2
  %done = icmp eq i8 %i, %n
  br i1 %done, label %out, label %loop
out:
  ret i8 %i
}
define i8 @unsupported.endless(i8 %n) {
  ret i8 0
}
define i32 @agree.assumed(i32 %x) {
  ret i32 %x
}
define void @wrong-value.call_dropped(i32 %x) {
  ret void
}
define void @more-undefined.call_argument(i32 %x) {
  %y = add nsw i32 %x, 1
  call void @use(i32 %y)
  ret void
}
define i32 @wrong-value.replies_differ() {
  %a = call i32 @read()
  %b = call i32 @read()
  %r = sub i32 %b, %a
  ret i32 %r
}
define i32 @agree.pure_call(i32 noundef %x) {
  ret i32 0
}
define i32 @agree.never_returns(i32 %x) {
  call void @stop()
  unreachable
}
define i32 @agree.twice(i32 %x) {
  call void @use(i32 %x)
  %r = shl i32 %x, 1
  ret i32 %r
}
define i32 @agree.inlined(i32 %x) {
  call void @use(i32 %x)
  %r = shl i32 %x, 1
  ret i32 %r
}
define i32 @unsupported.recursive(i32 %x) {
  ret i32 0
}
define float @agree.library(float %x, float %y) {
  %r = frem float %x, %y
  ret float %r
}
define { i8, i1 } @wrong-value.overflow_bit(i8 %x) {
  %sum = add i8 %x, 1
  %r = insertvalue { i8, i1 } { i8 poison, i1 false }, i8 %sum, 0
  ret { i8, i1 } %r
}
define i32 @agree.field(ptr %p) {
  %q = getelementptr i8, ptr %p, i64 12
  %r = load i32, ptr %q
  ret i32 %r
}
define void @wrong-value.store_dropped(ptr %p, i32 %x) {
  ret void
}
define i16 @agree.table(i64 %i) {
  %narrow = trunc i64 %i to i16
  %twice = shl i16 %narrow, 1
  %r = add i16 %twice, 5
  ret i16 %r
}
define i8 @more-undefined.range_added(ptr %p) {
  %r = load i8, ptr %p, !range !0
  ret i8 %r
}
define i32 @agree.copied(ptr %p) {
  %old = load i32, ptr %p
  %top = and i32 %old, -16777216
  %r = or i32 %top, 65793
  ret i32 %r
}
!0 = !{i8 0, i8 100}
