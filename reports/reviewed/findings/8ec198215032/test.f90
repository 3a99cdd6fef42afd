! RUN: %flang -O0 %s -o %t && %t

! This fails until the fault is fixed.

module m
  implicit none
contains
  pure function op(a, b) result(r)
    character(2), value :: a, b
    character(2) :: r
    b = a(:1) // b(2:)
    r = b
  end function
end module
program p
  use m
  implicit none
  character(2) :: x(3) = ['ab', 'cd', 'ef']
  character(2) :: y
  y = reduce(x, op)
  print *, 'result:', y
  if (y /= 'af') error stop 'wrong result'
  print *, 'ARRAY:', x
  if (any(x /= ['ab', 'cd', 'ef'])) error stop 'ARRAY was changed'
end program
