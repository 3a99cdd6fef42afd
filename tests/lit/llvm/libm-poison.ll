; A call that is guarded by a test of its argument branches on poison, as the library would.
; RUN: rm -rf %t && split-file %s %t && cd %t && chmod +x opt
; RUN: arithfuzz check call.ll --json -- ./opt -passes=dce | jq -e '.verdict == "disputed"'

; The intrinsic takes poison like any other op, so there the same branch is a bug.
; RUN: sed -i 's/@sqrtf/@llvm.sqrt.f32/' call.ll guarded.ll
; RUN: exits 1 arithfuzz check call.ll -- ./opt -passes=dce | grep 'diverge: more-undefined'

;--- opt
#!/bin/sh
case $* in *dce*) exec cat guarded.ll ;; esac
exec opt-22 "$@"

;--- call.ll
declare float @sqrtf(float)
define i1 @f(float %x) {
  %r = call float @sqrtf(float %x)
  ret i1 true
}

;--- guarded.ll
declare float @sqrtf(float)
define i1 @f(float %x) {
  %negative = fcmp olt float %x, 0.0
  br i1 %negative, label %call, label %done
call:
  %r = call float @sqrtf(float %x)
  br label %done
done:
  ret i1 true
}
