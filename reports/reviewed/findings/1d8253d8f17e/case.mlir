func.func @f(%arg0: vector<2xf32>, %arg1: f32, %arg2: vector<3xf32>) -> vector<3xf32> {
  %0 = vector.reduction <maxnumf>, %arg0 fastmath<afn, reassoc> : vector<2xf32> into f32
  %1 = arith.constant 0.0 : f32
  %2 = vector.from_elements %1, %arg1, %0 : vector<3xf32>
  %3 = vector.shuffle %2, %arg2 [-1] : vector<3xf32>, vector<3xf32>
  %4 = arith.constant dense<0.0> : vector<1xf32>
  %5 = vector.shuffle %3, %4 [0, 0, 0] : vector<1xf32>, vector<1xf32>
  return %5 : vector<3xf32>
}
