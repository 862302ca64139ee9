"""What a picture shows: the kind of each part, whether it is indoors, and its horizon."""
