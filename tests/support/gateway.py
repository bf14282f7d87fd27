"""An HTTP gateway on loopback, which can alter what passes between a client and a real server."""

import threading
from contextlib import contextmanager

import httpx
from werkzeug import Request, Response
from werkzeug.serving import make_server

_PASSED_ON = ("Authorization", "Content-Type", "Idempotency-Key")


def _unchanged(path, body):
    return body


@contextmanager
def gateway(url, *, on_request=_unchanged, on_reply=_unchanged):
    """Gives another URL for a server. Each function takes a path and a body, and returns the body to send on."""

    @Request.application
    def forward(request):
        headers = {name: request.headers[name] for name in _PASSED_ON if name in request.headers}
        body = on_request(request.path, request.get_data())
        reply = upstream.request(request.method, request.full_path, headers=headers, content=body)
        content_type = reply.headers.get("Content-Type")
        return Response(on_reply(request.path, reply.content), reply.status_code, content_type=content_type)

    with (
        httpx.Client(base_url=url, verify=False, trust_env=False) as upstream,
        make_server("127.0.0.1", 0, forward, threaded=True) as serving,
    ):
        threading.Thread(target=serving.serve_forever, args=[0.01]).start()
        try:
            yield f"http://127.0.0.1:{serving.port}"
        finally:
            serving.shutdown()
