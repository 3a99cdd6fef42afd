func.func @f(%arg0: f16) -> f8E5M2 {
  %0 = arith.constant 0x70000000 : f32
  %1 = arith.scaling_truncf %arg0, %0 fastmath<ninf> : f16, f32 to f8E5M2
  return %1 : f8E5M2
}
