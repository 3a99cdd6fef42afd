! arithfuzz program 8a7f05da8bda7176
! arithfuzz call: type=plain array=extended mask=strided inspect=yes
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
  logical :: keep(6)
  type(t) :: y
  store%t = [t(1), t(2), t(3)]
  x = store
  keep(::2) = [.true., .false., .true.]
  y = reduce(x, op, mask=keep(::2))
  print *, 'result:', y%i
  if (differ(y, t(4))) error stop 'wrong result'
  print *, 'ARRAY:', x%i
  if (any(differ(x, [t(1), t(2), t(3)]))) error stop 'ARRAY was changed'
  if (any(keep(::2) .neqv. [.true., .false., .true.])) error stop 'MASK was changed'
end program
