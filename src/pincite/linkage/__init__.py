"""Rank a cited article's sentences for a citation."""
