"""The commands that measure 2S-ODIS models."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from panosmith.cli import options, reports
from panosmith.cli.display import progress_bars, say

Data = Annotated[Path, Argument(help="A folder of panoramas; its val/ if it has one.")]
ReportFolder = Annotated[
    Path, Option("--output", "-o", metavar="REPORT", help="A folder for the JSON and the page.")
]
Limit = Annotated[int | None, Option(metavar="N", help="Use only the first N scenes.")]


def synthesis(
    data: Data,
    output: ReportFolder,
    task: Annotated[
        list[str] | None,
        Option(help="outpainting, inpainting, ground or two-photos (the default four); or photo."),
    ] = None,
    yaws: Annotated[int, Option(help="Turns of each scene.")] = 1,
    seeds: Annotated[int, Option(help="Results for each input; diversity needs two.")] = 1,
    limit: Limit = None,
    finished: Annotated[
        bool, Option("--finished/--raw", help="Score what users get, or the networks' own output.")
    ] = False,
    predictions: Annotated[
        Path | None, Option(metavar="FOLDER", help="Score another tool's TASK/NAME.png instead.")
    ] = None,
    write_inputs: Annotated[
        bool, Option("--write-inputs", help="Only write the inputs, for another tool.")
    ] = False,
    baselines: Annotated[bool, Option(help="Mirroring, Telea and the nearest scene.")] = True,
    paper_metrics: Annotated[
        bool, Option("--paper-metrics", help="Add FID, IS and LPIPS; needs the metrics extra.")
    ] = False,
    model: options.Model = "compact",
    checkpoint: Annotated[
        Path | None, Option(help="A run's checkpoint.pt, in place of the model's best weights.")
    ] = None,
    coarse_only: Annotated[bool, Option("--coarse-only", help="Leave out the fine stage.")] = False,
    assignments: Annotated[
        list[str] | None,
        Option("--set", metavar="KEY=VALUE", help="A sampling option, such as coarse.steps=16."),
    ] = None,
    overwrite: options.Overwrite = False,
    device: options.Device = None,
) -> None:
    """Score completions of held-out panoramas, beside simple baselines."""
    from panosmith.evaluation import synthesis as evaluation
    from panosmith.evaluation.tasks import PAPER_TASKS
    from panosmith.training.loop.settings import parse_assignment

    protocol: dict[str, Any] = {
        "tasks": task or PAPER_TASKS,
        "yaws": yaws,
        "seeds": seeds,
        "limit": limit,
    }
    with progress_bars():
        if write_inputs:
            cases = evaluation.Protocol.of(data, **protocol)
            named = cases.names().items()
            files = (output / part / f"{name}.png" for part, names in named for name in names)
            reports.guard_files(data, files, overwrite)
            evaluation.write_inputs(cases, output)
            say(f"Wrote the inputs to {output}.")
            return
        reports.guard_report(data, output, overwrite)
        results = evaluation.evaluate(
            data,
            output,
            model=model,
            checkpoint=checkpoint,
            changes=dict(map(parse_assignment, assignments or ())),
            coarse_only=coarse_only,
            finished=finished,
            predictions=predictions,
            with_baselines=baselines,
            with_paper_metrics=paper_metrics,
            device=device,
            **protocol,
        )
    _show(results["tasks"], results["notes"], output)


def reconstruction(
    data: Data,
    output: ReportFolder,
    limit: Limit = None,
    model: options.Model = "compact",
    overwrite: options.Overwrite = False,
    device: options.Device = None,
) -> None:
    """Compare a panorama coded directly with one coded through views, by latitude."""
    from panosmith.evaluation.reconstruction import evaluate

    reports.guard_report(data, output, overwrite)
    with progress_bars():
        results = evaluate(data, output, model=model, limit=limit, device=device)
    _show(results["tables"], [], output)


def _show(tables: Mapping[str, Any], notes: list[str], output: Path) -> None:
    from panosmith.evaluation.report import table_cells

    for title, rows in tables.items():
        heading, *lines = table_cells(rows)
        columns = list(zip([title, *heading[1:]], *lines, strict=True))
        widths = [max(len(column[index]) for column in columns) for index in range(len(lines) + 1)]
        for column in columns:  # turned on its side, since there are more figures than methods
            print("  ".join(cell.ljust(width) for cell, width in zip(column, widths, strict=True)))
        print()
    for note in notes:
        say(note, "yellow")
    say(f"Wrote {output / 'index.html'} and results.json.")
