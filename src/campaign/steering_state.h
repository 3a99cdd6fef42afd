// What the parts of steering share.
#pragma once

#include <pthread.h>

#include "base/map.h"
#include "campaign/aim.h"
#include "campaign/steering.h"

typedef enum { GUIDE_UNSURVEYED, GUIDE_OFF, GUIDE_ON } GuideState;

// Of late: both fade with each job.
typedef struct {
  double cost, kept; // the cost is in ops
} Harvest;

// What is known of one step.
typedef struct {
  const Step *step;
  Pool *pool;
  GuideState state;
  size_t jobs;
  size_t corpus_sent, stored_sent, stored_checked;
  Harvest harvests[2]; // by Case.is_offspring
  int64_t credit;      // in cases: see Attribution.budget
} Guide;

struct Steering {
  SteeringOptions options;
  Coverage *coverage;
  Guide *guides;
  size_t guide_count;
  Pool *pools;
  size_t pool_count;

  pthread_mutex_t mutex; // guards the rest, and what the guides and the pools hold
  Arena arena;
  double batches;
  Map refused; // programs
  bool has_focus;
  Aim aim;
  size_t kept;
};

// One job under coverage.
typedef struct {
  Steering *steering;
  Session *session;
  Guide *guide;
  Job job;
  KeptCase **origins; // for each of Job.given: NULL for a function of the corpus
  size_t stored_taken;
  uint16_t rearms;
} Trip;

// steering_give.c: sets the job's given cases and its parents.
void steering_give(Trip *trip);
// steering_learn.c: keeps the cases that the job's hits show to be worth it.
void steering_learn(Trip *trip, const JobResult *job_result, Hits hits);
