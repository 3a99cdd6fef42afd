func.func @f(%arg0: index, %arg1: vector<1xindex>) -> vector<1xindex> {
  %0 = vector.insert %arg0, %arg1 [0] : index into vector<1xindex>
  return %0 : vector<1xindex>
}
