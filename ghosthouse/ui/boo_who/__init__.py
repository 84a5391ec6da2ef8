"""User interface of Boo Who?. `entry.BooWho` is the entry point."""
