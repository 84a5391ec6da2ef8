"""Command-line runner of the parts of a benchmark."""

import os


def run_benchmarks(parser, *parts):
    """Run the `parts` selected on the command line and print their results. Return 1 if a target is missed, otherwise
    0.

    Each part is a function `benchmark_NAME(options)` that yields `(result text, whether the target is met)`, with None
    for a result that has no target.
    """
    parts_by_name = {part.__name__.removeprefix("benchmark_"): part for part in parts}
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(parts_by_name)}; by default all")
    options = parser.parse_args()
    if unknown_names := set(options.parts) - set(parts_by_name):
        parser.error(f"unknown part: {', '.join(sorted(unknown_names))}")
    has_missed_target = False
    for name in options.parts or parts_by_name:
        print(name)
        for result_text, is_target_met in parts_by_name[name](options):
            print(
                f"  {'    ' if is_target_met is None else 'ok  ' if is_target_met else 'MISS'} {result_text}",
                flush=True,
            )
            has_missed_target |= is_target_met is not None and not is_target_met
        if hasattr(os, "getloadavg"):
            print(f"       load {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
    return int(has_missed_target)
