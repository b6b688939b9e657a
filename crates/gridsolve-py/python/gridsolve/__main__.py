"""The `gridsolve` command."""

import signal
import sys

from . import _native


def main() -> None:
    # Python's handler would never get to run. A signal that the parent ignores stays ignored.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    _native.run_command(["gridsolve", *sys.argv[1:]])


if __name__ == "__main__":
    main()
