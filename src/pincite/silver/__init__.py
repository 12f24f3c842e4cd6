"""Label sentences by the anaphor that follows them (Houngbo, chapter 3)."""
