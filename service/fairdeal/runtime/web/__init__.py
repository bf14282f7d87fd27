"""What all routes share: requests, replies, problems, paging, limits and event streams."""

from fairdeal.runtime.web.schemas import Answer, Json, Query, Reply, RequestBody, created

__all__ = ["Answer", "Json", "Query", "Reply", "RequestBody", "created"]
