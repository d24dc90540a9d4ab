"""Real SMTP servers on loopback, which accept, refuse or hang."""

import asyncio
import email.policy
import re
import ssl
import threading
from types import SimpleNamespace
from urllib.parse import urlsplit

from tests.programs import missing
from tests.rig.processes import HOST

USER, PASSWORD = "club", "p@ss/word"


class MailServer:
    """Set `answer` to "accept", "refuse" or "hang". `letters` holds what it accepted."""

    def __init__(self, scheme, authority_file):
        self.scheme, self.answer, self.letters = scheme, "accept", []
        self.loop = asyncio.new_event_loop()
        self.listener = self.loop.run_until_complete(self._listen(authority_file))
        self.thread = threading.Thread(target=self.loop.run_forever)

    def __enter__(self):
        self.thread.start()
        return self

    def __exit__(self, *_):
        asyncio.run_coroutine_threadsafe(self.stop_listening(), self.loop).result()
        self.loop.call_soon_threadsafe(self.loop.stop)
        self.thread.join()
        self.loop.close()

    @property
    def url(self):
        login = "" if self.scheme == "smtp" else "club:p%40ss%2Fword@"
        return f"{self.scheme}://{login}{HOST}:{self.listener.sockets[0].getsockname()[1]}"

    @property
    def link(self):
        return re.search(r"http\S+", self.letters[-1].get_content())[0]

    @property
    def path(self):
        return urlsplit(self.link).path

    async def stop_listening(self):
        self.listener.close()
        sessions = asyncio.all_tasks() - {asyncio.current_task()}
        for session in sessions:
            session.cancel()
        await asyncio.gather(*sessions, return_exceptions=True)

    async def _receive(self, server, session, envelope):
        if self.answer == "hang":
            await asyncio.Event().wait()
        if self.answer == "refuse":
            return "554 Not today"
        self.letters.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return "250 OK"

    async def _listen(self, authority_file):
        try:
            import trustme
            from aiosmtpd.smtp import SMTP, AuthResult
        except ImportError as error:
            missing(error.name)

        def check(server, session, envelope, mechanism, given):
            return AuthResult(success=given == (USER.encode(), PASSWORD.encode()), handled=False)

        authority, tls = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        authority.issue_cert(HOST).configure_cert(tls)
        authority.cert_pem.write_to_path(authority_file)
        handler = SimpleNamespace(handle_DATA=self._receive)
        options = {
            "smtp": {},
            "smtp+tls": {"tls_context": tls, "require_starttls": True, "auth_required": True},
            "smtp+ssl": {"auth_require_tls": False},
        }[self.scheme]
        return await self.loop.create_server(
            lambda: SMTP(handler, hostname="localhost", authenticator=check, **options),
            HOST,
            0,
            ssl=tls if self.scheme == "smtp+ssl" else None,
        )
