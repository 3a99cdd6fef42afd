func.func @f(%arg0: f32, %arg1: i1, %arg2: f32) -> f32 {
  %0, %1 = scf.while (%2 = %arg0) : (f32) -> (f32, f32) {
    %3 = scf.if %arg1 -> (f32) {
      scf.yield %2 : f32
    } else {
      scf.yield %arg2 : f32
    }
    scf.condition(%arg1) %2, %3 : f32, f32
  } do {
  ^body(%4: f32, %5: f32):
    %6 = math.erf %5 : f32
    scf.yield %6 : f32
  }
  return %0 : f32
}
