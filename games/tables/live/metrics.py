"""What this process counts about its tables."""

from prometheus_client import Counter, Gauge, Histogram

CHANGES = Counter("cardsite_changes", "Changes to tables stored by this process.")
CONFLICTS = Counter("cardsite_conflicts", "Changes retried because another process got in first.")
DATABASE_ERRORS = Counter("cardsite_database_errors", "Table reads and writes that failed.")
REFUSALS = Counter("cardsite_refusals", "Socket messages refused.", ["code"])
SOCKETS = Gauge("cardsite_sockets", "Open table sockets.")
TABLES = Gauge("cardsite_live_tables", "Tables in this process's cache.")
LATENESS = Histogram(
    "cardsite_lateness_seconds",
    "How long after it was due a bot, a clock or a deal was stored.",
    buckets=(0.01, 0.05, 0.1, 0.25, 0.5, 1, 2, 5),
)
