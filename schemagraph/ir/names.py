"""New names for tensors and nodes."""

from collections.abc import Iterable


class Names:
    """The names in use. New ones depend only on those, and on the order of asking."""

    def __init__(self, taken: Iterable[str]) -> None:
        self.taken = {"", *taken}
        self._counts: dict[str, int] = {}

    def unique(self, wanted: str) -> str:
        """`wanted`, or else `wanted_1`, `wanted_2` and so on."""
        name = wanted
        while name in self.taken:
            self._counts[wanted] = count = self._counts.get(wanted, 0) + 1
            name = f"{wanted}_{count}"
        self.taken.add(name)
        return name
