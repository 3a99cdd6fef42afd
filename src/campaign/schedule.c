// Stride scheduling: each step has a virtual time, which a job moves on by its cost over the step's
// weight, and the step that is furthest behind goes next. A step's weight rises, up to fivefold,
// while it still gives new rewrites or findings.
#include "campaign/schedule.h"

#include "base/hash.h"
#include "base/map.h"
#include "check/attempt.h"
#include "findings/record.h"
#include "num/int.h"

enum {
  FIRST_LAG = 4,
  // Jobs for each one more of lag: early jobs have the most to learn from each other.
  LAG_GROWTH = 6,
  RAMP = 3, // a step's jobs start at an eighth of a batch, and double as its results come in
  JOB_NODES = 100000, // of its cases and their outputs, which take some 60 MB
  LEAST_ROOM = 32,
  SATURATED_JOBS = 16, // of a step in a row with no new cause; see Job.saturated
  BASE_INTEREST = 32,
  MAX_NOVELTY = 128,
  // Costs, where a whole batch is BATCH_COST.
  BATCH_COST = 64,
  MIN_COST = 8,
  REPEAT_COST = 2 * BATCH_COST, // reducing a case, only to learn that its cause was known
  QUIET_COST = BATCH_COST / 4,  // the same for a pass's wrong code, whose suspects share their runs
  HANG_COST = 32 * BATCH_COST,
  OFF_FOCUS_COST = 32 * BATCH_COST,
};

typedef struct {
  const Step *step;
  uint64_t weight; // its share of its domain, in 65536ths
  uint64_t time;
  uint64_t learnt;       // jobs
  uint64_t saturated_at; // the value of `learnt` from which its jobs are saturated
  unsigned novelty;      // a running mean
  size_t room;           // the most cases that a job may have
} Arm;

typedef struct {
  Known known;
  Kind kind;
  bool is_variant;
  bool first; // of its finding's patterns; `pattern` is NULL if there are none
} Lesson;

// A job between schedule_next and learn.
typedef struct {
  Arm *arm;
  bool finished;
  Arena arena;
  uint64_t *rewrites, *solved;
  size_t rewrite_count, solved_count;
  Lesson *lessons;
  size_t lesson_count;
  size_t room; // as this job's cases suggest
} Slot;

struct Schedule {
  Arena arena;
  DomainPlan *domain_plan;
  Arm *arms;
  size_t arm_count;
  uint64_t seed, cases, cases_given;
  uint64_t next, learnt; // job numbers
  Map pattern_counts;    // by signature
  Slot slots[SCHEDULE_WINDOW];
  uint64_t seen[HISTORY_SLOTS / 64]; // a bit for each step's rewrites, by hash
  History solved;
};

static unsigned step_weight(const Step *step) { return step->row ? MAX(step->row->weight, 1U) : 1; }

static void add_arm(Schedule *schedule, const Step *step) {
  const DomainPlan *domain_plan = schedule->domain_plan;
  uint64_t total = 0;
  for (size_t i = 0; i < domain_plan->step_count; i++)
    total += step_weight(domain_plan->steps[i]);
  uint64_t weight = 1 + ((uint64_t)step_weight(step) << 16) / MAX(total, (uint64_t)1);
  ARENA_PUSH(&schedule->arena, schedule->arms, schedule->arm_count,
             (Arm){.step = step,
                   .weight = weight,
                   .saturated_at = domain_plan->known_count ? 0 : SATURATED_JOBS,
                   .novelty = MAX_NOVELTY / 2,
                   .room = step->batch});
}

Schedule *schedule_new(DomainPlan *domain_plan, uint64_t seed, uint64_t cases) {
  Arena arena = {0};
  Schedule *schedule = ARENA_NEW(&arena, Schedule, 1);
  schedule->arena = arena;
  schedule->domain_plan = domain_plan;
  schedule->seed = seed;
  schedule->cases = cases;
  schedule->pattern_counts.arena = &schedule->arena;
  for (size_t i = 0; i < domain_plan->known_count; i++)
    ++*map_slot(&schedule->pattern_counts, str_of(domain_plan->known[i].signature));
  for (size_t i = 0; i < domain_plan->step_count; i++)
    add_arm(schedule, domain_plan->steps[i]);
  return schedule;
}

