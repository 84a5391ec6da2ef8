"""The unmasking after the verdict: reveals the cast and replays the hunt with each false answer marked."""
