"""Match references to the articles of the corpus."""
