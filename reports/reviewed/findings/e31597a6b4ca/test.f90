! RUN: %flang -O0 -funsigned %s -S -emit-llvm -o - | FileCheck %s
! CHECK-NOT: signext i8 @_FortranAReduceUnsigned1Ref(

! This fails until the fault is fixed.

module m
  implicit none
contains
  pure function op(a, b) result(r)
    unsigned(1), intent(in) :: a, b
    unsigned(1) :: r
    r = a + b
  end function
end module
program p
  use m
  implicit none
  unsigned(1) :: x(3) = [1u_1, 2u_1, 3u_1]
  unsigned(1) :: y
  y = reduce(x, op)
  print *, 'result:', y
  if (y /= 6u_1) error stop 'wrong result'
end program
