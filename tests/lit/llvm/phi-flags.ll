; A phi that becomes a select brings its flags along, which grants no new freedom.
; RUN: arithfuzz check --json %s -- opt-22 -passes=simplifycfg | jq -e '.verdict == "agree" and .evidence != "unchanged"'

define float @f(float %x, float %y, i1 %c) {
entry:
  br i1 %c, label %then, label %join
then:
  %d = fsub float %x, %y
  br label %join
join:
  %r = phi reassoc float [ %d, %then ], [ %y, %entry ]
  ret float %r
}
