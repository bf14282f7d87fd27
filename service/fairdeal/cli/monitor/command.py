"""`fairdeal monitor`: each run checks the server's keys, then the chain of certificates, then each new bundle.

A certificate is the signed result of one challenge, and its bundle is the file of all that challenge's games. The state
file *pins* (remembers) the newest certificate, so that a later run can detect rewritten history.
"""

import sys
import time
from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import Any

import click

from fairdeal.cli.console import Exit, counted, say
from fairdeal.cli.monitor.served_series import Listed, ServedSeries
from fairdeal.cli.monitor.state import Seen, State, StateError, held_state
from fairdeal.cli.parallel import run_check
from fairdeal.cli.sources import FetchError, check_token
from fairdeal.cli.verdicts import describe_exclusion, print_failure, print_winners
from fairdeal.common.durable import replace_json
from fairdeal.common.times import DAY, SECOND, parse_time
from fairdeal.engine import Refusal
from fairdeal.records.certificates import Exclusion, certificate_hash, check_chain, open_certificate
from fairdeal.records.findings import Finding
from fairdeal.records.histories import UnreadableHistory
from fairdeal.records.keys import read_key_set
from fairdeal.records.proofs.bundles import BundleCheck
from fairdeal.records.proofs.checking import Trusted
from fairdeal.records.receipts import is_under_revoked_key


@click.command()
@click.argument("address", metavar="SERIES_URL")
@click.option(
    "--state",
    "state_file",
    type=click.Path(dir_okay=False, path_type=Path),
    required=True,
    help="Where to keep the keys and the newest certificate. The first run makes it.",
)
@click.option(
    "--token",
    envvar="FAIRDEAL_TOKEN",
    show_envvar=True,
    callback=check_token,
    help="A member's token, if the series is by invitation.",
)
@click.option("--accept-key", metavar="KID", multiple=True, help="Trust a key that the server has added.")
@click.option("--accept-rewrite", metavar="HASH", help="Go on, although the server has dropped this certificate.")
@click.option("--results", is_flag=True, help="Print the winners of each challenge when it is first verified.")
def monitor(address: str, state_file: Path, token: str | None, results: bool, **accepted: Any) -> None:
    """Verify a series' new results, and that its old ones stand.

    SERIES_URL is like https://example.org/v1/series/golf. The first run trusts the keys that the server shows. Without
    --results, nothing is printed unless there is a failure, a new key or a change to the exclusions.

    Exits with 0 if all holds, 1 if something does not, and 2 if the server or the state cannot be read.
    """
    try:
        series = ServedSeries(address, token)
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint="SERIES_URL") from None
    try:
        with held_state(state_file, series.id) as state:
            sys.exit(_Watch(series, state, lambda: replace_json(state_file, state), results).run(**accepted).value)
    except StateError as error:
        complaint = f"Cannot use the state file {state_file}: {error}."
    except UnreadableHistory as error:
        complaint = f"Cannot read {address}. {error}"
    say(("Error: ", "bold red"), complaint, stderr=True)
    sys.exit(Exit.UNREADABLE.value)


