"""Folders of panoramas: surveying, preparing, splitting and reading them."""
