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
module tests
contains
  subroutine test(f)
    use m
    implicit none
    integer :: x(3) = [1, 2, 3]
    procedure(op), pointer :: f
    integer :: y
    y = reduce(x, f)
    print *, 'result:', y
    if (y /= 6) error stop 'wrong result'
  end subroutine
end module
program p
  use m
  use tests
  procedure(op), pointer :: g
  g => op
  call test(f=g)
end program
