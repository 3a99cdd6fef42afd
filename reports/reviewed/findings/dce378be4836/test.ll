; RUN: llc -mtriple=aarch64-linux-gnu -O2 -filetype=obj -relocation-model=pic %s -o /dev/null

; This fails until the fault is fixed.

define <2 x half> @f(<2 x half> %x, <2 x half> %y) strictfp {
  %v0 = call <2 x i1> @llvm.experimental.constrained.fcmps.v2f16(<2 x half> %x, <2 x half> %x, metadata !"oeq", metadata !"fpexcept.strict") strictfp
  %v1 = select <2 x i1> %v0, <2 x half> %x, <2 x half> %y
  ret <2 x half> %v1
}

declare <2 x i1> @llvm.experimental.constrained.fcmps.v2f16(<2 x half>, <2 x half>, metadata, metadata)
