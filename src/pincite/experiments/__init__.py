"""Reproduce the theses' tables and score the default models."""
