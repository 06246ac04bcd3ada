"""A worker process: it takes one job at a time from its parent, until the parent goes."""

import sys
import traceback
from multiprocessing.connection import Connection
from pathlib import Path

from schemagraph.exceptions import LimitError, SchemaGraphError
from schemagraph.limits import interruptible
from schemagraph.service.errors import DeadlineError, ErrorStatus, ServiceError
from schemagraph.service.server.handlers import Handlers
from schemagraph.service.server.loader import GraphLoader
from schemagraph.service.server.pool import Job
from schemagraph.service.server.store import Store


def work(parent: Connection) -> None:
    """Anything that arrives during a job means "stop"; between jobs, None is such a word come late."""
    store, capacity, root = parent.recv()
    loader = GraphLoader(Store(Path(store), capacity), root)
    handlers = Handlers(loader)

    def check() -> None:
        if parent.poll():
            raise DeadlineError("the call was cancelled, or passed its deadline")

    parent.send(None)
    with interruptible(check):
        while True:
            if job := parent.recv():
                parent.send(_outcome(handlers, loader, job))


def _outcome(handlers: Handlers, loader: GraphLoader, job: Job) -> bytes | ErrorStatus:
    try:
        with loader.request():
            return handlers.answer(job)
    except SchemaGraphError as error:
        refusal = ErrorStatus.of(error)
        return refusal._replace(message=loader.without_own_paths(refusal.message))
    except MemoryError:
        return ErrorStatus.of(LimitError("the server has too little memory for this request"))
    except Exception as error:
        fault = ServiceError(f"the server failed with a {type(error).__name__}; its log says more")
        return ErrorStatus.of(fault)._replace(trace=traceback.format_exc())


if __name__ == "__main__":
    try:
        work(Connection(int(sys.argv[1])))
    except (EOFError, ConnectionError):
        sys.exit()
