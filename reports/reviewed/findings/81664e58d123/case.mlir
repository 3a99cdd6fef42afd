func.func @f(%arg0: vector<2xf32>, %arg1: f32) -> vector<2xf64> {
  %0 = "arith.scaling_extf"(%arg0, %arg1) : (vector<2xf32>, f32) -> vector<2xf64>
  return %0 : vector<2xf64>
}
