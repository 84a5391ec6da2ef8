"""Everything that a player sees and hears."""
