"""What a picture is: telling its layout from its tags, its shape and its content."""
