"""AT-SPI client, run by the system Python. `tree` prints the accessibility tree; `listen` prints announcements."""

import sys

import pyatspi


def print_tree(node):
    if node is not None:
        print(f"{node.getRoleName()}: {node.name}")
        for child in node:
            print_tree(child)


if sys.argv[1] == "tree":
    print_tree(pyatspi.Registry.getDesktop(0))
else:
    pyatspi.Registry.registerEventListener(lambda event: print(event.any_data, flush=True), "object:announcement")
    print("listening", flush=True)
    pyatspi.Registry.start()
