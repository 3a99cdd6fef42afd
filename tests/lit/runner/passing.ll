; Values reach the code and come back, in registers and through wrappers, on every target.
; RUN: arithfuzz check --domain strictfp %s -- llc-22 -mtriple=x86_64-linux-gnu -O0
; RUN: arithfuzz check --domain strictfp %s -- llc-22 -mtriple=aarch64-linux-gnu -O2
; RUN: arithfuzz check --domain strictfp %s -- llc-22 -mtriple=riscv64-linux-gnu -mattr=+m,+v,+zfh

define i32 @extended(i8 signext %a, i16 zeroext %b, i1 %c) {
  %x = sext i8 %a to i32
  %y = zext i16 %b to i32
  %r = select i1 %c, i32 %x, i32 %y
  ret i32 %r
}

define i7 @on_the_stack(i7 %a, i7 %b, i7 %c, i7 %d, i7 %e, i7 %f, i7 %g, i7 %h, i7 %i) {
  %r = lshr i7 %i, 1
  ret i7 %r
}

define <2 x float> @short_vector(<2 x float> %a, half %unused, <2 x float> %b) {
  %r = shufflevector <2 x float> %a, <2 x float> %b, <2 x i32> <i32 3, i32 0>
  ret <2 x float> %r
}

define <3 x i1> @odd_lanes(<3 x i32> %a, <3 x i32> %b) {
  %r = icmp slt <3 x i32> %a, %b
  ret <3 x i1> %r
}

define <8 x i32> @split(<8 x i32> %a, <8 x i32> %b) {
  %r = sub <8 x i32> %a, %b
  ret <8 x i32> %r
}

define hidden fp128 @"soft\20float"(fp128 %a, fp128 %b) strictfp {
  %r = call fp128 @llvm.experimental.constrained.fdiv.f128(fp128 %a, fp128 %b, metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
  ret fp128 %r
}

declare fp128 @llvm.experimental.constrained.fdiv.f128(fp128, fp128, metadata, metadata)
