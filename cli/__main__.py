"""Where the `paytable` command starts."""

import gc


def start() -> None:
    # Importing makes no garbage, but would set off many collections. The app turns the collector on again at its first
    # frame, and any other command as it begins.
    gc.disable()
    from paytable.cli.main import main

    main()


if __name__ == "__main__":  # worker processes import this module too
    start()
