// arithfuzz reduce: the smallest case with the same divergence.
#include "cli/input.h"
#include "cli/judge.h"

static ExitCode print_reduced(Cli *cli, const Judged *judged) {
  const Finding *finding = judged->checked.finding;
  // The reduced case has a witness of its own.
  Judged small = *judged;
  Result *result = &small.checked.result;
  result->witness = finding->witness;
  result->expected = finding->expected;
  result->observed = finding->observed;
  result->reason = finding->reason;
  output_explain(cli, stderr, &small);
  if (judged->checked.unreduced)
    cli_warn("the case is not reduced: %s", judged->checked.unreduced);
  if (judged->step && !str_equal(str_of(finding->pass), str_of(judged->step->pass)))
    cli_warn("the case is reduced for '%s', which shows the fault alone", finding->pass);
  return exit_worst(output_module(cli, str_of(finding->reduced)),
                    result->verdict == VERDICT_DIVERGE ? EXIT_DIVERGED : EXIT_CLEAN);
}

ExitCode command_reduce(Cli *cli) {
  const char *path = cli->options->operands.items[0];
  Judge judge = {.cli = cli, .reduce = true};
  Piece whole;
  if (!judge_open(&judge, path, &whole))
    return EXIT_USAGE;
  Judgement judgement = judge_piece(&judge, cli->session, &whole);
  if (output_broken(cli))
    return EXIT_USAGE;
  judge_tell(&judgement, &(Map){.arena = cli->arena});
  ExitCode code = judgement.failed ? EXIT_USAGE : EXIT_CLEAN;
  const Judged *chosen = NULL;
  size_t selected = 0;
  size_t diverging = 0;
  for (const Judged *judged = judgement.items; judged != judgement.items + judgement.count;
       judged++) {
    if (!input_selects(cli, judged->checked.function))
      continue;
    selected++;
    Verdict verdict = judged->checked.result.verdict;
    if (judged->checked.finding) {
      diverging++;
      if (!chosen || (verdict == VERDICT_DIVERGE && chosen->checked.result.verdict != verdict))
        chosen = judged;
    } else if (verdict != VERDICT_AGREE) {
      output_explain(cli, stderr, judged);
      code = exit_worst(code, verdict == VERDICT_DIVERGE ? EXIT_DIVERGED : EXIT_UNCHECKED);
    }
  }
  if (diverging > 1)
    cli_warn("%zu functions diverge; --function picks another", diverging);
  if (chosen)
    return exit_worst(code, print_reduced(cli, chosen));
  if (judgement.failed)
    return code;
  if (!selected && cli->options->function)
    return cli_fail("%s has no function '%s'", path, cli->options->function);
  cli_warn("%s has no divergence to reduce", path);
  return code;
}
