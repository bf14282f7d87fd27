"""What all routes share: requests, replies, problems, paging, limits and event streams."""
