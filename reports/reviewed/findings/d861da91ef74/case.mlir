func.func @f(%arg0: i8) -> f4E2M1FN {
  %0 = arith.uitofp %arg0 : i8 to f32
  %1 = arith.truncf %0 : f32 to f4E2M1FN
  return %1 : f4E2M1FN
}
