! RUN: %flang -O0 %s -o %t && %t

! This fails until the fault is fixed.

module m
  use, intrinsic :: iso_c_binding
  implicit none
  integer, target :: cell(3)
contains
  pure function op(a, b) result(r)
    type(c_ptr), intent(in) :: a, b
    type(c_ptr) :: r
    r = b
  end function
  elemental logical function differ(a, b)
    type(c_ptr), intent(in) :: a, b
    differ = .not. c_associated(a, b)
  end function
end module
program p
  use m
  implicit none
  type(c_ptr) :: x(3)
  type(c_ptr) :: y
  x = [c_loc(cell(1)), c_loc(cell(2)), c_loc(cell(3))]
  y = reduce(x, op)
  if (differ(y, c_loc(cell(3)))) error stop 'wrong result'
end program
