"""Working on a Dask cluster."""

from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import partial
from importlib.metadata import version
from typing import Any, TypeVar

from tilework.errors import BadInput, TileworkError
from tilework.text import quoted

Shared = TypeVar("Shared")
Submit = Callable[[Callable[[Any, Any], Any], Any], Any]

CONNECT_SECONDS = 10
WORKER_SECONDS = 30  # a cluster that has just been started may have none yet


@contextmanager
def on_cluster(
    address: str, shared: Shared, prepare: Callable[[Shared], object]
) -> Iterator[tuple[int, Submit]]:
    """Gives the number of threads, and a function that submits ``work(shared, job)`` to one."""
    with _client(address) as client:
        threads = client.nthreads()
        _check_versions(client)
        submit = partial(client.submit, pure=False)
        # Sent as a task, not scattered, so that Dask can recompute it if its worker dies.
        remote = submit(_identity, shared)
        client.gather(
            [submit(prepare, remote, workers=[one], allow_other_workers=True) for one in threads]
        )
        yield sum(threads.values()), lambda work, job: submit(work, remote, job)


@contextmanager
def _client(address: str) -> Iterator[Any]:
    try:
        import distributed
    except ImportError:
        raise BadInput("A scheduler needs Dask: pip install distributed.") from None
    if not address.strip():  # Dask would start a cluster of its own
        raise BadInput("The scheduler's address is empty.")
    dask: Any = distributed
    try:
        client = dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, AssertionError) as error:
        raise BadInput(f"No Dask scheduler answers at {quoted(address)}.") from error
    with client:
        try:
            client.wait_for_workers(1, timeout=WORKER_SECONDS)
        except TimeoutError:
            raise TileworkError(f"The scheduler at {quoted(address)} has no workers.") from None
        try:
            yield client
        except dask.KilledWorker as error:
            raise TileworkError("Every worker that tried one of the games died.") from error
        except (CancelledError, dask.comm.CommClosedError, dask.client.ClosedClientError) as error:
            raise TileworkError(f"The scheduler at {quoted(address)} was lost.") from error


def _check_versions(client: Any) -> None:
    """Another version could play other moves. A worker may lack Tilework altogether."""
    own = _own_version()
    answers = client.run(version, "tilework", on_error="return")
    if any(isinstance(answer, ImportError | str) and answer != own for answer in answers.values()):
        raise TileworkError(f"Every worker of the cluster needs Tilework {own} installed.")


def _own_version() -> str:
    return version("tilework")


def _identity(shared: Shared) -> Shared:
    return shared
