"""Assign each abstract clause to the body section that it summarises."""
