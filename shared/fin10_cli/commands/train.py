"""`fin10 train`: fit the chat's classifiers to the examples."""

from pathlib import Path
from typing import Annotated

import typer

from fin10_cli.errors import CommandFailed

app = typer.Typer()


@app.command()
def train(
    out: Annotated[
        Path | None,
        typer.Option(exists=True, file_okay=False, help="Write the weights here instead."),
    ] = None,
) -> None:
    """Train the chat's classifiers from their examples, and replace the shipped weights."""
    from fin10_chat.training.examples import BadExample

    try:
        from fin10_chat.training import fit
    except ModuleNotFoundError as error:
        raise CommandFailed("Training needs scikit-learn: install `fin10[train]`") from error
    try:
        for done in fit.train(out) if out else fit.train():
            typer.echo(
                f"{done.name:<10} {done.rows:>7,} rows {done.labels:>3} labels "
                f"{done.size_bytes // 1000:>6,} kB"
            )
    except BadExample as error:
        raise CommandFailed(str(error)) from error
