! RUN: %flang -O0 %s -o %t && %t

! This fails until the fault is fixed.

module m
  implicit none
  type t
    integer, allocatable :: i
  end type
contains
  pure function op(a, b) result(r)
    type(t), intent(in) :: a, b
    type(t) :: r
    r = t(a%i + b%i)
  end function
  elemental logical function differ(a, b)
    type(t), intent(in) :: a, b
    differ = a%i /= b%i
  end function
end module
subroutine check()
  use m
  implicit none
  type(t) :: x(1)
  type(t) :: y
  x = [t(1)]
  y = reduce(x, op)
  if (differ(y, t(1))) error stop 'wrong result'
end subroutine
program p
  call check()
end program
