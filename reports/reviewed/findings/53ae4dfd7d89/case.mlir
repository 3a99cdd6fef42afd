func.func @f(%arg0: tensor<?xf32>) -> tensor<?xf32> {
  %0 = math.sinh %arg0 : tensor<?xf32>
  return %0 : tensor<?xf32>
}
