"""Set-up for the whole test run."""

import gc
import signal


def pytest_configure(config):
    gc.set_threshold(50_000)  # As the command does: runs make many small objects and hardly any cycles.
    # A shell's background job ignores SIGINT, and so would its children. The Ctrl-C tests need them to hear it.
    if signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.default_int_handler)
