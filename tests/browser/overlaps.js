/** The things on the felt that lie on one another, or off the screen. */
() => {
  const THINGS = `.felt-facts, .felt-score, .felt-sitting-out, .plate, .seat-cards.open,
    .seat-tag.bid, .played, .landing, .pile-cards, .felt-prompt, .felt-choices button,
    .felt-finish, .held, .felt-tool, .felt-summary, .felt-remaining, .table-banner`;
  // A tilted card's box is larger than the card.
  const SLACK = 4;
  const things = [...document.querySelectorAll(THINGS)]
    .filter((thing) => thing.checkVisibility({ visibilityProperty: true }))
    .map((thing) => ({ thing, box: thing.getBoundingClientRect(), name: thing.className }));
  const MAY_OVERLAP = [".held", ".large-cards :is(.played, .landing)"];
  const shared = (one, other, from, to) =>
    Math.min(one[to], other[to]) - Math.max(one[from], other[from]);

  return things.flatMap(({ thing, box, name }, index) => {
    const out = Math.max(-box.left, -box.top, box.right - innerWidth, box.bottom - innerHeight);
    const crowding = things
      .slice(index + 1)
      .filter(
        (other) => !MAY_OVERLAP.some((kind) => thing.matches(kind) && other.thing.matches(kind)),
      )
      .filter((other) => shared(box, other.box, "left", "right") > SLACK)
      .filter((other) => shared(box, other.box, "top", "bottom") > SLACK)
      .map((other) => `${name} overlaps ${other.name}`);
    return out > SLACK ? [`${name} is off the screen`, ...crowding] : crowding;
  });
};
