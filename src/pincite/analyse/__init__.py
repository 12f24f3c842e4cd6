"""Split blocks into sentences, and tag and parse them with spaCy."""
