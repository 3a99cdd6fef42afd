// `check --known` and `check --out`: the divergences of a user's files, as findings.
#pragma once

#include "cli/output.h"
#include "findings/folder.h"

typedef struct {
  FindingsFolder folder; // without --out, it holds only the list and is never written
  Ledger ledger;
} Filing;

// NULL, having said why, if the folder or the list cannot be read.
Filing *filing_open(Cli *cli);
// Tells a step what its findings may be variants of.
void filing_prepare(Filing *filing, Step *step);
// The record that a divergence belongs to; NULL if it has no finding.
const Record *filing_add(Filing *filing, const Judged *judged);
// Writes the folder, and says what it gained.
ExitCode filing_close(Cli *cli, Filing *filing, ExitCode code);
