#include "semantics/verdict.h"

const char *const verdict_names[VERDICT_COUNT] = {"agree", "diverge", "disputed", "unsupported"};

const char *const kind_names[KIND_COUNT] = {
    [KIND_WRONG_VALUE] = "wrong-value",
    [KIND_MORE_UNDEFINED] = "more-undefined",
    [KIND_WRONG_EXCEPTIONS] = "wrong-exceptions",
    [KIND_INVALID_OUTPUT] = "invalid-output",
    [KIND_CRASH] = "crash",
    [KIND_HANG] = "hang",
    [KIND_ACCEPTS_INVALID] = "accepts-invalid",
    [KIND_REJECTS_VALID] = "rejects-valid",
    [KIND_LINK_FAILURE] = "link-failure",
    [KIND_WRONG_SIGNATURE] = "wrong-signature",
};

const char *const blame_names[BLAME_COUNT] = {"reference", "own", "library", "emulator"};
const char *const evidence_names[EVIDENCE_COUNT] = {NULL, "sampled", "exhaustive", "proved",
                                                    "unchanged"};