void schedule_free(Schedule *schedule) {
  for (size_t i = 0; i < SCHEDULE_WINDOW; i++)
    arena_free(&schedule->slots[i].arena);
  Arena arena = schedule->arena;
  arena_free(&arena);
}

static void charge(Arm *arm, uint64_t cost) {
  arm->time += (cost << 26) / (arm->weight * (BASE_INTEREST + arm->novelty));
}

static bool plan_knows(const DomainPlan *domain_plan, Known known) {
  for (size_t i = 0; i < domain_plan->known_count; i++)
    if (strcmp(domain_plan->known[i].pattern, known.pattern) == 0 &&
        strcmp(domain_plan->known[i].signature, known.signature) == 0)
      return true;
  return false;
}

static uint64_t repeat_cost(const Step *step, Kind kind) {
  if (kind == KIND_HANG)
    return HANG_COST;
  return step->mode == STEP_TRANSFORM && kind_is_wrong_code(kind) ? QUIET_COST : REPEAT_COST;
}

// Returns whether it is of a new cause.
static bool learn_lesson(Schedule *schedule, Arm *arm, const Lesson *lesson) {
  Arena *arena = &schedule->arena;
  Known known = lesson->known;
  size_t *patterns = map_find(&schedule->pattern_counts, str_of(known.signature));
  bool fresh = !patterns;
  if (fresh)
    patterns = map_slot(&schedule->pattern_counts, str_of(arena_strdup(arena, known.signature)));
  if (lesson->first && (!fresh || lesson->is_variant))
    charge(arm, repeat_cost(arm->step, lesson->kind));
  if (known.pattern && *patterns < RECORD_MAX_SHAPES && !plan_knows(schedule->domain_plan, known)) {
    ++*patterns;
    known = (Known){arena_strdup(arena, known.signature), arena_strdup(arena, known.pattern)};
    ARENA_PUSH(arena, schedule->domain_plan->known, schedule->domain_plan->known_count, known);
  }
  return fresh && !lesson->is_variant;
}

static void learn(Schedule *schedule, Slot *slot) {
  Arm *arm = slot->arm;
  size_t rewrites = 0;
  uint32_t time = (uint32_t)schedule->learnt + 1;
  for (size_t i = 0; i < slot->rewrite_count; i++) {
    unsigned bit = hash_mix((uint64_t)(arm - schedule->arms), slot->rewrites[i]) % HISTORY_SLOTS;
    rewrites += !int_bit(schedule->seen, bit);
    schedule->seen[bit / 64] |= UINT64_C(1) << bit % 64;
  }
  for (size_t i = 0; i < slot->solved_count; i++)
    history_add(&schedule->solved, slot->solved[i], time);
  size_t novelty = rewrites * (MAX_NOVELTY / 2) / (rewrites + 16);
  for (size_t i = 0; i < slot->lesson_count; i++) {
    if (learn_lesson(schedule, arm, &slot->lessons[i])) {
      novelty += MAX_NOVELTY;
      arm->saturated_at = arm->learnt + 1 + SATURATED_JOBS;
    }
  }
  size_t mean = (7 * (size_t)arm->novelty + MIN(novelty, (size_t)4 * MAX_NOVELTY)) / 8;
  arm->novelty = (unsigned)MIN(mean, (size_t)MAX_NOVELTY);
  arm->room = MAX(MIN(slot->room, arm->room + arm->room / 8), (size_t)LEAST_ROOM);
  arm->learnt++;
  arena_free(&slot->arena);
  *slot = (Slot){0};
}

static Arm *pick(const Schedule *schedule) {
  if (schedule->next < schedule->arm_count)
    return &schedule->arms[schedule->next];
  Arm *best = schedule->arms;
  for (size_t i = 1; i < schedule->arm_count; i++)
    if (schedule->arms[i].time < best->time)
      best = &schedule->arms[i];
  return best;
}

