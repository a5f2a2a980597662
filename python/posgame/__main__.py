"""The `posgame` command."""

import signal
import sys

from posgame import _engine


def main() -> int:
    # The engine handles Ctrl-C itself, and Python's handler would add a traceback.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    # With -P, a job's working directory cannot shadow a module.
    return _engine.command_line(["posgame", *sys.argv[1:]], [sys.executable, "-P", "-m", "posgame"])


if __name__ == "__main__":
    sys.exit(main())
