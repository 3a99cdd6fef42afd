; The reducer takes away the loop, the branch, the call, the store, the declaration and the metadata.
; RUN: exits 1 arithfuzz reduce %s --as opt -- %S/Inputs/planted-opt -passes=instnamer > %t.ll
; RUN: FileCheck %s --implicit-check-not=declare --implicit-check-not=! < %t.ll
; CHECK:      define {{.*}} {
; CHECK-NEXT: urem {{.*}}
; CHECK-NEXT: ret {{.*}}

; The witness's path shows each value, before and after.
; RUN: exits 1 arithfuzz check %s --trace --as opt -- %S/Inputs/planted-opt -passes=instnamer | FileCheck %s --check-prefix=PATH
; PATH:     before
; PATH:     %rest = urem i32 %x, %odd {{ *}}-> {{[0-9]+$}}
; PATH:     after
; PATH:     %rest = srem i32 %x, %odd {{ *}}-> {{-?[0-9]+$}}

; RUN: arithfuzz eval %s --trace 0 17 2 | FileCheck %s --check-prefix=EVAL
; EVAL:      %odd = or i32 %i, 5 {{ *}}-> 5
; EVAL-NEXT: %rest = urem i32 %x, %odd {{ *}}-> 2
; EVAL:      use(2) use(2) 4

declare void @use(i32)
declare void @unused()

define i32 @sum(ptr %p, i32 %x, i32 %n) {
entry:
  %none = icmp eq i32 %n, 0
  br i1 %none, label %out, label %loop, !prof !0

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %total = phi i32 [ 0, %entry ], [ %more, %loop ]
  %odd = or i32 %i, 5
  %rest = urem i32 %x, %odd
  call void @use(i32 %rest)
  %more = add i32 %total, %rest
  store i32 %more, ptr %p
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %n
  br i1 %again, label %loop, label %out

out:
  %r = phi i32 [ 0, %entry ], [ %more, %loop ]
  ret i32 %r
}

!0 = !{!"branch_weights", i32 1, i32 9}
