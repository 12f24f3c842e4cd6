"""Write the store as a static site."""
