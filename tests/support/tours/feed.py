from tests.support.receiver import Receiver


def visit(site, api, ada, bob):
    host = ada.via(site.node(webhook_hosts="127.0.0.1"))
    host.http.event_hooks = api.http.event_hooks
    path = f"/v1/series/{host.post('/v1/series', {'name': 'Evening Post', 'variant': 'golf'})['id']}/webhooks"
    with Receiver(lambda _: 200) as receiver:
        webhook = host.post(path, {"url": f"{receiver.url}/winners", "types": ["challenge.certified"]})
        for action in ("test", "resume"):
            host.post(f"{path}/{webhook['id']}/{action}")
    host.get(path)
    host.call("DELETE", f"{path}/{webhook['id']}")
