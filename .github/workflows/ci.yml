name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    container:
      image: node:20-bookworm # Debian 12, whose packages .ci/run installs
      options: --shm-size=2g --init # Tests kill servers, and something must reap their children.
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # A test installs release 1.0.0 from the history.
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: git config --global --add safe.directory '*' # The checkout belongs to the runner's user.
      - run: .ci/run
