"""A Colour Match bot. Seat it with: huebox sim colour-match --bots "run:python3 examples/bot.py,random" """

import json
import sys


def group_size(board, colour, cell):
    """How many cubes would be connected to a cell, if it were painted this colour."""
    group, edge = {cell}, [cell]
    while edge:
        x, y = edge.pop()
        for side in (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1):
            if board.get(side) == colour and side not in group:
                group.add(side)
                edge.append(side)
    return len(group)


def choose(question):
    """Takes the largest group, and keeps the Power Cube for the last move."""
    view = question["view"]
    board = {(x, y): colour for y, row in enumerate(reversed(view["board"])) for x, colour in enumerate(row)}

    def rating(move):
        kind, name = move.split()[-2:]
        cell = (ord(name[0]) - ord("a"), int(name[1:]) - 1)
        if kind == "paint":
            return group_size(board, view["next"], cell)
        return list(board.values()).count(board[cell]) if view["movesLeft"] == 1 else 2.5

    return max(question["legal"], key=rating)


for line in sys.stdin:
    print(json.dumps({"move": choose(json.loads(line))}), flush=True)
