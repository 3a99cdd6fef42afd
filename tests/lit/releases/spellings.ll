; What LLVM's reader takes and its printer spells another way. Each function must be evaluated.
; RUN: arithfuzz check %s -- opt-22 -passes='instcombine<no-verify-fixpoint>' | FileCheck %s
; CHECK: 6 agree, 0 diverge, 0 disputed, 0 unsupported

@table = constant [2 x i8]
  [i8 1, i8 2],
  align 2 @next = global i8 0 /* a } in a comment */ define i8 @same_line(i8 %x) {
  %r = add i8 %x, /* nothing */ 0
  ret i8 %r
}

declare i16 @llvm.cttz.i16(i16)
define i1 @one_operand(i16 %x) {
  %zeros = call i16 @llvm.cttz.i16(i16 %x)
  %all = icmp eq i16 %zeros, 16
  ret i1 %all
}

declare i8 @llvm.experimental.vector.reduce.add.v2i8(<2 x i8>)
define i8 @old_name(<2 x i8> %x) {
  %r = call i8 @llvm.experimental.vector.reduce.add.v2i8(<2 x i8> %x)
  ret i8 %r
}

define i8 @"größe"(i8 %"ä") {
  %r = mul i8 %"\C3\A4", 2
  ret i8 %r
}

define i8 @"\41\\b"(i8 %x) {
  %r = mul i8 %x, 4
  ret i8 %r
}

define i32 @power_of_two() vscale_range(1,16) {
  %n = call i32 @llvm.vscale.i32()
  %r = urem i32 64, %n
  ret i32 %r
}
