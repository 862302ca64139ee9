"""Putting an edited view back: where it goes, what was edited, and laying only that."""
