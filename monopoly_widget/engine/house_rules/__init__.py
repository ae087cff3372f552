"""One small module for each optional rule. The main path calls them by name."""
