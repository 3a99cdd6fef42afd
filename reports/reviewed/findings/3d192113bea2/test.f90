! RUN: %flang -O0 %s -o %t && %t

! This fails until the fault is fixed.

module m
  implicit none
contains
  pure function op(a, b) result(r)
    integer, intent(in) :: a, b
    integer, allocatable :: r
    r = a + b
  end function
end module
program p
  use m
  implicit none
  integer :: x(3) = [1, 2, 3]
  integer :: y
  y = reduce(x, op)
  print *, 'result:', y
  if (y /= 6) error stop 'wrong result'
end program
