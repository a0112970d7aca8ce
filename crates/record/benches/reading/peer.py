"""Reads and replays a collection with sgfmill. Prints the processor seconds, then a line per game."""

import sys
import time
from importlib import import_module
from pathlib import Path
from typing import Any

# Imported by name, so that this file type-checks where sgfmill is not installed.
sgf = import_module("sgfmill.sgf")
grammar = import_module("sgfmill.sgf_grammar")
sgf_moves = import_module("sgfmill.sgf_moves")


def replay(tree: object) -> tuple[str, Any]:
    """A game's players, komi, result and number of moves, and its final board."""
    game = sgf.Sgf_game.from_coarse_game_tree(tree)
    board, moves = sgf_moves.get_setup_and_moves(game)
    for colour, point in moves:
        if point is not None:
            board.play(*point, colour)
    players = [game.get_player_name(colour) for colour in "bw"]
    facts = [*players, game.get_komi(), game.get_root().get("RE"), len(moves)]
    return "|".join(map(str, facts)), board


def draw(board: Any) -> str:
    lines = range(board.side)
    return "".join(board.get(y, x) or "." for y in reversed(lines) for x in lines)


def main() -> None:
    data = Path(sys.argv[1]).read_bytes()
    start = time.process_time()
    games = [replay(tree) for tree in grammar.parse_sgf_collection(data)]
    print(time.process_time() - start)
    for facts, board in games:
        print(f"{facts}|{draw(board)}")


if __name__ == "__main__":
    main()
