func.func @f(%arg0: vector<2xf32>, %arg1: vector<2xf32>) -> vector<2xf32> {
  %0 = vector.fma %arg0, %arg0, %arg1 : vector<2xf32>
  return %0 : vector<2xf32>
}
