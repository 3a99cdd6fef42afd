define nofpclass(630) float @f() {
  ret float 0.0
}
