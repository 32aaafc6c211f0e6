"""`python -m benchmarks [PART...]`. Exits 1 if a target is missed. Needs Node, on Linux or macOS."""

import gc
import sys

from benchmarks import diagnosis, identification, logs, referee_page, site_tricks, speed, sweep

PARTS = {
    part.__name__.rpartition(".")[2]: part.main
    for part in (speed, logs, referee_page, sweep, diagnosis, identification, site_tricks)
}

if __name__ == "__main__":
    if unknown := [name for name in sys.argv[1:] if name not in PARTS]:
        sys.exit(f"no benchmark {unknown[0]}; choose from {', '.join(PARTS)}")
    gc.set_threshold(500_000)  # As the command does.
    held = [PARTS[name]() for name in sys.argv[1:] or PARTS]
    sys.exit(0 if all(held) else 1)
