"""Houngbo's rankers: the regression and the six retrieval models."""
