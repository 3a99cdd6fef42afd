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
program p
  use m
  implicit none
  type(t) :: x(3, 2)
  x(3:1:-1, :) = reshape([t(1), t(2), t(3), t(1), t(2), t(3)], [3, 2])
end program
