func.func @f(%arg0: index) -> vector<1xi1> {
  %0 = vector.create_mask %arg0 : vector<2xi1>
  %1 = vector.extract_strided_slice %0 {offsets = [1], sizes = [1], strides = [1]} : vector<2xi1> to vector<1xi1>
  return %1 : vector<1xi1>
}
