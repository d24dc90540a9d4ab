from argparse import ArgumentParser
from functools import partial
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError

from cardsite import daily_jobs, startup
from cardsite.server.table_server import TableServer
from games.bots import runner
from games.catalog import CATALOG
from games.web import addresses

EVERY_ADDRESS = ("0.0.0.0", "::", "[::]")


class Command(BaseCommand):
    help = "Migrate the database, then serve the site."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 opens it to your network")
        parser.add_argument("--port", type=int, default=8000, help="0 takes any free port")

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        if not 0 <= port < 2**16:
            raise CommandError("--port must be from 0 to 65535.")
        settings.OPEN_TO_THE_NETWORK = host in EVERY_ADDRESS
        with startup.explaining_failure():
            startup.migrate(back_up=settings.AUTO_BACKUP)
            startup.collect_static()
        if settings.REDIS_URL:
            # Others are serving meanwhile, so there is time to arrive with the experts ready.
            runner.load_compiled(entry.bots for entry in CATALOG.values())

        from cardsite.asgi import application

        server = TableServer(application, host, port, partial(self.announce, host))
        daily_jobs.start()
        server.run()
        if server.failure:
            raise CommandError(
                f"Cannot listen on {host} port {port}: {server.failure}. "
                "Choose another with --host or --port."
            )

    def announce(self, host: str, port: int) -> None:
        here = "127.0.0.1" if host in EVERY_ADDRESS else host.strip("[]")
        here = f"[{here}]" if ":" in here else here
        self.stdout.write(f"{settings.SITE_NAME} is ready. Open http://{here}:{port}/")
        if host in EVERY_ADDRESS:
            for address in addresses.on_the_network():
                self.stdout.write(f"Others on your network can open http://{address}:{port}/")
        self.stdout.write(f"Data is kept in {settings.DATA_DIR}. Press Ctrl+C to stop.")
        self.stdout.flush()
