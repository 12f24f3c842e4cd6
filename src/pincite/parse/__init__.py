"""Read a document into metadata, blocks of text and references."""
