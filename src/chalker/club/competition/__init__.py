"""Knockouts, leagues and team cards. A competition is a configuration plus a log of results."""

from chalker.club.competition.competition import Competition

__all__ = ["Competition"]
