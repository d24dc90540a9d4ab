"""The shipped Caddyfile, with real TLS, in front of two processes."""

import contextlib
import os
import ssl

import pytest

from cardsite.asgi_middleware import behind_proxies
from tests.clients import Client
from tests.programs import program
from tests.rig.processes import HOST, ROOT, Process, free_port, wait_until


class Caddy(Process):
    def __init__(self, servers):
        super().__init__()
        self.url = f"https://{HOST}:{self.port}"
        self.spawn_options = {
            "env": {
                "PATH": os.environ["PATH"],
                "HOME": str(self.folder),
                "XDG_DATA_HOME": str(self.folder),
                # For an IP address Caddy signs the certificate itself, and asks nobody.
                "DOMAIN": self.url,
                "BIND_ADDRESS": HOST,
                "HTTP_PORT": str(free_port()),
                "UPSTREAMS": " ".join(f"{HOST}:{server.port}" for server in servers),
            }
        }

    def command(self):
        return [program("caddy"), "run", "--config", str(ROOT / "deploy/Caddyfile")]

    def client(self):
        root = self.folder / "caddy/pki/authorities/local/root.crt"
        tls = ssl.create_default_context(cafile=root)
        # The socket client reads and writes on two threads, which at times hangs under TLS 1.3.
        tls.maximum_version = ssl.TLSVersion.TLSv1_2
        return Client(self.url, tls)

    def answers(self):
        with contextlib.suppress(OSError):
            return self.client().get("/healthz").status == 200


@pytest.mark.slow
def test_a_match_is_played_over_tls_while_each_process_is_replaced(new_server, postgres, redis):
    program("caddy")
    settings = {
        "DATABASE_URL": postgres.new_database(),
        "REDIS_URL": redis.url,
        "SECRET_KEY": "the same key for both",
        "ALLOWED_HOSTS": HOST,
        "HTTPS": "true",
        "TRUSTED_PROXIES": HOST,
    }
    with contextlib.ExitStack() as stack:
        # Started together on an empty database, so they must not race to migrate.
        servers = [stack.push(new_server(**settings).spawn()) for _ in range(2)]
        player = stack.enter_context(Caddy([server.wait() for server in servers])).client()
        home = player.get("/")
        assert "Secure" in home.headers["Set-Cookie"]
        assert "max-age" in home.headers["Strict-Transport-Security"]
        assert servers[0].client().get("/").status == 301
        code = player.play(hands=2)

        servers[1].stop()
        for leaving, arriving in (servers, servers[::-1]):
            with player.table(code) as socket:
                socket.act()
                shown = socket.my_turn()
                arriving.start()
                leaving.stop()
                assert socket.close_code() == 4012
            wait_until(lambda: player.get("/").status == 200, "the proxy to find the new process")
            with player.table(code) as socket:
                assert socket.until("state") == shown
        with player.table(code) as socket:
            assert socket.play_to_the_end()["winners"]


@pytest.mark.parametrize(
    ("peer", "forwarded", "client", "scheme"),
    [
        ("192.0.2.9", "198.51.100.1", "192.0.2.9", "http"),
        ("10.0.0.1", "198.51.100.1", "198.51.100.1", "https"),
        ("10.0.0.1", "203.0.113.7, 198.51.100.1, 10.0.0.2", "198.51.100.1", "https"),
        ("10.0.0.1", "", "10.0.0.1", "https"),
    ],
    ids=["a stranger", "the proxy", "a claim behind two proxies", "nothing forwarded"],
)
def test_only_a_configured_proxy_is_believed(settings, peer, forwarded, client, scheme):
    settings.TRUSTED_PROXIES, seen = ["10.0.0.0/24"], {}

    async def site(scope, *_):
        seen.update(scope)

    headers = [(b"x-forwarded-for", forwarded.encode()), (b"x-forwarded-proto", b"https")]
    scope = {"type": "http", "scheme": "http", "client": [peer, 1], "headers": headers}
    with pytest.raises(StopIteration):
        behind_proxies(site)(scope, None, None).send(None)
    assert (seen["client"][0], seen["scheme"]) == (client, scheme)
