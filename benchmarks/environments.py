"""How fast the PettingZoo environments run, with agents that act at random.

    python benchmarks/environments.py [--seconds 3]

Rates are by processor time, on one core, with an observation before every step.
"""

import argparse
import time

from tilework.environments import scrabble_v0, scribble_v0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=3, help="for each game")
    options = parser.parse_args()
    for game in (scrabble_v0, scribble_v0):
        env = game.env()
        env.reset(seed=1)  # which loads the word list
        for agent in env.agents:
            env.action_space(agent).seed(1)
        steps, started = 0, time.process_time()
        while (spent := time.process_time() - started) < options.seconds:
            for agent in env.agent_iter():
                observation, _, terminated, truncated, _ = env.last()
                mask = observation["action_mask"]
                env.step(None if terminated or truncated else env.action_space(agent).sample(mask))
                steps += 1
            env.reset()
        print(f"{env}: {steps / spent:,.0f} steps a second")


if __name__ == "__main__":
    main()
