"""A series' events, and the webhooks that get them. All of it is for the host."""

from collections.abc import Iterator, Sequence
from typing import cast
from uuid import uuid4

from fairdeal_client import models
from fairdeal_client._calls.base import Calls


class FeedCalls(Calls):
    def get_feed(self, series_id: str, after: int | None = None) -> Iterator[models.FeedEvent]:
        """The events that follow the one whose `seq` is `after`, up to now."""
        return self._api.items("series", series_id, "feed", after=after)

    def create_webhook(self, series_id: str, url: str, types: Sequence[str] | None = None) -> models.CreatedWebhook:
        """Keep the reply's `secret`, which is not shown again."""
        body, key = {"url": url, "types": types}, {"Idempotency-Key": str(uuid4())}
        return cast(
            models.CreatedWebhook, self._api.call("POST", "series", series_id, "webhooks", body=body, headers=key)
        )

    def list_webhooks(self, series_id: str) -> Iterator[models.Webhook]:
        return self._api.items("series", series_id, "webhooks")

    def delete_webhook(self, series_id: str, webhook_id: str) -> None:
        self._api.call("DELETE", "series", series_id, "webhooks", webhook_id)

    def test_webhook(self, series_id: str, webhook_id: str) -> models.WebhookTest:
        return cast(models.WebhookTest, self._api.call("POST", "series", series_id, "webhooks", webhook_id, "test"))

    def resume_webhook(self, series_id: str, webhook_id: str) -> models.Webhook:
        return cast(models.Webhook, self._api.call("POST", "series", series_id, "webhooks", webhook_id, "resume"))
