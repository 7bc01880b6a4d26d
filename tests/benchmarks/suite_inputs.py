"""Made-up inputs for the kernels of Rodinia and Parboil whose data has a structure. Each is a buffer, as --arg takes it."""

import itertools
import random
from collections.abc import Iterable


def listed(element: str, values: Iterable[float]) -> str:
    texts = [str(value) for value in values]
    return f"{element}[{len(texts)}]:{','.join(texts)}"


def sparse_flags(count: int, share: float) -> str:
    dice = random.Random(share)
    return listed("u8", (int(dice.random() < share) for _ in range(count)))


def graph_nodes(count: int, most_edges: int) -> str:
    """Each is its first edge and its number of edges."""
    dice = random.Random(1)
    degrees = [dice.randint(2, most_edges) for _ in range(count)]
    firsts = itertools.accumulate(degrees, initial=0)
    return listed("i32", itertools.chain.from_iterable(zip(firsts, degrees)))


def two_level_tree(order: int) -> str:
    """A root and its full leaves, which hold the keys from 0 up."""
    def node(location: int, first_index: int, key_step: int, first_key: int) -> list[int]:
        indices = [first_index + slot for slot in range(order + 1)]
        keys = [first_key + key_step * slot for slot in range(order + 1)]
        return [location, *indices, *keys, int(location > 0), order]

    leaves = [node(1 + leaf, leaf * order, 1, leaf * order) for leaf in range(order)]
    return listed("i32", itertools.chain(node(0, 1, order, 0), *leaves))


def near_indices(rows: int, per_row: int, reach: int) -> str:
    """A banded matrix's columns, or a mesh's neighbours: first one for every row, then a second, and so on."""
    dice = random.Random(2)
    return listed("i32", ((row + dice.randint(-reach, reach)) % rows for _ in range(per_row) for row in range(rows)))


def boxes_in_a_ring(count: int, neighbours: int, particles: int) -> str:
    """lavaMD's boxes, in 32-bit words. Each has room for 26 neighbours."""
    def place(box: int) -> list[int]:
        return [0, 0, 0, box % count, box % count * particles, 0]

    words: list[int] = []
    for box in range(count):
        words += [*place(box), neighbours, 0]
        for step in range(1, 27):
            words += place(box + step)
    return listed("i32", words)


def cube_of_offsets(reach: int) -> str:
    side = range(-reach, reach + 1)
    return listed("i32", itertools.chain.from_iterable(itertools.product(side, side, side)))
