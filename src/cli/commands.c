// The commands, with their help. The man page and the bash completion are made from this too.
#include "cli/options.h"

const CliCommand cli_commands[] = {
    {"run", command_run, "", 0, 0, .takes_tool = true, .stops_cleanly = true,
     .summary = "hunt for bugs, and keep them reduced in a findings folder",
     .details =
         "Generates cases, gives them to the references, and keeps each divergence, reduced,\n"
         "in a findings folder. Without a tool, every domain runs its built-in plan; --domain\n"
         "takes a list. Exits 1 if a finding is new or regressed.",
     .example = "--time 10m -- mlir-opt-22 --canonicalize"},
    {"check", command_check, "FILE..", 1, ANY_NUMBER, .takes_tool = true,
     .summary = "check every function of a file against a reference",
     .details =
         "Gives each file to the tool, and checks that what it makes of each function refines\n"
         "that function. A tool with no pass is asked only for its verifier's verdict.\n"
         "Without a tool, it tries the domain's whole built-in plan. A folder stands for\n"
         "the files in it. With --out, each divergence is reduced and filed.",
     .example = "test.ll -- opt-22 -passes=instcombine"},
    {"compare", command_compare, "BEFORE AFTER", 2, 2,
     .summary = "check that one file refines another, with no tool",
     .details =
         "Checks that each function of AFTER refines the one of the same name in BEFORE. If\n"
         "both files hold just one function, the names may differ.",
     .example = "before.mlir after.mlir"},
    {"reduce", command_reduce, "FILE", 1, 1, .takes_tool = true,
     .summary = "print the smallest case with the same divergence",
     .details = "Reduces the first function of the file that diverges. Like check, it exits 1 if\n"
                "there is one.",
     .example = "big.mlir -o small.mlir -- mlir-opt-22 --arith-expand"},
    {"gen", command_gen, "", 0, 0, .summary = "print generated cases",
     .details = "Prints one module of generated cases of the domain that --domain names. The same\n"
                "options give the same module on every machine.",
     .example = "--domain arith --seed 7 --count 20 --ops floordivsi"},
    {"verify", command_verify, "FILE..", 1, ANY_NUMBER, .summary = "run the own verifier",
     .details =
         "Says which functions are invalid, and by which rule. Exits 1 if one is, and else 3\n"
         "if one holds something that the verifier does not know.",
     .example = "test.mlir --json"},
    {"fold", command_fold, "FILE", 1, 1, .summary = "run the own folder",
     .details =
         "Prints the file's functions with their constants folded and the common identities\n"
         "applied. One that it does not understand is named and left out, with exit 3.",
     .example = "test.mlir"},
    {"eval", command_eval, "FILE [VALUE..]", 1, ANY_NUMBER,
     .summary = "evaluate a function on one input",
     .details =
         "Prints a function's results for one value of each argument, such as a witness. A\n"
         "value is an integer, a decimal float, a float's bits in hexadecimal, true, false,\n"
         "poison or undef; a vector is '[a, b, ..]', or one value for all its lanes.",
     .example = "case.mlir -7 2"},
    {"lower", command_lower, "FILE", 1, 1, .summary = "run the own SVE lowering",
     .details = "Lowers a file of LLVM IR to AArch64 SVE, and prints the assembly.",
     .example = "case.ll -o case.o"},
    {"doctor", command_doctor, "", 0, 0, .summary = "show the tools found, and how to get the rest",
     .details =
         "Lists each domain's tools with their versions, and the steps of its plan that cannot\n"
         "run here. Exits 2 if no domain can run, or one that --domain names cannot.",
     .example = "--llvm ~/llvm-project/build"},
    {"list", command_list, "[DIR]", 0, 1, .summary = "list the findings of a folder",
     .details = "Prints a table of the findings, or of those that pass the filters.",
     .example = "--status new --kind crash"},
    {"show", command_show, "[DIR] ID", 1, 2, .summary = "print a finding's report",
     .details = "Prints the report of one finding. Any unique prefix of its ID will do.",
     .example = "3fa9"},
    {"mark", command_mark, "[DIR] ID [STATUS] [URL]", 1, 4,
     .summary = "set a finding's status or cause",
     .details =
         "Marks a finding as new, known, ignored, fixed or regressed. A campaign fails only on\n"
         "the new and the regressed. With --cause, the status may be left out.",
     .example = "3fa9 known --note 'reported upstream'"},
    {"recheck", command_recheck, "[DIR] [ID..]", 0, ANY_NUMBER, .takes_tool = true,
     .stops_cleanly = true, .summary = "replay the findings on a toolchain",
     .details = "Replays the findings, and marks the fixed and the regressed. Given several\n"
                "toolchains, it prints a table of finding by version.",
     .example = "--llvm 19 --llvm 22"},
    {"bisect", command_bisect, "[DIR] ID", 1, 2,
     .summary = "find the first version that has a finding",
     .details =
         "Replays a finding on each toolchain given, or else on each one installed, and names\n"
         "the first bad version. Exits 3 if none of them has it.",
     .example = "3fa9 --llvm 19 --llvm 22 --llvm ~/llvm-project/build"},
    {"merge", command_merge, "DIR..", 1, ANY_NUMBER, .summary = "join findings folders",
     .details = "Adds the findings of several folders to one. Neither their order nor merging one\n"
                "twice changes the result.",
     .example = "shard-0 shard-1 --out reports"},
    {"report", command_report, "[DIR]", 0, 1, .summary = "render a folder for a browser or for CI",
     .details = "Writes the folder's index.html again, or prints its findings in a format for CI.",
     .example = "--format sarif > findings.sarif"},
    {0},
};
