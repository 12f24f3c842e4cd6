"""Similarity features of (citation, candidate sentence) pairs."""
