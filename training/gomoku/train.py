"""Trains Gomoku's network by self-play, from nothing or from the files in the folder.

While the processor plays one generation's games, the network learns from those before it.
"""

import argparse
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import torch
from learner import Learner
from network import SAMPLE_WORDS, Batch
from torch import Tensor

# How far the engine's whole numbers may take the logarithm of the odds from the trainer's, on average.
TOLERANCE = 0.05


def options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    parser.add_argument(
        "folder", type=Path, help="receives games-N.bin, state.pt and gomoku.bin"
    )
    parser.add_argument(
        "--program", default="target/release/stonehall-train", help="plays the games"
    )
    parser.add_argument(
        "--generations", type=int, default=40, help="the last one to reach"
    )
    parser.add_argument(
        "--seconds",
        type=float,
        default=float("inf"),
        help="begin no generation after this",
    )
    parser.add_argument("--games", type=int, default=1500, help="in each generation")
    parser.add_argument("--nodes", type=int, default=2500, help="for each move")
    parser.add_argument(
        "--steps", type=int, default=800, help="of learning in each generation"
    )
    parser.add_argument(
        "--batch", type=int, default=1024, help="positions in each step"
    )
    parser.add_argument(
        "--rate", type=float, default=0.003, help="of learning, at first"
    )
    parser.add_argument(
        "--window", type=int, default=2_000_000, help="positions to keep, of 4 kB each"
    )
    parser.add_argument("--threads", type=int, default=1, help="for the games")
    parser.add_argument(
        "--seed",
        type=int,
        default=1,
        help="decides the games and the order of learning",
    )
    return parser.parse_args()


class Run:
    def __init__(self, settings: argparse.Namespace) -> None:
        self.settings = settings
        self.folder: Path = settings.folder
        self.weights, self.state = self.folder / "gomoku.bin", self.folder / "state.pt"
        torch.manual_seed(settings.seed)
        self.learner = Learner(
            "cuda" if torch.cuda.is_available() else "cpu", settings.window
        )

    def engine(self, *arguments: object) -> bytes:
        return subprocess.check_output(
            [self.settings.program, "gomoku", *map(str, arguments)]
        )

    def games(self, generation: int) -> Path:
        return self.folder / f"games-{generation}.bin"

    def samples(self, generation: int) -> Tensor:
        words = bytearray(self.engine("samples", self.games(generation)))
        return torch.frombuffer(words, dtype=torch.int16).reshape(-1, SAMPLE_WORDS)

    def play(self, generation: int) -> None:
        """Early networks are not worth a long search."""
        flags = {
            name: getattr(self.settings, name) for name in ("games", "threads", "seed")
        }
        flags |= {
            "generation": generation,
            "nodes": min(self.settings.nodes, 200 * generation),
        }
        self.engine(
            "play",
            self.weights,
            self.games(generation),
            *(f"--{k}={v}" for k, v in flags.items()),
        )

    def learn(self, generation: int, progress: float) -> None:
        """From the games up to this generation's."""
        samples = self.samples(generation)
        value, policy = self.learner.test(
            samples[:: len(samples) // (8 * self.settings.batch) + 1]
        )
        print(
            f"generation {generation}: {len(samples)} positions, losses {value:.4f} {policy:.4f}",
            flush=True,
        )
        self.learner.add(samples)
        torch.manual_seed(self.settings.seed + generation)
        self.learner.learn(
            self.settings.steps,
            self.settings.batch,
            self.settings.rate * (1 - progress**2),
        )

    def check(self, generation: int) -> None:
        """The engine must read the file as the trainer meant it."""
        samples = self.samples(generation)[: self.settings.batch].to(
            self.learner.samples.device
        )
        printed = self.engine("odds", self.weights, self.games(generation)).split()[
            : len(samples)
        ]
        odds, _ = self.learner.average(Batch.of(samples))
        error = (
            (odds.detach().cpu() - torch.tensor([float(number) for number in printed]))
            .abs()
            .mean()
        )
        print(f"the engine differs by {error:.4f}")
        if error > TOLERANCE:
            raise SystemExit("the engine's network is not the trainer's")

    def progress(self, generations: int, seconds: float) -> float:
        return float(
            max(
                generations / self.settings.generations, seconds / self.settings.seconds
            )
        )

    def run(self) -> None:
        started = time.monotonic()
        self.folder.mkdir(parents=True, exist_ok=True)
        learned = self.learner.load(self.state) if self.state.exists() else 0
        self.weights.write_bytes(self.learner.average.export())
        with ThreadPoolExecutor(self.settings.threads) as pool:
            for samples in pool.map(self.samples, range(1, learned + 1)):
                self.learner.add(samples)
            if not self.games(learned + 1).exists():
                self.play(learned + 1)
            while (progress := self.progress(learned, time.monotonic() - started)) < 1:
                playing = pool.submit(self.play, learned + 2)
                learned += 1
                self.learn(learned, progress)
                learning = time.monotonic() - started
                playing.result()
                print(
                    f"  learned at {learning:.0f} s, played at {time.monotonic() - started:.0f} s",
                    flush=True,
                )
                self.weights.write_bytes(self.learner.average.export())
                self.learner.save(self.state, learned)
        self.check(learned + 1)


if __name__ == "__main__":
    Run(options()).run()
