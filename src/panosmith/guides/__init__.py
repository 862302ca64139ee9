"""Real panoramas that lend their layout to a completion: keeping, matching and fitting them.

The idea is Hays and Efros's scene completion (2007), taken to the sphere.
"""
