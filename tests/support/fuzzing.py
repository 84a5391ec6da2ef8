"""Seeded mutation fuzzer for text."""

from random import Random

_FRAGMENTS = [
    *"\"'\\{}()[]#=:,.-/@ \t\n\r\0\x1a\ufeff\u2028“”²٣İ👻09af",
    *["//", "\\ud800", "9" * 30, "9" * 5000, "[" * 900, "format:", "1e999", "nan", "true", "1979-05-27", "[[room]]"],
]


def generate_mutations(text, count):
    """Yield `count` copies of `text`, each with one to three random insertions, deletions or replacements."""
    rng = Random(0)
    for _ in range(count):
        mutated = text
        for _ in range(rng.randint(1, 3)):
            start, source = (rng.randrange(len(mutated) + 1) for _ in range(2))
            fragment = rng.choice(["", rng.choice(_FRAGMENTS), mutated[source : source + rng.randrange(30)]])
            mutated = mutated[:start] + fragment + mutated[start + rng.choice((0, 0, 1, 5)) :]
        yield mutated
