! RUN: %flang -O0 %s -c -o %t

! This fails until the fault is fixed.

module m
  implicit none
contains
  pure function op(a, b) result(r)
    integer, intent(in) :: a, b
    integer :: r
    r = a + b
  end function
end module
program p
  use m
  implicit none
  integer :: x(3, 0) = reshape([integer ::], [3, 0])
  integer :: y(0)
  y = reduce(x, op, dim=1, mask=.false.)
  print *, 'result:', y
  if (any(y /= [integer ::])) error stop 'wrong result'
end program
