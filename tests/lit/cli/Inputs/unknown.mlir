func.func @odd(%a: f32) -> f32 {
  %0, %cosine = math.sincos %a : f32
  %1 = arith.negf %0 : f32
  %2 = arith.negf %1 : f32
  return %2 : f32
}
func.func @plain(%a: i8) -> i8 {
  %zero = arith.constant 0 : i8
  %0 = arith.ori %a, %zero : i8
  return %0 : i8
}
