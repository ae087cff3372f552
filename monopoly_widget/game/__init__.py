"""A game as people use it: named actions, history, positions, files, and the words for all of them."""
