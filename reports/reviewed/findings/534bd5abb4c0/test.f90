! RUN: %flang -O0 %s -c -o %t

! This fails until the fault is fixed.

module m
  implicit none
contains
  pure function op(a, b) result(r)
    real(2), intent(in) :: a, b
    real(2) :: r
    r = a + b
  end function
end module
program p
  use m
  implicit none
  real(2) :: x(3) = [1.0_2, 2.0_2, 3.0_2]
  if (reduce(x, op) /= 6.0_2) error stop 'wrong result'
end program
