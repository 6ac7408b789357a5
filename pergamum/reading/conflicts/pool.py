"""Words that one reading has to spare, each with its place among our words."""

from bisect import bisect_left
from collections.abc import Sequence

REACH = 1200


class Pool:
    def __init__(self) -> None:
        self._places: dict[str, list[int]] = {}

    def add(self, key: str, place: int) -> None:
        places = self._places.setdefault(key, [])
        places.insert(bisect_left(places, place), place)

    def find(self, key: str, place: int) -> int | None:
        places = self._places.get(key, [])
        middle = bisect_left(places, place)
        near = [at for at in places[max(middle - 1, 0) : middle + 1] if abs(at - place) < REACH]
        return min(near, key=lambda at: abs(at - place), default=None)

    def take(self, keys: Sequence[str], place: int) -> bool:
        """All of the words or none. A word may come in two halves, and two words as one."""
        taken: list[tuple[str, int]] = []
        index = 0
        while index < len(keys):
            key = keys[index]
            ways = [([key], 1), ([key + "".join(keys[index + 1 : index + 2])], 2)]
            ways += [([key[:cut], key[cut:]], 1) for cut in range(1, min(len(key), 40))]
            for parts, count in ways:
                if all(self.find(part, place) is not None for part in parts):
                    for part in parts:
                        if (at := self.find(part, place)) is not None:
                            self._places[part].remove(at)
                            taken.append((part, at))
                    index += count
                    break
            else:
                if not self._is_half(key, place):
                    for part, at in taken:
                        self.add(part, at)
                    return False
                index += 1
        return True

    def _is_half(self, key: str, place: int) -> bool:
        return self.find("-" + key, place) is not None

    def add_halves(self, key: str, place: int, other: "Pool") -> None:
        """Vouches for both halves of a word of ours, if the other side has them both."""
        for cut in range(1, min(len(key), 40)) if key.isalpha() else ():
            halves = key[:cut], key[cut:]
            if all(other.find(half, place) is not None for half in halves):
                for half in halves:
                    self.add("-" + half, place)
