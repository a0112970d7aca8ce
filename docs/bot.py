"""Plays a game of Gomoku near the centre. Usage: bot.py NICKNAME [HOST [PORT]]"""

import json
import math
import socket
import sys


def play(nickname: str, host: str = "localhost", port: str = "5515") -> str:
    hall = socket.create_connection((host, int(port)))

    def send(**request: object) -> None:
        hall.sendall(json.dumps(request).encode() + b"\n")

    send(type="hello", protocol=1, nickname=nickname)
    free = [[x, y] for x in range(15) for y in range(15)]
    free.sort(key=lambda point: math.dist(point, [7, 7]))
    for message in map(json.loads, hall.makefile("rb")):
        match message:
            case {"type": "ping"}:
                send(type="pong")
            case {"type": "welcome", "nickname": nickname}:
                send(type="seek", rules={"game": "gomoku", "size": 15})
            case {"type": "game", "game": game, "black": black}:
                colour = "black" if black == nickname else "white"
                if colour == "black":
                    send(type="move", game=game, ply=0, at=free[0])
            case {"type": "moved", "game": game, "ply": ply, "by": by, "at": at}:
                free.remove(at)
                if by != colour and free:
                    send(type="move", game=game, ply=ply + 1, at=free[0])
            case {"type": "ended", "result": result}:
                return json.dumps({"colour": colour, **result})
            case {"type": "error", "message": why}:
                sys.exit(why)
    sys.exit("The hall closed the connection.")


print(__doc__ if sys.argv[1:2] in ([], ["-h"], ["--help"]) else play(*sys.argv[1:]))
