"""Person id constants, separate from `family` so that startup does not have to import that module."""

ID_PATTERN = "[0-9a-z]{1,16}"

# Two reserved ids have progress but no `Person`.
EVERYONE = ""  # used when no person is selected
GUEST = "guest"  # progress is never saved
