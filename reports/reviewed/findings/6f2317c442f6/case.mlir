func.func @f(%arg0: f32, %arg1: f32) -> f64 {
  %0 = arith.scaling_extf %arg0, %arg1 : f32, f32 to f64
  return %0 : f64
}
