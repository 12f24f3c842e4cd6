"""Load the stages' tables into DuckDB, and query them."""
