"""The figures of one size, and their table."""

import json
import statistics
from dataclasses import asdict, dataclass, replace
from pathlib import Path

OURS, PEERS = ("C", "C++", "Python"), ("Mat", "UMat", "NPP")
#: The sides of each peer, of which the fastest counts.
RIVALS = {"OpenCV": ("Mat", "UMat"), "NPP": ("NPP",)}


def shown(value: float | None) -> str:
    return "-" if value is None else f"{value:,.1f}" if value < 100 else f"{value:,.0f}"


def markdown(columns: list[str], lines: list[list[str]]) -> str:
    rule = ["---", *["---:"] * (len(columns) - 1)]
    return "".join(f"| {' | '.join(cells)} |\n" for cells in (columns, rule, *lines))


@dataclass
class Figures:
    size: str
    opencv: str
    #: What each side ran on.
    devices: dict[str, str]
    #: Microseconds by column and row. The columns are the sides, "floor", and perhaps "target".
    times: dict[str, dict[str, float]]

    def append_to(self, path: Path) -> None:
        with path.open("a") as file:
            print(json.dumps(asdict(self)), file=file)

    def updated(self, new: "Figures") -> "Figures":
        times = {column: self.times.get(column, {}) | new.times.get(column, {}) for column in self.times | new.times}
        return replace(self, devices=self.devices | new.devices, times=times)

    @staticmethod
    def read(path: Path) -> dict[str, "Figures"]:
        """By size. A later figure replaces an earlier one, so some rows can be timed again."""
        sizes: dict[str, Figures] = {}
        for line in path.read_text().splitlines():
            new = Figures(**json.loads(line))
            sizes[new.size] = sizes.get(new.size, new).updated(new)
        return sizes

    @property
    def device(self) -> str:
        return next(self.devices[side] for side in OURS if side in self.devices)

    def heading(self) -> str:
        threads = f"; Mat on {self.devices['Mat']}" if "Mat" in self.devices else ""
        return f"{self.size} on {self.device}; OpenCV {self.opencv}{threads}. Microseconds per call."

    def rows(self) -> list[str]:
        return sorted(row for row in self.times["floor"] if self.first_of(OURS, row))

    def all_of(self, sides: tuple[str, ...], row: str) -> list[float]:
        return [self.times[side][row] for side in sides if row in self.times.get(side, {})]

    def first_of(self, sides: tuple[str, ...], row: str) -> float | None:
        return next(iter(self.all_of(sides, row)), None)

    def speedups(self, rows: list[str], peers: tuple[str, ...], ours: tuple[str, ...] = OURS) -> dict[str, float]:
        """Over the fastest of `peers`, of the first of `ours` that has the row."""
        pairs = {row: (self.all_of(peers, row), self.first_of(ours, row)) for row in rows}
        return {row: min(theirs) / own for row, (theirs, own) in pairs.items() if theirs and own}

    def table(self, rows: list[str]) -> str:
        """Bold figures miss their target, or lose to a peer."""
        columns = [
            name for name in (*OURS, "target", "floor", *PEERS) if any(row in self.times.get(name, {}) for row in rows)
        ]
        ratios = {peer: each for peer, sides in RIVALS.items() if (each := self.speedups(rows, sides))}

        def time(column: str, row: str) -> str:
            value, target = self.times[column].get(row), self.times.get("target", {}).get(row)
            return f"**{shown(value)}**" if column in OURS and value and target and value > target else shown(value)

        def ratio(value: float | None) -> str:
            return "-" if value is None else f"**{value:.2f}x**" if value < 1 else f"{value:,.2f}x"

        lines = [
            [
                row.split("/", 1)[1],
                *(time(name, row) for name in columns),
                *(ratio(it.get(row)) for it in ratios.values()),
            ]
            for row in rows
        ]
        if ratios:
            means = [ratio(statistics.geometric_mean(each.values())) for each in ratios.values()]
            lines.append(["geometric mean", *[""] * len(columns), *means])
        return markdown(["row", *columns, *(f"vs {peer}" for peer in ratios)], lines)
