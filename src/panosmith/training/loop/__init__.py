"""The one training loop, and what it gives a recipe: settings, optimisers and checkpoints."""
