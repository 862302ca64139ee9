"""What each stage trains and how: one module a stage, each with a `RECIPE`."""
