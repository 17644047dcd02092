"""A room's web server: one thread with an event loop, and workers for whatever may be slow."""

import asyncio
import contextlib
import gc
import logging
import secrets
import socket
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.iostream import IOStream
from tornado.netutil import bind_sockets
from tornado.web import Application

from toolkit.classroom.rooms.server import static
from toolkit.classroom.rooms.server.admission import Admission
from toolkit.classroom.rooms.server.connection import Connection
from toolkit.engine import ToolkitError
from toolkit.text import tr

LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"
PORTS = range(8642, 8662)
TICK = 0.05
# A laptop that slept has not kept anyone waiting.
LONGEST_TICK = 1.0
WORKERS = 200
GOING_AWAY = 1001
# On Windows the event loop uses select(), which fails past 512 sockets. The loop needs a few of its own.
MAX_SOCKETS = 500
RETRY_STORING = 2.0
# In seconds.
BETWEEN_CHORES = 1.0
# Frames come and go by the thousand, and hold no cycles. At Python's own threshold, the garbage collector would stop a
# large room for a fifth of a second every few seconds, and free nothing.
OBJECTS_BETWEEN_COLLECTIONS = 50_000
# An adapter with one of these in its name is unlikely to be the wifi.
VIRTUAL = ("docker", "br-", "veth", "virtual", "virbr", "vmnet", "vmware", "vbox", "tun", "tap", "vpn", "wg")


class BoundedServer(HTTPServer):
    """Makes way for each new socket by closing the one that `make_room` chooses."""

    make_room: Callable[[IOStream], None]

    def handle_stream(self, stream: IOStream, address: tuple[Any, ...]) -> None:
        self.make_room(stream)
        super().handle_stream(stream, address)


class Server:
    """Listens on loopback until `listen` says otherwise. `watchers` are called on a worker a few times a second.

    Each of the `chores` has a worker of its own, so that a slow one holds up nothing else.
    """

    def __init__(
        self, admission: Admission, port: int = 0, chores: Sequence[Callable[[], None]] = ()
    ) -> None:
        self._chores = chores
        self.admission, self.port, self.address = admission, port, ""
        self.proof = secrets.token_hex(16)
        self.watchers: list[Callable[[], None]] = []
        self._sockets: set[Connection] = set()
        self._streams: list[IOStream] = []
        self._http: HTTPServer | None = None
        self._workers = ThreadPoolExecutor(WORKERS, "room")
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, name="room server", daemon=True)
        handlers = {
            "admission": admission,
            "work": self._work,
            "proof": self.proof,
            "allowances": {},
            "sockets": self._sockets,
        }
        self._app = Application(
            [("/socket", Connection, handlers), (f"/{static.ROUTE}", static.PageHandler)],
            websocket_max_message_size=static.MAX_MESSAGE,
            websocket_ping_interval=20,
            log_function=lambda _: None,
        )
        static.page()
        gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
        self._thread.start()
        self.listen(LOOPBACK)
        self._clock = asyncio.run_coroutine_threadsafe(self._keep_time(), self._loop)

    def listen(self, address: str) -> None:
        """On the same port as before if it is free, so that students' pages find their way back."""
        asyncio.run_coroutine_threadsafe(self._listen(address), self._loop).result()

    def stop(self) -> None:
        self._clock.cancel()
        asyncio.run_coroutine_threadsafe(self._stop(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._workers.shutdown(wait=False, cancel_futures=True)
        self._loop.close()

    async def _listen(self, address: str) -> None:
        if self._http:
            self._http.stop()
        if address == LOOPBACK:
            for connection in list(self._sockets):
                if connection.request.remote_ip != LOOPBACK:
                    connection.close()
        last_used = [self.port] if self.port else []
        for port in (*last_used, *PORTS, 0):
            with contextlib.suppress(OSError, OverflowError):
                listening = bind_sockets(port, address, socket.AF_INET, backlog=512)
                break
        else:
            raise ToolkitError(
                tr("This computer would not let the room listen on any port. Play on the projector.")
            )
        self._http = BoundedServer(
            self._app, max_body_size=1, max_header_size=32_768, idle_connection_timeout=30
        )
        self._http.make_room = self._make_room
        self._http.add_sockets(listening)
        self.port, self.address = listening[0].getsockname()[1], address

    def _make_room(self, stream: IOStream) -> None:
        """The oldest of the sockets that matter least is closed. A room holds fewer students than sockets."""
        self._streams = [other for other in self._streams if not other.closed()]
        if len(self._streams) >= MAX_SOCKETS:
            standing = {connection.stream: connection.standing() for connection in self._sockets}
            min(self._streams, key=lambda other: standing.get(other, 0)).close()
        self._streams.append(stream)

    async def _stop(self) -> None:
        assert self._http
        self._http.stop()
        await self._http.close_all_connections()
        for connection in list(self._sockets):
            connection.close(GOING_AWAY, "closed")
        # Long enough for the browsers to answer.
        for _ in range(10):
            await asyncio.sleep(TICK if self._sockets else 0)
        for task in asyncio.all_tasks() - {asyncio.current_task()}:
            task.cancel()
        await asyncio.sleep(0)

    def _work(self, job: Callable[..., Any], *arguments: object) -> "asyncio.Future[Any]":
        return self._loop.run_in_executor(self._workers, _logged, job, *arguments)

    def _do_chore(self, chore: Callable[[], None]) -> None:
        self.admission.room.right_of_way.give_way()
        chore()

    def _tell_watchers(self) -> None:
        for watch in list(self.watchers):
            self.admission.room.right_of_way.give_way()
            watch()

    async def _keep_time(self) -> None:
        then = watched = retried = tidied = time.monotonic()
        reviewing = analyzing = watching = storing = self._work(bool)
        doing = [storing] * len(self._chores)
        journal, analyses = self.admission.room.journal, self.admission.room.analyses
        while True:
            await asyncio.sleep(TICK)
            now = time.monotonic()
            for job in self.admission.room.pass_time(min(now - then, LONGEST_TICK)):
                self._work(job)
            if self.admission.stale and reviewing.done():
                reviewing = self._work(self.admission.review_all)
            if analyses.is_behind and analyzing.done():
                analyzing = self._work(analyses.catch_up)
            if now - watched > 0.4 and watching.done():
                watched, watching = now, self._work(self._tell_watchers)
            if journal.unstored and now - retried > RETRY_STORING and storing.done():
                retried, storing = now, self._work(journal.rewrite)
            if now - tidied > BETWEEN_CHORES:
                tidied = now
                doing = [
                    self._work(self._do_chore, chore) if job.done() else job
                    for chore, job in zip(self._chores, doing, strict=True)
                ]
            then = now


def _logged(job: Callable[..., Any], *arguments: object) -> Any:
    try:
        return job(*arguments)
    except Exception:
        logging.getLogger(__name__).exception("A room's job failed")
        return None


def local_addresses() -> list[str]:
    """This machine's IPv4 addresses, as its adapters report them, with the likeliest first."""
    import ifaddr

    adapters = sorted(ifaddr.get_adapters(), key=lambda adapter: _is_virtual(adapter.nice_name))
    addresses = [address.ip for adapter in adapters for address in adapter.ips]
    return [ip for ip in addresses if isinstance(ip, str) and not ip.startswith(("127.", "169.254."))]


def _is_virtual(adapter: str) -> bool:
    return any(word in adapter.lower() for word in VIRTUAL)
