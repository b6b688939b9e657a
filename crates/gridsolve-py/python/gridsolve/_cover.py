"""Exact cover problems, from Python's own collections."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from collections.abc import Set as AbstractSet
from dataclasses import dataclass
from typing import Any

from . import _native
from ._arguments import integer
from ._forms import array_of, is_array
from ._puzzle import ArrayLike, Puzzle, from_recipe

MOST_TIMES = 2**32 - 1


@dataclass(frozen=True)
class AsLabels:
    """Gives a solution as the caller's own labels. Without any, an option is its line of text."""

    labels: dict[str, Any] | None

    def __call__(self, solution: _native.Solution) -> list[Any]:
        names = solution.options()
        return names if self.labels is None else [self.labels[name] for name in names]

    def names(self, chosen: Iterable[Any]) -> list[str]:
        """The reverse. A stranger gets a name that no option has, however like one it looks."""
        if self.labels is None:
            return [str(line) for line in chosen]
        names = {label: name for name, label in self.labels.items()}
        return [names.get(label, f"<{label!r}>") for label in chosen]


def exact_cover(
    options: Mapping[Any, Iterable[Any]] | Sequence[Iterable[Any]] | ArrayLike | str,
    *,
    primary: Iterable[Hashable] | None = None,
    secondary: Iterable[Hashable] = (),
    multiplicities: Mapping[Any, int | tuple[int, int | None]] | None = None,
    costs: Mapping[Any, int] | Sequence[int] | ArrayLike | None = None,
) -> Puzzle:
    """An exact cover problem, for `solve`, `solutions`, `count`, `cheapest` and `check`.

    A solution is a list of options, by label, that together hold each item exactly once.

    >>> from gridsolve import solve
    >>> solve(exact_cover({"A": {1, 2}, "B": {2, 3}, "C": {3}})).solution
    ['A', 'C']

    Args:
        options: A dict from each label to its items; a list of sets, labelled from 0; a matrix of
            0 and 1, whose rows are options and whose columns are items, both counted from 0 unless
            it is a DataFrame; or Knuth's DLX text.
            An option that is a dict gives its items colours, or None.
        primary: The items to cover. By default, all that appear and are not secondary.
        secondary: Items that a solution holds at most once, or any number of times in one colour.
        multiplicities: How often to cover an item instead: a number, or a pair of least and most,
            where None is no most.
        costs: Each option's cost, an integer from 0: by label, or in order.
    """
    secondary = _listed("secondary", secondary)
    if isinstance(options, str):
        if primary is not None or secondary or multiplicities is not None or costs is not None:
            raise ValueError("DLX text states its own items, multiplicities and costs")
        return from_recipe(("parse", options, "cover"), AsLabels(None))
    held, columns = _options(options)
    times = {} if multiplicities is None else _by_label("multiplicities", multiplicities)
    if primary is None:
        named = [*columns, *(item for items in held.values() for item in items), *times]
        optional = set(secondary)
        primary = [item for item in dict.fromkeys(named) if item not in optional]
    primary = _listed("primary", primary)
    if both := set(primary) & set(secondary):
        raise ValueError(f"item {both.pop()!r} is both primary and secondary")
    if strangers := times.keys() - primary:
        raise ValueError(f"{strangers.pop()!r} has a multiplicity, but is no primary item")

    item_names, labels = _names([*primary, *secondary]), _names(held)
    colours = _names(c for items in held.values() for c in items.values() if c is not None)
    prices = _costs(costs, list(held))
    items: list[tuple[str, tuple[int, int] | None]] = [
        (item_names[item], _bounds(item, times.get(item, 1), len(held))) for item in primary
    ]
    rows = []
    for label, coloured in held.items():
        if strangers := coloured.keys() - item_names.keys():
            raise ValueError(f"option {label!r} holds {strangers.pop()!r}, which is no item")
        cells = [(item_names[item], colours.get(colour)) for item, colour in coloured.items()]
        rows.append((labels[label], cells, prices.get(label, 0)))
    items += [(item_names[item], None) for item in secondary]
    form = AsLabels({name: label for label, name in labels.items()})
    return from_recipe(("cover", items, rows), form)