static uint64_t job_size(const Schedule *schedule, const Arm *arm) {
  uint64_t size = arm->step->batch >> (RAMP - MIN(arm->learnt, (uint64_t)RAMP));
  size = MIN(size, (uint64_t)arm->room);
  if (schedule->cases) {
    size = MIN(size, schedule->cases / schedule->arm_count);
    size = MIN(size, schedule->cases - schedule->cases_given);
  }
  return MAX(size, (uint64_t)1);
}

ScheduleAnswer schedule_next(Schedule *schedule, Job *job, uint64_t *number) {
  if (schedule->cases && schedule->cases_given >= schedule->cases)
    return SCHEDULE_END;
  uint64_t lag = MIN(FIRST_LAG + schedule->next / LAG_GROWTH, (uint64_t)SCHEDULE_WINDOW);
  for (; schedule->learnt + lag <= schedule->next; schedule->learnt++) {
    Slot *slot = &schedule->slots[schedule->learnt % SCHEDULE_WINDOW];
    if (!slot->finished)
      return SCHEDULE_WAIT;
    learn(schedule, slot);
  }
  Arm *arm = pick(schedule);
  const DomainPlan *domain_plan = schedule->domain_plan;
  *job = (Job){.step = arm->step,
               .seed = hash_mix(schedule->seed, schedule->next),
               .cases = job_size(schedule, arm),
               .ops = domain_plan->ops,
               .types = domain_plan->types,
               .known = domain_plan->known,
               .known_count = domain_plan->known_count,
               .corpus = domain_plan->corpus,
               .corpus_count = domain_plan->corpus_count,
               .saturated = arm->learnt >= arm->saturated_at,
               .solved = &schedule->solved,
               .time = (uint32_t)schedule->learnt};
  charge(arm, MIN_COST + job->cases * BATCH_COST / MAX(arm->step->batch, (size_t)1));
  schedule->cases_given += job->cases;
  *number = schedule->next++;
  schedule->slots[*number % SCHEDULE_WINDOW].arm = arm;
  return SCHEDULE_READY;
}

// Large cases take memory, and a batch with many crashes is given up. Both call for smaller jobs.
static size_t room_after(const Step *step, const JobResult *job_result) {
  size_t count = job_result->sent_count;
  size_t nodes = 0;
  size_t given_up = 0;
  for (size_t i = 0; i < count; i++) {
    const Case *subject = job_result->sent[i];
    nodes += subject->function->count + (subject->result.after ? subject->result.after->count : 0);
    given_up += batch_gave_up(subject);
  }
  if (2 * given_up > count)
    return count / 4;
  return nodes ? MIN(JOB_NODES * count / nodes, step->batch) : step->batch;
}

void schedule_finish(Schedule *schedule, uint64_t number, const JobResult *job_result) {
  Slot *slot = &schedule->slots[number % SCHEDULE_WINDOW];
  Arena *arena = &slot->arena;
  arena->small = true;
  slot->finished = true;
  slot->room = room_after(slot->arm->step, job_result);
  if (job_result->off_focus)
    charge(slot->arm, OFF_FOCUS_COST);
  slot->rewrite_count = job_result->rewrite_count;
  slot->rewrites =
      arena_copy(arena, job_result->rewrites, job_result->rewrite_count * sizeof(uint64_t));
  slot->solved_count = job_result->solved_count;
  slot->solved = arena_copy(arena, job_result->solved, job_result->solved_count * sizeof(uint64_t));
  for (size_t i = 0; i < job_result->finding_count; i++) {
    const Finding *finding = &job_result->findings[i];
    const char *signature = arena_strdup(arena, finding->signature);
    for (size_t j = 0; j < MAX(finding->pattern_count, (size_t)1); j++) {
      const char *pattern =
          finding->pattern_count ? arena_strdup(arena, finding->patterns[j]) : NULL;
      ARENA_PUSH(
          arena, slot->lessons, slot->lesson_count,
          (Lesson){{signature, pattern}, finding->kind, finding->variant_of != NULL, j == 0});
    }
  }
}
