"""Starts the command. Ctrl-C ends it quietly at any moment, also while it is being imported."""

import signal

_INTERRUPTED = 130


def run() -> int:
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
    return _INTERRUPTED if presses else status


if __name__ == "__main__":
    raise SystemExit(run())
