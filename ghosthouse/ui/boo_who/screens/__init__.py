"""Screens that hunters may see. This package must not import the deal."""
