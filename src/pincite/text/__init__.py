"""Small readers of scientific prose that several stages share."""
