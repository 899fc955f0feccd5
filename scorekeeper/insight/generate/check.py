"""Holds the shipped win chances against whole games that played no part in making them."""

from collections.abc import Iterable, Iterator
from statistics import fmean
from typing import NamedTuple

from ..odds.chances import TARGET, dealer_wins
from .deals import DealAverages
from .pegging import DEALER, PONE, Score
from .progress import counting


class Finding(NamedTuple):
    name: str
    measured: float
    low: float
    high: float

    @property
    def met(self) -> bool:
        return self.low <= self.measured <= self.high

    def __str__(self) -> str:
        wanted = f"wanted {self.low:.1f} to {self.high:.1f}"
        return f"{self.name}: {self.measured:.2f} ({wanted}) {'ok' if self.met else 'MISSED'}"


def check_games(run: Iterable[list[Score]], games: int) -> list[Finding]:
    """Play games from a run of deals' scores, and compare them with the targets."""
    averages = DealAverages()
    deals = averages.watching(run)
    tenths: list[list[tuple[float, bool]]] = [[] for _ in range(10)]
    first_dealer_won = 0
    for _ in counting("Games", games):
        forecasts = play_game(deals)
        first_dealer_won += forecasts[0][1]
        for chance, won in forecasts:
            tenths[min(int(chance * 10), 9)].append((chance, won))
    points = averages.figures()
    return [
        Finding("First dealer wins, %", 100 * first_dealer_won / games, 54, 57),
        Finding("Dealer's points a deal", points["dealer"], 16.2 - 0.5, 16.2 + 0.5),
        Finding("Pone's points a deal", points["pone"], 10.1 - 0.5, 10.1 + 0.5),
        *(_calibration(tenth, forecasts) for tenth, forecasts in enumerate(tenths) if forecasts),
    ]


def play_game(deals: Iterator[list[Score]]) -> list[tuple[float, bool]]:
    """For each deal of one game, its dealer's forecast chance and whether they went on to win."""
    board = [0, 0]
    chances = []
    while True:
        chances.append(dealer_wins(board[DEALER], board[PONE]))
        for player, points in next(deals):
            board[player] += points
            if board[player] >= TARGET:
                last = len(chances) - 1
                return [
                    (chance, ((last - deal) % 2 == 0) == (player == DEALER))
                    for deal, chance in enumerate(chances)
                ]
        board.reverse()


def _calibration(tenth: int, forecasts: list[tuple[float, bool]]) -> Finding:
    forecast, won = (100 * fmean(column) for column in zip(*forecasts, strict=True))
    name = f"{len(forecasts):,} forecasts of {10 * tenth}-{10 * tenth + 10}%"
    return Finding(f"{name}, averaging {forecast:.2f}, won", won, forecast - 2, forecast + 2)
