"""The notebook widgets. Each module loads on first use."""