def _options(options: Any) -> tuple[dict[Any, dict[Any, Any]], list[Any]]:
    """Each option's items with their colours, and the columns if it is a matrix."""
    if isinstance(options, list | tuple) and all(
        isinstance(o, AbstractSet | Mapping) for o in options
    ):
        options = dict(enumerate(options))
    # A pandas Series is like a dict, and a DataFrame is a matrix with labels.
    if hasattr(options, "items") and not hasattr(options, "columns"):
        labels = _listed("options", list(options.keys()))
        return {label: _items(label, options[label]) for label in labels}, []
    if hasattr(options, "toarray"):
        options = options.toarray()
    if not isinstance(options, list | tuple) and not is_array(options):
        raise TypeError(f"options are a dict, a list or a matrix, not {type(options).__name__}")
    advice = "to list each option's items, make it a set"
    try:
        matrix = array_of(options)
    except ValueError:
        raise ValueError(f"the rows of a matrix are of one length; {advice}") from None
    if matrix.ndim != 2 or matrix.dtype.kind not in "biuf" or ((matrix != 0) & (matrix != 1)).any():
        raise ValueError(f"a matrix has two dimensions and holds only 0 and 1; {advice}")
    has_labels = hasattr(options, "iloc")
    labels = _listed("the index", options.index if has_labels else range(len(matrix)))
    columns = _listed("columns", getattr(options, "columns", range(matrix.shape[1])))
    rows = (dict.fromkeys(columns[index] for index in row.nonzero()[0]) for row in matrix)
    return dict(zip(labels, rows, strict=True)), columns


def _items(label: Any, items: Any) -> dict[Any, Any]:
    if isinstance(items, Mapping):
        return dict(items)
    return dict.fromkeys(_listed(f"option {label!r}", items))


def _listed(name: str, items: Any) -> list[Any]:
    if isinstance(items, str | bytes) or not isinstance(items, Iterable):
        raise TypeError(f"{name} must be a collection of items, not {type(items).__name__}")
    # A set of strings has another order in each process, and the solutions would too.
    listed = sorted(items, key=repr) if isinstance(items, set | frozenset) else list(items)
    if len(set(listed)) < len(listed):
        raise ValueError(f"{name} holds something twice")
    return listed


def _by_label(name: str, values: Any) -> dict[Any, Any]:
    """A dict or a pandas Series, which may have a label twice."""
    _listed(f"the index of {name}", list(values.keys()))
    return dict(values.items())


def _names(things: Iterable[Any]) -> dict[Any, str]:
    """A text for each that messages can show. 1 and "1" get different ones."""
    names = {thing: str(thing) for thing in things}
    if len(set(names.values())) == len(names):
        return names
    return {thing: f"{thing!r}#{number}" for number, thing in enumerate(names)}


def _bounds(item: Any, times: Any, options: int) -> tuple[int, int]:
    name = f"the multiplicity of {item!r}"
    if not isinstance(times, tuple | list):
        times = times, times
    if len(times) != 2:
        raise ValueError(f"{name} must be a number, or a pair of least and most")
    least = integer(name, times[0], 0, MOST_TIMES)
    most = max(least, options, 1) if times[1] is None else times[1]
    return least, integer(name, most, max(least, 1), MOST_TIMES)


def _costs(costs: Any, labels: list[Any]) -> dict[Any, int]:
    if costs is None:
        return {}
    if isinstance(costs, AbstractSet):
        raise TypeError("costs must have labels or an order, which a set has not")
    if not hasattr(costs, "items"):
        if len(costs) != len(labels):
            raise ValueError(f"there are {len(costs)} costs for {len(labels)} options")
        costs = dict(zip(labels, costs, strict=True))
    costs = _by_label("costs", costs)
    if free := [label for label in labels if label not in costs]:
        raise ValueError(f"option {free[0]!r} has no cost")
    if strangers := costs.keys() - labels:
        raise ValueError(f"{strangers.pop()!r} has a cost, but is no option")
    return {label: integer(f"the cost of {label!r}", cost, 0) for label, cost in costs.items()}
