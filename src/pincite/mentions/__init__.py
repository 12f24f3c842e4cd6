"""Find the methods that a sentence names, and gather them in a glossary."""
