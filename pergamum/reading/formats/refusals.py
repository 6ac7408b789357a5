"""The refusals that several readers share. Each names its limit."""

from pergamum.domain.extraction import ReadingLimits, Unreadable


def check_depth(depth: int, limits: ReadingLimits) -> None:
    if depth > limits.nesting:
        raise too_deep(limits)


def too_deep(limits: ReadingLimits) -> Unreadable:
    message = f"The file is nested deeper than the limit of {limits.nesting:,} levels."
    return Unreadable("nested_too_deeply", message)


def check_count(count: int, limits: ReadingLimits) -> None:
    if count > limits.nodes:
        raise Unreadable(
            "too_many_nodes",
            f"The file has more paragraphs, cells or values than the limit of {limits.nodes:,}.",
        )


def damaged(what: str, where: str = "") -> Unreadable:
    return Unreadable("damaged_file", f"The file is not valid {what}{where}.")
