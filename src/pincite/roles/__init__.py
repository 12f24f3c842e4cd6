"""Give each sentence its rhetorical role."""
