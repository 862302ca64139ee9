"""Training: data sets, one loop, and a recipe for each network."""
