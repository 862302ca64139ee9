"""What is made of scenes at each step: turns, crops, masks and pairs."""
