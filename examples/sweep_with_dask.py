"""Validate every model in a folder on a Dask cluster.

usage: python sweep_with_dask.py FOLDER [SCHEDULER]

Needs `pip install distributed`. Without a scheduler's address it starts a local cluster. A real cluster's
workers need schemagraph installed, and must see FOLDER at the same path.
"""

import os
import sys

from distributed import Client, LocalCluster

import schemagraph as sg


def check(path: str) -> sg.ValidationReport:
    return sg.validate(sg.load(path))


def sweep(folder: str, client: Client) -> None:
    # `pure=False`, since a file may have changed since Dask last saw its path.
    for path, report, error in sg.run_batch(check, folder, executor=client.get_executor(pure=False)):
        print(f"{path!r}: {error or ('valid' if report.ok else 'invalid')}")


if __name__ == "__main__":
    folder, *scheduler = sys.argv[1:]
    with Client(
        *scheduler or [LocalCluster(n_workers=2, host="127.0.0.1", dashboard_address=None)]
    ) as client:
        sweep(os.path.abspath(folder), client)
