"""What each stage trains and how. A stage's module has a `RECIPE`; the rest are their parts."""
