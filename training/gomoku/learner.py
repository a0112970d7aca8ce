"""Fits the network to the latest self-play positions."""

from copy import deepcopy
from pathlib import Path

import torch
from network import SAMPLE_WORDS, Batch, Network
from torch import Tensor
from torch.nn import functional

VALUE_WEIGHT = 4.0
# The network that plays is a running average of the one that learns, over about this many steps.
AVERAGED_STEPS = 200


def losses(network: Network, samples: Tensor) -> Tensor:
    """The cross-entropies of the value and of the policy."""
    batch = Batch.of(samples)
    odds, policy = network(batch)
    value = functional.binary_cross_entropy_with_logits(odds, batch.chance)
    choice = functional.cross_entropy(
        policy.masked_fill(~batch.is_candidate, -1e4), batch.best, reduction="none"
    )
    # Where every move loses, the search's choice means little.
    counts = batch.is_candidate.gather(1, batch.best[:, None])[:, 0] * (
        batch.chance * 50
    ).clamp(0.1, 1)
    return torch.stack([value, (choice * counts).sum() / counts.sum()])


class Learner:
    def __init__(self, device: str, capacity: int) -> None:
        self.network = Network().to(device)
        self.average = deepcopy(self.network)
        self.optimiser = torch.optim.AdamW(
            self.network.parameters(), betas=(0.9, 0.98), weight_decay=0.03, fused=True
        )
        self.steps = 0
        self.samples = torch.empty(
            capacity, SAMPLE_WORDS, dtype=torch.int16, device=device
        )
        self.added = 0

    def add(self, samples: Tensor) -> None:
        samples = samples[-len(self.samples) :].to(self.samples.device)
        places = torch.arange(
            self.added, self.added + len(samples), device=samples.device
        )
        self.samples[places % len(self.samples)] = samples
        self.added += len(samples)

    def learn(self, steps: int, batch: int, rate: float) -> None:
        """Later positions come from stronger play, so they are drawn more often."""
        window = min(self.added, len(self.samples))
        for _ in range(steps):
            self.steps += 1
            self.optimiser.param_groups[0]["lr"] = rate * min(self.steps / 30, 1)
            ages = (
                (1 - torch.rand(batch, device=self.samples.device).sqrt())
                * (window - 1)
            ).long()
            value, policy = losses(
                self.network, self.samples[(self.added - 1 - ages) % len(self.samples)]
            )
            self.optimiser.zero_grad()
            torch.autograd.backward(VALUE_WEIGHT * value + policy)
            torch.nn.utils.clip_grad_norm_(self.network.parameters(), 2.0)
            self.optimiser.step()
            with torch.no_grad():
                for mean, weights in zip(
                    self.average.parameters(), self.network.parameters(), strict=True
                ):
                    mean.lerp_(weights, max(1 / AVERAGED_STEPS, min(8 / self.steps, 1)))

    @torch.no_grad()
    def test(self, samples: Tensor) -> list[float]:
        return losses(self.average, samples.to(self.samples.device)).tolist()

    def save(self, path: Path, generation: int) -> None:
        states = [
            part.state_dict() for part in (self.network, self.average, self.optimiser)
        ]
        torch.save([generation, self.steps, *states], path.with_suffix(".partial"))
        path.with_suffix(".partial").replace(path)

    def load(self, path: Path) -> int:
        """Returns the generation that was saved."""
        generation, self.steps, network, average, optimiser = torch.load(
            path, self.samples.device
        )
        self.network.load_state_dict(network)
        self.average.load_state_dict(average)
        self.optimiser.load_state_dict(optimiser)
        return int(generation)
