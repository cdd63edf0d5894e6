"""Starts the command. Ctrl-C ends it quietly at any moment, also while it is being imported."""

import gc
import signal

_INTERRUPTED = 130
_OBJECTS_PER_COLLECTION = 200_000


def run() -> int:
    # Tables and sets hold no cycles, so the collector would walk them again and again for nothing.
    gc.set_threshold(_OBJECTS_PER_COLLECTION)
    presses = []

    def interrupt(*_: object) -> None:
        presses.append(True)
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # a second press ends it at once
        raise KeyboardInterrupt

    signal.signal(signal.SIGINT, interrupt)
    try:
        from reductlab.cli import main

        status = main()
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    except BaseException:
        if not presses:  # NumPy, if interrupted while it loads, raises an ImportError instead
            raise
    gc.freeze()  # nor need it walk them once more on exit
    return _INTERRUPTED if presses else status


if __name__ == "__main__":
    raise SystemExit(run())
