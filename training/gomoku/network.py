"""The network of crates/engine/src/gomoku/network.rs, in a form that can learn, and its file."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

REACH = 5
WIDTH = 64
HIDDEN = 32
# Freestyle, exactly five, Renju's black and Renju's white.
ROLES = 4
SIZE = 15
POINTS = SIZE * SIZE
# The whole numbers that stand for 1 in a point's features, and in the layers.
FEATURE_UNIT = 64
LAYER_UNIT = 512
CEILING = 127
# Each way of a sight, as sight.rs codes it. Classes from 1 on are their unordered pairs.
WAYS = range(1, 2 ** (REACH + 1))
PAIRS = [(high, low) for high in WAYS for low in WAYS if low <= high]
CLASSES = len(PAIRS) + 1
SAMPLE_WORDS = 5 + 9 * POINTS


class Batch(NamedTuple):
    """Rows of `stonehall-train gomoku samples`, taken apart."""

    roles: Tensor
    mover: Tensor
    best: Tensor
    chance: Tensor
    classes: Tensor
    is_candidate: Tensor

    @staticmethod
    def of(samples: Tensor) -> "Batch":
        head, classes, is_candidate = samples.split_with_sizes(
            [5, 8 * POINTS, POINTS], dim=1
        )
        head = head.long()
        return Batch(
            head[:, :2],
            head[:, 2],
            head[:, 3],
            head[:, 4] / 32767,
            classes.reshape(-1, POINTS, 4, 2),
            is_candidate != 0,
        )


def describe(way: int) -> list[float]:
    """For each point: whether it holds a stone, and whether it is out of sight."""
    room = way.bit_length() - 1
    stones = [point < room and way >> point & 1 for point in range(REACH)]
    return [float(flag) for flag in stones + [point >= room for point in range(REACH)]]


def empty_board() -> Tensor:
    """The classes of each point's sights."""

    def way(x: int, y: int, across: int, down: int) -> int:
        ahead = [(x + step * across, y + step * down) for step in range(1, REACH + 1)]
        return 1 << sum(0 <= x < SIZE and 0 <= y < SIZE for x, y in ahead)

    def sight(point: int, across: int, down: int) -> list[int]:
        ways = [
            way(point % SIZE, point // SIZE, sign * across, sign * down)
            for sign in (1, -1)
        ]
        return [PAIRS.index((max(ways), min(ways))) + 1] * 2

    lines = [(1, 0), (-1, 1), (0, 1), (1, 1)]
    return torch.tensor(
        [[sight(point, *line) for line in lines] for point in range(POINTS)]
    )


def seen_by(side: Tensor, features: Tensor) -> Tensor:
    return torch.where(side[:, None] == 0, features, features.roll(WIDTH // 2, -1))


class Layer(nn.Module):
    """A dense layer whose weights are shared by the roles, but for a correction."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.shared = nn.Linear(inputs, outputs)
        self.corrections = nn.Parameter(torch.zeros(ROLES, outputs, inputs + 1))

    def matrices(self) -> Tensor:
        """By role and output: the weights, and last the bias."""
        return (
            torch.cat([self.shared.weight, self.shared.bias[:, None]], 1)
            + self.corrections / 4
        )

    def forward(self, inputs: Tensor, role: Tensor) -> Tensor:
        """`role` is one-hot."""
        outputs = torch.einsum(
            "bi,roi->bro", functional.pad(inputs, (0, 1), value=1), self.matrices()
        )
        return (outputs * role[:, :, None]).sum(1)

    def export(self, role: int) -> Tensor:
        matrix = (
            (self.matrices()[role] * LAYER_UNIT).round().clamp(-32767, 32767).short()
        )
        matrix = functional.pad(matrix, (0, 0, 0, -len(matrix) % 8))
        pairs = matrix[:, :-1].reshape(len(matrix), -1, 2).transpose(0, 1)
        return torch.cat([pairs.flatten(), matrix[:, -1]]).view(torch.int8)


class Network(nn.Module):
    """The rows come from a small network of their own, so that rare sights learn from common ones."""

    sights: Tensor
    empty: Tensor

    def __init__(self) -> None:
        super().__init__()
        both_ways = [
            [describe(a) + describe(b), describe(b) + describe(a)] for a, b in PAIRS
        ]
        self.register_buffer(
            "sights", torch.tensor(both_ways) * 2 - 0.5, persistent=False
        )
        self.register_buffer("empty", empty_board(), persistent=False)
        self.reader = nn.Sequential(
            nn.Linear(4 * REACH, 128), nn.SiLU(), nn.Linear(128, 128), nn.SiLU()
        )
        self.role = nn.Parameter(torch.zeros(ROLES, 1, 128))
        self.mixer = nn.Linear(128, 128)
        self.writer = nn.Linear(128, WIDTH)
        self.quirks = nn.Parameter(torch.zeros(CLASSES - 1, WIDTH))
        self.first, self.second = Layer(WIDTH, HIDDEN), Layer(HIDDEN, HIDDEN)
        self.value, self.policy = Layer(HIDDEN, 1), Layer(HIDDEN, WIDTH)
        nn.init.constant_(self.writer.bias, 0.02)

    def rows(self) -> Tensor:
        """By role and class, rounded as in the file. The gradient passes straight through the rounding."""
        mixed = functional.silu(self.mixer(self.reader(self.sights).sum(1)) + self.role)
        rows: Tensor = (self.writer(mixed) + self.quirks) / 4 * FEATURE_UNIT
        rows = rows.clamp(-127, 127)
        return functional.pad(rows + (rows.round() - rows).detach(), (0, 0, 1, 0))

    def features(self, rows: Tensor, roles: Tensor, classes: Tensor) -> Tensor:
        """White's rows follow black's, with their halves exchanged."""
        table = torch.cat([rows, rows.roll(WIDTH // 2, -1)]).flatten(0, 1)
        starts = (roles + torch.arange(2, device=roles.device) * ROLES) * CLASSES
        indices = classes.int() + starts.int()[:, None, None, :]
        sums = functional.embedding_bag(indices.reshape(-1, 8), table, mode="sum")
        return sums.clamp(0, CEILING).reshape(-1, POINTS, WIDTH)

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """The logarithm of the mover's odds, and each point's policy."""
        # An empty board of each variant goes first, to be subtracted. Black's role tells the variant.
        black = torch.arange(3, device=batch.roles.device)
        roles = torch.cat([torch.stack([black, black + black // 2], 1), batch.roles])
        classes = torch.cat([self.empty.short().expand(3, -1, -1, -1), batch.classes])
        features = self.features(self.rows(), roles, classes)
        totals = features.sum(1)
        total = totals[3:] - totals[:3].index_select(0, batch.roles[:, 0])
        role = functional.one_hot(
            batch.roles.gather(1, batch.mover[:, None])[:, 0], ROLES
        ).float()
        hidden = self.first(seen_by(batch.mover, total) / LAYER_UNIT, role).relu()
        hidden = self.second(hidden, role).relu()
        taste = seen_by(batch.mover, self.policy(hidden, role))
        policy = (features[3:] * taste[:, None, :]).sum(2) / FEATURE_UNIT
        return self.value(hidden, role)[:, 0], policy

    @torch.no_grad()
    def export(self) -> bytes:
        layers = [self.first, self.second, self.value, self.policy]
        rows = self.rows().round().to(torch.int8)
        roles = [
            [rows[role].flatten(), *(layer.export(role) for layer in layers)]
            for role in range(ROLES)
        ]
        return (
            torch.cat([part for role in roles for part in role]).cpu().numpy().tobytes()
        )
