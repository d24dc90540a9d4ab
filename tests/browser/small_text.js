/** The text in sight that is smaller than so many pixels. */
(least) =>
  [...document.body.querySelectorAll("*:not(.visually-hidden, svg *)")]
    .filter((one) => one.checkVisibility({ visibilityProperty: true }))
    .flatMap((one) => {
      const own = [...one.childNodes].filter((node) => node instanceof Text);
      const drawn = ["::before", "::after"].map((side) => getComputedStyle(one, side));
      return [
        [own.map((node) => node.data.trim()).join(""), getComputedStyle(one)],
        ...drawn.map((style) => [
          /^"./.test(style.content) ? style.content.slice(1, -1) : "",
          style,
        ]),
      ];
    })
    .filter(([text, { fontSize }]) => text && Number.parseFloat(fontSize) < least)
    .map(([text, { fontSize }]) => `"${text}" is ${fontSize}`);
