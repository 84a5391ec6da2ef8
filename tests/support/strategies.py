"""Shared Hypothesis strategies."""

from hypothesis import strategies as st

from ghosthouse.games.closest_ghost import Rules

quarter_turns = st.integers(0, 3)
rules_strategy = st.builds(Rules, st.tuples(quarter_turns, quarter_turns), st.booleans(), st.booleans(), st.booleans())