class _Watch:
    def __init__(self, series: ServedSeries, state: State, save: Callable[[], None], shows_results: bool) -> None:
        self._series, self._state, self._save, self._shows_results = series, state, save, shows_results
        self._exit = Exit.VALID
        self._newest: str | None = None

    def run(self, accept_key: Collection[str], accept_rewrite: str | None) -> Exit:
        # Read the certificates before the keys, so that a key rotation in between cannot leave a certificate's key
        # unknown.
        challenges, state = self._series.challenges(), self._state
        is_first_run, pinned = not state["keys"], state["certificate"]
        self._follow_keys(accept_key)
        certified, keys = {one.date: one.certificate for one in challenges if one.certificate}, read_key_set(state)
        try:
            check_chain(self._series.id, certified, keys)
            self._require_pinned(certified, accept_rewrite)
        except Refusal as refusal:
            self._fail(self._series.id, refusal.code, str(refusal))
        if self._exit != Exit.VALID:
            return self._exit
        self._newest = certified[max(certified)] if certified else None
        # A late certificate is reported only if no new one has come since the last run; otherwise the server may be
        # catching up.
        is_stuck = not is_first_run and self._newest == pinned
        # A certificate under a revoked key is pinned only after its bundle is verified.
        if not is_under_revoked_key(self._newest, keys):
            state["certificate"] = self._newest
        self._save()
        for challenge in challenges:
            self._look_at(challenge, is_stuck)
        return self._exit

    def _follow_keys(self, accepted: Collection[str]) -> None:
        """Update the trusted keys.

        A new key is reported as a failure unless `accepted`; a revocation is kept for good.
        """
        state, (jwks, revoked) = self._state, self._series.keys()
        trusted, known = {jwk["kid"] for jwk in state["keys"]}, state.get("revoked", [])
        new = [jwk for jwk in jwks if jwk["kid"] not in trusted]
        for kid in (jwk["kid"] for jwk in new if trusted and jwk["kid"] not in accepted):
            advice = f"If its operator confirms that, run this once with --accept-key={kid}"
            self._fail(self._series.id, "unknown_key", f"The server has a new key. {advice}")
        for kid in sorted(trusted.intersection(revoked).difference(known)):
            say((f"{self._series.id}: ", "bold"), ("revoked: ", "yellow"), f"Key {kid}")
            self._forget_boards()
        state["keys"], state["revoked"] = [*state["keys"], *new], sorted({*known, *revoked})

    def _forget_boards(self) -> None:
        """Mark every challenge for verifying again, but remember which exclusions were already reported."""
        for seen in self._state["seen"].values():
            seen["board"] = []

    def _require_pinned(self, certified: Mapping[str, str], accept_rewrite: str | None) -> None:
        """Raise a Refusal if the server no longer shows the last run's newest certificate.

        If `accept_rewrite` names that certificate, keep it in the state as evidence and go on.
        """
        state, pinned = self._state, self._state["certificate"]
        if pinned is None or pinned in certified.values():
            return
        if accept_rewrite != (name := certificate_hash(pinned)[:16]):
            date = open_certificate(pinned, None)["date"]
            raise Refusal(
                "broken_chain",
                f"The server no longer shows the certificate that it signed for {date}. "
                "That challenge or an earlier one has been rewritten, and the state file holds the proof. If the "
                f"operator explains it, as by a restored backup, run this once with --accept-rewrite={name}",
            )
        state["dropped_certificates"] = [*state.get("dropped_certificates", []), pinned]
        state["certificate"] = None
        self._forget_boards()  # Any earlier challenge may have changed too.

    def _look_at(self, challenge: Listed, is_stuck: bool) -> None:
        name, seen = f"{self._series.id} {challenge.date}", self._state["seen"].get(challenge.date)
        if challenge.certificate is None:
            if is_stuck and time.time() * SECOND > parse_time(challenge.closes_at) + DAY:
                self._fail(name, "missing_receipt", f"It closed at {challenge.closes_at}, and has no certificate yet.")
        elif seen is None or seen["board"] != challenge.board:
            try:
                self._verify(name, challenge, seen["exclusions"] if seen else [])
            except FetchError:
                raise
            except UnreadableHistory as error:
                self._fail(name, "broken_chain", f"Its bundle cannot be read. {error}")

    def _verify(self, name: str, challenge: Listed, known: list[Exclusion]) -> None:
        check = BundleCheck(Trusted(read_key_set(self._state)))
        with self._series.bundle(challenge.date) as file:
            run_check(check, file)
        audit = check.audit
        if audit.certificate and audit.signed_certificate != challenge.certificate:
            self._fail(name, "broken_chain", "Its bundle has another certificate than the one in the chain.")
            return
        if audit.failure:
            print_failure(name, audit.failure)
            self._exit = Exit.INVALID
        # `as_of` is set even when the only failure is damaged games. Those cannot be repaired, so report them just
        # once.
        if audit.as_of:
            if self._shows_results and challenge.date not in self._state["seen"]:
                say((f"{name}: ", "bold"), ("verified", "green"), f", {counted(audit.checked, 'attempt')}.")
                print_winners(audit)
            self._report_exclusions(name, known, audit.exclusions)
            self._state["seen"][challenge.date] = Seen(board=challenge.board, exclusions=audit.exclusions)
            if challenge.certificate == self._newest:
                self._state["certificate"] = self._newest
            self._save()

    def _report_exclusions(self, name: str, known: list[Exclusion], current: list[Exclusion]) -> None:
        before = {exclusion["game_id"]: exclusion for exclusion in known}
        for exclusion in current:
            if before.pop(exclusion["game_id"], None) != exclusion:
                say((f"{name}: ", "bold"), ("excluded: ", "yellow"), describe_exclusion(exclusion))
        for game_id in before:
            say((f"{name}: ", "bold"), ("put back: ", "yellow"), f"Game {game_id}")

    def _fail(self, name: str, code: str, detail: str) -> None:
        print_failure(name, Finding(None, None, code, detail))
        self._exit = Exit.INVALID
