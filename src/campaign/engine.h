// Fuzzing engines at work on the fuzz targets: their processes, and the inputs that they leave.
// All of it is kept in FOLDER/engine/DOMAIN.
#pragma once

#include "campaign/campaign.h"

// "libfuzzer" or "afl". The target of a domain, or NULL if it is not built.
const char *engine_target(Arena *arena, const char *engine, const Domain *domain);
// The goal of make that builds them.
const char *engine_goal(const char *engine);

typedef struct Engines Engines;

// Starts nothing yet. They live in the session's arena, and their errors break the session.
Engines *engines_open(Session *session, const Campaign *campaign, const DomainPlan *plans);
// Starts the engines that have ended or whose turn has come, with the folder's findings as known.
void engines_tend(Engines *engines);
// Lets them save their state, and ends them.
void engines_stop(Engines *engines);
void engines_close(Engines *engines);

// What the targets have done for a step since the last call. Returns the CPU time.
double engines_take_counts(Engines *engines, const Step *step, JobResult *job_result);
// The job for an input on which a target failed, and the file that it is kept in; else NULL.
// Job.step is NULL if the tools here cannot run it.
const char *engines_take_input(Engines *engines, Job *job);
