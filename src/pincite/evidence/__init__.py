"""Find the body sentences that back each abstract sentence."""
