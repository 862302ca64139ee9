"""The errors that users are meant to read, and the ways out that each front end words itself."""

from enum import StrEnum


class WayOut(StrEnum):
    """What a user can do, as the command line puts it. Notes take one as a logging argument."""

    SET_FOV = "--fov says otherwise."
    SET_TILT = "--pitch and --roll say otherwise."
    SET_LAYOUT = "--from says otherwise."
    NAME_LAYOUT = "Say what it is with --from."
    NAME_A_SPHERE = 'If it is a panorama, pass --from equirect; if a photo, use "panosmith expand".'
    CONVERT_FIRST = 'Make a panorama of it first, with "panosmith convert".'
    TAKE_ONE_EYE = "Take one eye, with --eye left or --eye right."
    WIDEN_FOV = "To use it as a wider view, pass --fov 60."
    NARROW_FOV = "Pass a smaller --fov."
    WIDEN_SWEEP = "If it spans more, pass a larger --fov."
    NAME_A_HOLE = "Name one with --nadir, --zenith, --spot or --mask."
    AIM_VIEW = "Say where it goes with --yaw, --pitch and --fov."
    SET_HORIZON = "--horizon says otherwise."
    INVERT_MASK = "To fill all but a part, mark that part and pass --invert-mask."
    LEVEL_BY_EYE = 'Level it by eye in "panosmith studio", or with "panosmith rotate".'
    MEASURE_TILT = "--ignore-pose measures it instead."
    PLACE_A_SUN = '"panosmith light --sun YAW,PITCH" places one.'
    GET_GUIDES = 'Run "panosmith guides fetch".'


class PanosmithError(ValueError):
    """Bad input or an impossible request. The message names the cause and the way out."""

    def __init__(self, cause: str, way_out: WayOut | None = None) -> None:
        super().__init__(f"{cause} {way_out}" if way_out else cause)
        self.cause, self.way_out = cause, way_out


class LeftAsItWasError(PanosmithError):
    """A verb could not tell what to do to a sound picture. A batch passes it on unchanged."""
