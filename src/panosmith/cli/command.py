"""What every command's parser adds to Typer's."""

from collections import Counter
from typing import Any

from typer.core import TyperCommand

_AIMED, _AIMS = ("view", "rotate", "zoom"), ("yaw", "pitch")
_SPLIT = 'For several views of a panorama, use "panosmith split".'


class StrictCommand(TyperCommand):
    """Refuses a second value for an option that takes one, where Typer would keep the last."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        _, _, given = self.make_parser(ctx).parse_args(list(args))
        for option, times in Counter[Any](given).items():
            if times > 1 and not (option.multiple or option.is_flag):
                wants_views = ctx.info_name in _AIMED and option.name in _AIMS
                advice = _SPLIT if wants_views else "Keep one of them."
                ctx.fail(f"{option.opts[0]} takes one value, but was given {times}. {advice}")
        return super().parse_args(ctx, args)
