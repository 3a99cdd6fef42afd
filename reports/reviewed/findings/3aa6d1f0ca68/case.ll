define <vscale x 16 x i1> @f(<vscale x 2 x i1> %x, <vscale x 2 x i1> %y) {
  %v0 = sext <vscale x 2 x i1> %y to <vscale x 2 x i64>
  %v1 = call <vscale x 2 x i1> @llvm.aarch64.sve.cmpne.nxv2i64(<vscale x 2 x i1> %x, <vscale x 2 x i64> %v0, <vscale x 2 x i64> zeroinitializer)
  %v2 = call <vscale x 16 x i1> @llvm.aarch64.sve.convert.to.svbool.nxv2i1(<vscale x 2 x i1> %v1)
  ret <vscale x 16 x i1> %v2
}

declare <vscale x 2 x i1> @llvm.aarch64.sve.cmpne.nxv2i64(<vscale x 2 x i1>, <vscale x 2 x i64>, <vscale x 2 x i64>)
declare <vscale x 16 x i1> @llvm.aarch64.sve.convert.to.svbool.nxv2i1(<vscale x 2 x i1>)
