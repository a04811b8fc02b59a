#!/bin/sh
# The tutorial agrees with the programs that are compiled. A link to one starts its step. Each block
# of C in the step must be a piece of it, and the blocks must show every line that the step adds.
set -eu

awk '
function fail(problem) {
    print FILENAME ":" FNR ": " problem
    failed = 1
}

function end_step(    count, lines, i) {
    count = split(source, lines, "\n")
    for (i = 3; i <= count; i++) { # after the opening comment
        if (!index(previous, "\n" lines[i] "\n") && !index(shown, "\n" lines[i] "\n")) {
            fail("the step for " file " does not show: " lines[i])
        }
    }
    previous = source
}

match($0, /\.\.\/examples\/first-game\/[^)]*\.c\)/) {
    end_step()
    file = substr($0, RSTART + 3, RLENGTH - 4)
    source = shown = "\n"
    while ((getline line <file) > 0) source = source line "\n"
    steps++
}

$0 == "```" && block {
    if (!index(source, block)) fail("this block is not in " file)
    shown = shown block
    block = ""
}
block { block = block $0 "\n" }
$0 == "```c" { block = "\n" }

END {
    end_step()
    if (steps < 2) fail("no steps were found")
    exit failed
}' docs/tutorial.md
