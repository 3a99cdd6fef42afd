func.func @f(%arg0: i8) -> i1 {
  %0 = arith.sitofp %arg0 : i8 to f32
  %1 = arith.truncf %0 : f32 to f16
  %2 = arith.constant 0.0 : f16
  %3 = arith.cmpf true, %1, %2 : f16
  return %3 : i1
}
