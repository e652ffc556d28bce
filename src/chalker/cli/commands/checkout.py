from typing import Annotated

import typer

from chalker.cli.arguments import AsJson, Out
from chalker.cli.terminal import console, plain, print_json
from chalker.core.text import count_of


def checkout(
    score: Annotated[int, typer.Argument(metavar="SCORE", min=0, help="The score that is left.")],
    darts: Annotated[int, typer.Option("--darts", min=1, max=3, help="The darts left in the visit.")] = 3,
    out: Annotated[Out, typer.Option("--out", case_sensitive=False, help="What a leg must end on.")] = Out.double,
    as_json: AsJson = False,
) -> None:
    """Show the usual way to finish a leg of X01. For advice at your own level, see `chalker aim`."""
    from chalker.darts.finishes import checkout_route

    route = checkout_route(score, darts, out.value)
    names = [dart.name for dart in route] if route else None
    if as_json:
        print_json({"score": score, "darts": darts, "out": out.value, "route": names})
    elif names:
        console().print(plain(" ".join(names), "bold"))
    else:
        console().print(f"{score} cannot be finished with {count_of(darts, 'dart')} at {out.value} out.")
