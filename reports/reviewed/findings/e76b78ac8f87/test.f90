! RUN: %flang -O0 %s -o %t && %t

! This fails until the fault is fixed.

module m
  implicit none
contains
  pure function op(a, b) result(r)
    integer, value :: a, b
    integer :: r
    r = a + b
  end function
  function pick() result(f)
    procedure(op), pointer :: f
    f => op
  end function
end module
program p
  use m
  implicit none
  integer :: x(3) = [1, 2, 3]
  integer :: y
  y = reduce(x, pick())
  print *, 'result:', y
  if (y /= 6) error stop 'wrong result'
end program
