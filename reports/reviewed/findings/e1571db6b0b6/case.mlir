func.func @f(%arg0: vector<3x3xf32>) -> vector<1x3xf32> {
  %0 = arith.constant dense<0.0> : vector<2x2xf32>
  %1 = vector.insert_strided_slice %0, %arg0 {offsets = [0, 0], strides = [1, 1]} : vector<2x2xf32> into vector<3x3xf32>
  %2 = vector.extract_strided_slice %1 {offsets = [0], sizes = [1], strides = [1]} : vector<3x3xf32> to vector<1x3xf32>
  return %2 : vector<1x3xf32>
}
