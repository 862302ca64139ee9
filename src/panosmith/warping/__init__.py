"""Every geometric verb makes a plan, and one step applies it to pixels and tags."""
