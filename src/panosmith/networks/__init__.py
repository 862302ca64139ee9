"""The networks, the files that hold their weights, and the hardware that they run on."""
