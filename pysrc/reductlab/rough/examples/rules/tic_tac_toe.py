"""Every board on which a game of tic-tac-toe can end, and whether x, who starts, has won."""

from collections.abc import Iterator

_LINES = [
    *(slice(start, start + 3) for start in (0, 3, 6)),
    *(slice(start, 9, 3) for start in (0, 1, 2)),
    slice(0, 9, 4),
    slice(2, 7, 2),
]


def rows() -> list[list[str]]:
    return sorted(_endgames(), reverse=True)


def _endgames() -> Iterator[list[str]]:
    playing = {"·" * 9}
    for player in "xoxoxoxox":
        boards = {b[:i] + player + b[i + 1 :] for b in playing for i in range(9) if b[i] == "·"}
        playing = set()
        for board in boards:
            won = any(board[line] == player * 3 for line in _LINES)
            if won or "·" not in board:
                squares = ["blank" if square == "·" else square for square in board]
                yield [*squares, "yes" if won and player == "x" else "no"]
            else:
                playing.add(board)
