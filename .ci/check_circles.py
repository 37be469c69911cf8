"""Fails if files of the named packages import each other in a circle, even for annotations or inside a function."""

import sys
from graphlib import CycleError, TopologicalSorter

import grimp

graph = grimp.build_graph(*sys.argv[1:], exclude_type_checking_imports=False, cache_dir=None)
importers = {module: sorted(graph.find_modules_that_directly_import(module)) for module in sorted(graph.modules)}
try:
    TopologicalSorter(importers).prepare()
except CycleError as error:
    sys.exit("These import each other in a circle:\n  " + "\n  imports ".join(error.args[1]))
print(f"No import circles among {len(graph.modules)} files.")
