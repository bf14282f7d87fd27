// English, which also stands in for any message that another language lacks. words.js says how a message is read.
export default {
  // Cards and piles
  signs: { A: "A", J: "J", Q: "Q", K: "K" },
  ranks: { A: "ace", J: "jack", Q: "queen", K: "king" },
  suits: { C: "clubs", D: "diamonds", H: "hearts", S: "spades" },
  card: "{rank} of {suit}",
  theCard: "the {card}",
  piles: { tableau: "column {number}", foundation: "foundation", stock: "stock", waste: "waste" },
  suitFoundation: "Foundation of {suit}",
  or: " or ",
  canGo: "{card}, can go to {piles}",
  faceDown: "{pile}, {count} face down",
  emptyPile: "{pile}, empty",
  drawButton: "Draw, {count} left",
  toDraw: "{count} to draw",
  move: "{card} to {pile}",
  draw: "draw",
  turned: "Turned up {card}.",
  whereTo: "Where should {card} go: {piles}?",

  // Around the table
  variants: { golf: "Golf", yukon: "Yukon" },
  tools: {
    group: "Game", undo: "Undo", hint: "Hint", peek: "Peek", newGame: "New", share: "Share", resign: "Resign",
    help: "Rules", finish: "Finish", giveUp: "Give up", takeBack: "Take back", close: "Close",
  },
  toolTips: { hint: "A good move, from the cards that you can see", peek: "Ask the solver, which sees the hidden cards" },
  score: "Cards left",
  moves: "Moves",
  cardsLeft: { one: "{count} card left", other: "{count} cards left" },
  moveCount: { one: "{count} move", other: "{count} moves" },
  timeLeft: "{time} left",
  difficulties: { easy: "easy", medium: "medium", hard: "hard" },
  finishes: "The rest plays itself.",
  stalled: "Stalled: no move helps.",
  resignTitle: "Resign this game?",
  resignText: "It ends here, and the cards that are left are your score.",
  keepPlaying: "Keep playing",
  waiting: "Waiting for the server…",
  tooEarly: "A tap came too early, and was not played.",

  // Hints
  noHint: "No move seems to help from here.",
  outlook: "From here, good play leaves {average} cards on average.",
  peek: "Seeing the hidden cards: {move}.",
  noMove: "no move helps",
  verdicts: {
    winnable: "This game can still be won.",
    unwinnable: "This game can no longer be won.",
    unknown: "The solver is not sure that this game can be won.",
  },
  atBest: "At best: {result}.",

  // The result
  endings: { won: "You won!", lost: "No moves left", resigned: "You resigned", expired: "Time ran out" },
  cleared: "Cleared in {moves}.",
  notCleared: "{cardsLeft} after {moves}.",
  excluded: {
    host: "This attempt is kept off the board by the host.",
    admin: "This attempt is kept off the board by the operator.",
    ban: "This attempt is kept off the board by a ban.",
    dealer: "This attempt is kept off the board by your having picked its deal.",
  },
  wonIn: "won in {moves}",
  place: "Rank {rank} of {count}",
  streak: "Streak: {count}",
  shareResult: "Share result",
  copied: "Copied",
  dealAgain: "Deal again",

  // The rules. An option that is not at its default is named as "option:value".
  howToPlay: "How to play {game}",
  rules: {
    golf: "Seven columns of five cards lie face up. The other 17 are the stock, whose top card starts the waste. "
      + "A column's uncovered card may go on the waste if it is one rank above or below the waste's top card, "
      + "whatever its suit. {options} You may draw the next stock card at any time; there is no redeal. "
      + "The score is the number of cards left in the columns, and 0 wins. "
      + "The game is lost when the stock is empty and no card can be played.",
    yukon: "All 52 cards are dealt to seven columns, 21 of them face down. "
      + "Any face-up card may move onto an uncovered card of the other colour and one rank higher in another "
      + "column, and every card on top of it goes along, in sequence or not. Only a king may fill an empty column. "
      + "An uncovered card may go to its suit's foundation, which is built from ace to king, and stays there. "
      + "{options} The score is the number of cards not on a foundation, and 0 wins. "
      + "The game is lost when no move is left but shifting a whole column that starts with a king.",
  },
  options: {
    golf: "Aces and kings are not neighbours, and nothing may be played on a king.",
    "queens_on_kings:true": "Aces and kings are not neighbours, and only a queen may go on a king.",
    "wrap:true": "Aces and kings are neighbours, so a queen or an ace may go on a king.",
    yukon: "A face-down card is turned up, and an ace goes to its foundation, as soon as it is uncovered.",
    "auto_aces:false": "A face-down card is turned up as soon as it is uncovered.",
  },
  gestures: "Tap a card to play it, or drag it. If it can go to several places, tap the one you want.",
  rankedRules: "This game is ranked: no undo, no hints, and it ends with the cards that are left if time runs out.",
  keyNames: { arrows: "Arrows", enter: "Enter", escape: "Esc" },
  keys: { arrows: "Move between cards", digits: "Go to a column", enter: "Play the card", escape: "Put it back" },

  // Refusals, by the server's `reason` or `code`
  foundation_is_final: "{card} is on its foundation, and stays there.",
  card_not_visible: "{card} is not face up on the table.",
  stock_empty: "The stock is empty, and there is no redeal.",
  wrong_pile: {
    waste: "{card} is already on the waste, and stays there.",
    golf: "In Golf, cards go only to the waste.",
    other: "{card} cannot go there.",
  },
  card_covered: "{card} is covered: {other} lies on top in {from}.",
  king_only: "Only a king may fill an empty column.",
  king_blocks: "Nothing may be played on a king.",
  wrong_suit: "{card} belongs on the foundation of its own suit.",
  wrong_rank: {
    waste: "{card} cannot go on {other}: it must be one rank higher or lower.",
    tableau: "{card} cannot go on {other}: it must be one rank lower.",
    foundation: "{card} is not the next card for its foundation.",
  },
  wrong_colour: "{card} cannot go on {other}: both have the same colour.",
  no_destination: "{card} has nowhere to go.",
  problems: {
    stale_version: "This game moved on somewhere else. You are up to date now.",
    challenge_closed: "This challenge has closed.",
    already_played: "You have played this challenge before.",
    not_a_member: "You are not a member of this series. Its host can let you in.",
    not_found: "There is no challenge here at the moment.",
    unauthorized: "Sign in on this site to play.",
    log_full: "This game has as many moves as it can hold.",
    rate_limited: "Too many requests. Try again in a moment.",
    unreachable: "The server cannot be reached.",
    other: "Something went wrong. Reloading the page may help.",
  },

  // The elements
  play: "Play",
  tryAgain: "Try again",
  oneAttempt: "One attempt. No undo, no hints.",
  sameCards: "Everyone gets the same cards.",
  ownShuffle: "Everyone sees the same face-up cards. Your hidden cards are shuffled for you alone.",
  shuffleFair: "Checked: your shuffle of {date} was fair.",
  shuffleFailed: "Your shuffle of {date} failed its check. Please tell this site.",
  casual: "A game for fun, with undo and hints.",
  forgetful: "This browser does not let the game remember you. If you leave the page, your game and streak are lost.",
  changeName: "Change name",
  publicName: "Everyone sees it on the leaderboard",
  save: "Save",
  badName: "That name cannot be used.",
  leaderboard: "Leaderboard",
  allTime: "All time",
  weekOf: "Week of {date}",
  headings: { rank: "Rank", player: "Player", time: "Time", played: "Played", toPlay: "To play" },
  you: "you",
  formerPlayer: "Former player",
  nobody: "Nobody has finished yet.",
};
