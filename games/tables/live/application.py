"""Runs this process's tables, and hands them to each connection as `scope["tables"]`."""

from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from games.bots import runner
from games.catalog import CATALOG
from games.tables import signals
from games.tables.flow.state import TableState
from games.tables.live import metrics
from games.tables.live.registry import TableRegistry
from games.tables.live.sweeper import sweep_forever

Scope = dict[str, Any]

# Loading the experts holds the GIL, so after a restart the returning players go first.
EXPERTS_AFTER = 2.0


class WithLiveTables:
    def __init__(
        self,
        app: Callable[[Scope, Any, Any], Awaitable[None]],
        also: Callable[[TableRegistry], Coroutine[Any, Any, None]],
    ) -> None:
        self._app, self._also = app, also
        self._registry: TableRegistry | None = None
        signals.table_changed.connect(self._table_changed)
        signals.identities_changed.connect(self._identities_changed)

    async def __call__(self, scope: Scope, receive: Any, send: Any) -> None:
        await self._app(scope | {"tables": self.start()}, receive, send)

    def start(self) -> TableRegistry:
        """Call it in the event loop. It starts once for each."""
        if self._registry is None or self._registry.services.tasks.loop.is_closed():
            self._registry = registry = TableRegistry()
            registry.services.tasks.spawn(sweep_forever(registry))
            registry.services.tasks.spawn(registry.services.relay.run())
            registry.services.tasks.spawn(self._also(registry))
            metrics.TABLES.set_function(lambda: len(registry.tables))
            runner.warm_up((entry.bots for entry in CATALOG.values()), EXPERTS_AFTER)
        return self._registry

    def _table_changed(self, table_id: int, state: TableState | None = None, **_: Any) -> None:
        self._in_the_loop(TableRegistry.changed_here, table_id, state)

    def _identities_changed(self, **_: Any) -> None:
        self._in_the_loop(TableRegistry.recheck_identities)

    def _in_the_loop(self, method: Callable[..., None], *args: Any) -> None:
        """Signals come from the threads that serve pages."""
        if (registry := self._registry) and not registry.services.tasks.loop.is_closed():
            registry.services.tasks.loop.call_soon_threadsafe(method, registry, *args)
