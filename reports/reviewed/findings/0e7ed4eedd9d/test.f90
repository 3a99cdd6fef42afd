! RUN: %flang -O0 %s -o %t && %t

! This fails until the fault is fixed.

module m
  implicit none
contains
  pure function op(a, b) result(r)
    logical, intent(in) :: a, b
    logical :: r
    r = a .or. b
  end function
end module
program p
  use m
  implicit none
  logical :: x(3) = [.false., .true., .false.]
  logical :: y
  y = reduce(x, op)
  print *, 'result:', y
  if (y .neqv. .true.) error stop 'wrong result'
end program
