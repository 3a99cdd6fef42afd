define <vscale x 4 x float> @f(<vscale x 4 x float> %x) {
  %v0 = call float @llvm.vector.reduce.fmin.nxv4f32(<vscale x 4 x float> %x)
  %v1 = fneg float %v0
  %v2 = insertelement <vscale x 4 x float> zeroinitializer, float %v1, i32 0
  %v3 = fneg ninf <vscale x 4 x float> %v2
  ret <vscale x 4 x float> %v3
}

declare float @llvm.vector.reduce.fmin.nxv4f32(<vscale x 4 x float>)
