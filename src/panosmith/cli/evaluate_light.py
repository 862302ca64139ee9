"""The command that measures the light network."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from panosmith.cli import options, reports
from panosmith.cli.display import progress_bars, say


def light(
    data: Annotated[Path, Argument(help="A folder of HDR panoramas; its val/ if it has one.")],
    output: Annotated[Path, Option("--output", "-o", metavar="REPORT", help="A folder to write.")],
    model: options.Model = "compact",
    yaws: Annotated[int, Option(min=1, max=360, help="Turns of each scene to average.")] = 3,
    limit: Annotated[int | None, Option(min=1, help="Score only the first so many.")] = None,
    overwrite: options.Overwrite = False,
    device: options.Device = None,
) -> None:
    """Light error and the sun's place, against true high-range scenes."""
    from panosmith.evaluation.light import evaluate_light

    reports.guard_report(data, output, overwrite)
    with progress_bars():
        results = evaluate_light(data, output, model=model, yaws=yaws, limit=limit, device=device)
    errors = ", ".join(f"{name} {error:.2f}" for name, error in results["light_error"].items())
    say(f"Light error in stops: {errors}.")
    say(f"Wrote the report to {output}.")
