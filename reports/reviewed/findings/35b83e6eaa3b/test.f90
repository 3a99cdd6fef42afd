! RUN: %flang -O0 -funsigned %s -o %t && %t

! This fails until the fault is fixed.

module m
  implicit none
contains
  pure function op(a, b) result(r)
    unsigned(4), intent(in) :: a, b
    unsigned(4) :: r
    r = a + b
  end function
end module
program p
  use m
  implicit none
  unsigned(4) :: x(3) = [4294967295u_4, 4294967295u_4, 4294967295u_4]
  unsigned(8) :: y
  y = reduce(x, op)
  print *, 'result:', y
  if (y /= 4294967293u_4) error stop 'wrong result'
end program
