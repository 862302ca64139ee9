"""The command that measures zoom networks."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

from panosmith.cli import options, reports
from panosmith.cli.display import progress_bars, say


def zoom(
    data: Annotated[Path, Argument(help="A folder of panoramas; its val/ if it has one.")],
    output: Annotated[Path, Option("--output", "-o", metavar="REPORT", help="A folder to write.")],
    model: options.Model = "compact",
    against: Annotated[
        list[str] | None,
        Option(metavar="MODEL", help="Also score this one, such as one with another decoder."),
    ] = None,
    scale: Annotated[
        list[int] | None, Option(metavar="2|4|8|16", help="Repeat it; by default, all there are.")
    ] = None,
    targets: Annotated[
        Literal["antialiased", "nearest"],
        Option(help="How the truth is warped; published scores used nearest."),
    ] = "antialiased",
    width: Annotated[int, Option(metavar="PX", help="Wider scenes are shrunk to this.")] = 2048,
    limit: Annotated[int | None, Option(min=1, help="Score only the first so many.")] = None,
    seed: Annotated[int, Option(min=0, help="Of the random transforms.")] = 0,
    costs: Annotated[bool, Option(help="Time each part, beside the published presets.")] = True,
    overwrite: options.Overwrite = False,
    device: options.Device = None,
) -> None:
    """WS-PSNR and WS-SSIM beside bicubic, the ablations, and the cost of each part."""
    from panosmith.evaluation.zoom import evaluate_zoom

    reports.guard_report(data, output, overwrite)
    with progress_bars():
        results = evaluate_zoom(
            data,
            output,
            models=[model, *(against or ())],
            scales=scale or (),
            targets=targets,
            width=width,
            limit=limit,
            seed=seed,
            with_costs=costs,
            device=device,
        )
    for name in results["upscale"]:
        gains = (results[task][name][model]["gain_db"] for task in ("upscale", "zoom"))
        say("{}: {:+.2f} dB upscaling and {:+.2f} dB zooming, over bicubic.".format(name, *gains))
    say(f"Wrote the report to {output}.")
