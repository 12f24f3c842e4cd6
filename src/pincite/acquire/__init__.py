"""Turn what the user names into documents: files, archives, identifiers and searches."""
