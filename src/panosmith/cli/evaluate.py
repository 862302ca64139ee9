"""`panosmith evaluate`, which gathers the measuring commands."""

import typer

from panosmith.cli import evaluate_light, evaluate_synthesis, evaluate_zoom

app = typer.Typer(no_args_is_help=True, help="Measure a model, and write a report.")
for command in (
    evaluate_synthesis.synthesis,
    evaluate_synthesis.reconstruction,
    evaluate_zoom.zoom,
    evaluate_light.light,
):
    app.command()(command)
