! RUN: %flang -O2 %s -o %t && %t

! This fails until the fault is fixed.

module m
  implicit none
  type t
    integer :: i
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
  type, extends(t) :: longer
    integer :: more(100) = 0
  end type
  type(longer) :: store(3)
  class(t), allocatable :: x(:)
  type(t), allocatable :: y
  store%t = [t(1), t(2), t(3)]
  x = store
  y = reduce(x, op)
  print *, 'result:', y%i
  if (differ(y, t(6))) error stop 'wrong result'
end program
