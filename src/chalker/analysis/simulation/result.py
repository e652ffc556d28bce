"""What `simulate` and `sweep` return. Matplotlib is slow to load, so the report is imported when it is wanted."""

from collections.abc import Iterable

from chalker.analysis.simulation.figures import Figures
from chalker.core.notebook import framed


class Simulation(Figures):
    """The counts from many games. Two are equal if they had the same games, however long they took."""

    def as_html(self) -> str:
        """A report with plots and heat maps, as one page that needs no other file."""
        return Sweep([self]).as_html()

    def _repr_html_(self) -> str:
        return Sweep([self])._repr_html_()


class Sweep(list[Simulation]):
    """A result for each variant."""

    def __init__(self, results: Iterable[Simulation] = (), swept: Iterable[str] = ()) -> None:
        super().__init__(results)
        self._swept = list(swept)

    def as_html(self) -> str:
        """A report that compares the variants, as one page that needs no other file."""
        from chalker.analysis.simulation.report import report

        return report(self, self._swept)

    def _repr_html_(self) -> str:
        from chalker.analysis.simulation.report import STYLE, contents

        return framed(contents(self, self._swept), STYLE)
