/** The cards of the trick that could be taken for another player's, and marks that cover a card. */
() => {
  const boxes = (selector, name) =>
    [...document.querySelectorAll(selector)]
      .filter((one) => one.checkVisibility({ visibilityProperty: true }))
      .map((one) => ({ one, seat: one.dataset[name], box: one.getBoundingClientRect() }));
  const apart = (a, b, from, to) => Math.max(a[from] - b[to], b[from] - a[to]);
  const MEASURES = {
    edge: (a, b) =>
      Math.hypot(
        Math.max(apart(a, b, "left", "right"), 0),
        Math.max(apart(a, b, "top", "bottom"), 0),
      ),
    centre: (a, b) =>
      Math.hypot(a.left + a.right - b.left - b.right, a.top + a.bottom - b.top - b.bottom) / 2,
  };
  const [cards, plates] = [boxes("[data-played-by]", "playedBy"), boxes("[data-plate]", "plate")];

  const strays = cards.flatMap(({ seat, box }) =>
    Object.entries(MEASURES).flatMap(([how, distance]) => {
      const own = distance(box, plates.find((plate) => plate.seat === seat).box);
      return plates
        .filter((plate) => plate.seat !== seat && distance(box, plate.box) <= own)
        .map((plate) => `by its ${how}, seat ${seat}'s card is as near seat ${plate.seat}`);
    }),
  );

  const covering = cards.flatMap(({ one, box }) => {
    const mark = getComputedStyle(one, "::after");
    if (mark.content === "none" || mark.display === "none") return [];
    const [width, height, down, across, margin] = [
      "width",
      "height",
      "top",
      "left",
      "marginLeft",
    ].map((name) => Number.parseFloat(mark[name]));
    const [left, top] = [box.left + across + margin, box.top + down];
    const at = { left, top, right: left + width, bottom: top + height };
    return cards
      .filter((card) => apart(at, card.box, "left", "right") < -1)
      .filter((card) => apart(at, card.box, "top", "bottom") < -1)
      .map((card) => `${mark.content} covers seat ${card.seat}'s card`);
  });
  return [...strays, ...covering];
};
