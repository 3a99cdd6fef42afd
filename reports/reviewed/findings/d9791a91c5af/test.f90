! RUN: %flang -O0 %s -o %t && %t

! This fails until the fault is fixed.

module m
  implicit none
contains
  pure function op(a, b) result(r)
    complex(10), intent(in) :: a, b
    complex(10) :: r
    r = a + b
  end function
end module
program p
  use m
  implicit none
  complex(10) :: x(3) = [(1.0_10, 2.0_10), (2.0_10, 3.0_10), (3.0_10, 1.0_10)]
  complex(10) :: y
  y = reduce(x, op)
  print *, 'result:', y
  if (y /= (6.0_10, 6.0_10)) error stop 'wrong result'
end program
