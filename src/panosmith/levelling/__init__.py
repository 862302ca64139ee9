"""Which way is up in a panorama: from its upright edges, and from its horizon."""
