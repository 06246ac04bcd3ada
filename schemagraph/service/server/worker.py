"""The server's worker process. Workers do all the parsing and analysis, so no input can stop the server."""

import sys
import traceback
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path

from schemagraph.exceptions import LimitError, SchemaGraphError
from schemagraph.ir.constant import Constant
from schemagraph.limits import interruptible
from schemagraph.processes.workers import serve
from schemagraph.service.errors import DeadlineError, ErrorStatus, ServiceError
from schemagraph.service.server.handlers import Handlers
from schemagraph.service.server.job import Job
from schemagraph.service.server.loader import GraphLoader
from schemagraph.service.server.store import Store


def main(descriptor: str, store: str, capacity: str, root: str) -> None:
    """Answer the jobs that come through the pipe `descriptor`. An empty `root` means none."""
    parent = Connection(int(descriptor))
    loader = GraphLoader(Store(Path(store), int(capacity)), root or None)

    def check() -> None:
        if parent.poll():  # During a job, only a cancellation or the parent's death can arrive.
            raise DeadlineError("the call was cancelled, or passed its deadline")

    with suppress(ConnectionError), interruptible(check):
        parent.send("ready")
        serve(parent, partial(_outcome, Handlers(loader), loader))


def _outcome(handlers: Handlers, loader: GraphLoader, job: Job) -> bytes | Constant | ErrorStatus:
    try:
        with loader.request():
            return handlers.answer(job)
    except SchemaGraphError as error:
        status = ErrorStatus.of(error)
        return status._replace(message=loader.without_own_paths(status.message))
    except MemoryError:
        return ErrorStatus.of(LimitError("the server has too little memory for this request"))
    except Exception as error:
        fault = ServiceError(f"the server failed with a {type(error).__name__}; its log says more")
        return ErrorStatus.of(fault)._replace(trace=traceback.format_exc())


if __name__ == "__main__":
    main(*sys.argv[1:])
