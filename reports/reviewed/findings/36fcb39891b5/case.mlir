func.func @f(%arg0: i8) -> f32 {
  %0 = arith.sitofp %arg0 : i8 to f32
  return %0 : f32
}
