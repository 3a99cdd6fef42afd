define <2 x i1> @f(float %x, float %y, float %z, float %w, <2 x i1> %a4) {
  %v0 = fsub ninf float %x, %y
  %v1 = fcmp ugt float %v0, %y
  %v2 = fcmp ugt float %z, %w
  %v3 = insertelement <2 x i1> %a4, i1 %v1, i64 0
  %v4 = insertelement <2 x i1> %v3, i1 %v2, i64 1
  ret <2 x i1> %v4
}
