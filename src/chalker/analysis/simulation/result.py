"""What `simulate` returns."""

from chalker.analysis.simulation.figures import Figures


class Simulation(Figures):
    """The counts from many games. Two are equal if they had the same games, however long they took."""

    def as_html(self) -> str:
        """A report with plots and heat maps, as one page that needs no other file."""
        from chalker.analysis.simulation.report import report  # Matplotlib is slow to load.

        return report([self])
