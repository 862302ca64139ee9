"""The one error that users are meant to read."""


class PanosmithError(ValueError):
    """Bad input or an impossible request. The message names the cause and the way out."""


class LeftAsItWasError(PanosmithError):
    """A verb could not tell what to do to a sound picture. A batch passes it on unchanged."""
