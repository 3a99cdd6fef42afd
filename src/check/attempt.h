// The parts that a Driver.attempt is made of.
#pragma once

#include "check/step.h"

typedef struct {
  Source source; // what the tool is given
  Span *spans;   // each case's place in it
} Rendered;

// The batch as one module: the user's own text with the other functions cut out, or else a print.
Rendered attempt_render(Session *session, const Step *step, const Batch *batch);
// The step's command with `more` arguments, on `input`; through the C API where the settings say
// so.
Reply attempt_run(Session *session, const Step *step, const char *const *more, Str input);
// ATTEMPT_DONE for exit 0; else a failure, a crash (signals, sanitizer reports, failed assertions,
// "LLVM ERROR") or a hang, with its cause.
Attempt attempt_of(Session *session, const Step *step, const Reply *reply);
// The tool's first error, without its place.
const char *attempt_first_message(Arena *arena, const char *output);
// Whether a message is among Driver.declines.
bool attempt_declines(const Step *step, const char *message);
// Whether faults that have nothing in common may share this Attempt.cause.
bool attempt_cause_is_vague(const char *cause);
// Fills Attempt.notes from the "<stdin>:LINE:COL: error: .." lines of the output, and from a stack
// dump's "on function '@name'".
void attempt_locate(Session *session, const Batch *batch, const Rendered *rendered,
                    Attempt *attempt);
// Gives each case the verdict that follows from the tool's having accepted it.
void attempt_accept(Session *session, const Step *step, Case *subject);
// The same for its having rejected it, with this message.
void attempt_reject(Session *session, const Step *step, Case *subject, const char *message);
// Reads the output of a transformation, and judges each function against its case. Output that the
// own verifier cannot vouch for goes to Step.verifier.
Attempt attempt_judge(Session *session, const Step *step, const Batch *batch, Str output);
// Judges a case by its function in output that the reference's verifier takes. `after` may be NULL;
// `doubtful` says that the own verifier may reject it.
void attempt_judge_case(Session *session, const Step *step, const Batch *batch, Case *subject,
                        const Function *after, bool doubtful);
// Judges one pair, with the second opinion on any witness.
void attempt_judge_pair(Session *session, const Batch *batch, Case *subject, const Function *after);
// Computes the function on a divergence's witness again with GMP and MPFR. If that differs from
// what the own numbers gave, the blame is ours.
void attempt_confirm(Session *session, const Function *function, Result *result);
// A function that stands for text which we cannot read.
Function *attempt_stand_in(Arena *arena, const Dialect *dialect, const char *reason);
// All of the above, for a tool that reads a module on its standard input and writes one.
Attempt attempt_filter(Session *session, const Step *step, const Batch *batch,
                       const char *const *more);

// Gives every case of the batch its result, whatever the tool does. `patience` bounds the failures
// that are tracked down by bisection; the cases left over are unsupported.
void batch_check(Session *session, const Step *step, const Batch *batch, size_t patience);
// The same for cases that are all valid or all invalid, but it stops at the first that makes the
// tool fail, or before one of another Domain.module_kind. Returns how many cases it has settled.
size_t batch_check_until_failure(Session *session, const Step *step, const Batch *batch);
// Whether the case has no verdict because the patience ran out.
bool batch_gave_up(const Case *subject);
// Has the last word on a result: what the tool lacks is unsupported, and the domain reviews the
// rest.
void batch_review(Arena *arena, const Step *step, Case *subject);
