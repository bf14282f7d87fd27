// What this site adds to the table: the terms of a game, the ways on from its result, and its links.
import { api } from "../app/account.js";
import { attemptEnding } from "../daily/ending.js";
import { go } from "../router.js";
import { h } from "../ui/dom.js";
import { button, copyField, linkButton, openDialog, shareField } from "../ui/widgets.js";
import { gameKind, houseRules } from "../ui/words.js";
import { dailyHost } from "./daily-host.js";
import { dealHash, dealLike, difficultyOf, gameHash } from "./deals.js";
import { challengeHashOf, seriesHash } from "./series/addresses.js";

export function terms(game) {
  const seed = game.deal?.seed && !game.winnable && game.deal.seed.length < 32 ? game.deal.seed : null;
  return [
    gameKind(game),
    game.excluded && "not on the board",
    ...houseRules(game),
    difficultyOf(game) ?? (game.winnable && "winnable"),
    game.deal === null && game.nonce && "your own shuffle",
    seed && ["seed ", h("bdi", seed)],
  ];
}

export function ending(game, signal) {
  const actions = [onward(game), linkButton("Replay", `#/replay/${game.id}`)];
  if (!game.series_id) return { actions };
  const showNext = () => go(seriesHash({ id: game.series_id }));
  const shared = attemptEnding(dailyHost(signal), game, { link: resultLink(game), showNext });
  // A removed member may finish their attempt. The table would not say why they have no rank.
  const tellRemoved = ({ standing }) => standing === "removed" && shared.details.replaceChildren("The host removed you from this series.");
  if (!game.challenge_date) api.get("/v1/series/{series_id}", { series_id: game.series_id }).then(tellRemoved, () => {});
  return { details: shared.details, actions: [actions, shared.actions] };
}

export const resultLink = (game) => new URL(seriesHash({ id: game.series_id }), location.href).href;

function onward(game) {
  if (game.match_id) return linkButton("Back to the match", `#/match/${game.match_id}`, "primary");
  if (game.series_id) return linkButton("See the leaderboard", challengeHashOf(game), "primary");
  const label = game.mode === "ranked" ? "New ranked game" : "Deal again";
  return button(label, async () => go(gameHash(await dealLike(game))), "primary");
}

export function openShare(game) {
  openDialog("Share", h("div.stack",
    game.deal
      ? shareField("Let a friend play the same cards", dealHash(game))
      : h("p.lead", "This deal is still sealed. Until it opens, others can follow your score but not see your cards."),
    shareField("Let them watch this game", `#/replay/${game.id}`),
    game.deal?.seed && copyField("Its seed", game.deal.seed),
    game.deal?.pysol && copyField("Its number in PySol", game.deal.pysol)));
}
