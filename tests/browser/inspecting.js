/** Measures the page as it stands, for inspecting.py. Returns a line for each fault. */
({ mayScroll, fanned }) => {
  const TAP = 44;
  const STRIP = 36;
  const CONTROLS = "a[href], button, input, select, textarea, summary, [role=button]";
  const NUMBER = /(?<!\S)[+−]?[\d.]+(?!\S)/gu;
  const WORD = /\p{L}+/gu;
  const root = document.documentElement;
  const faults = [];

  const name = (control) => {
    const words = control.ariaLabel || control.textContent.trim() || control.name || "";
    return `${control.localName} "${words.replace(/\s+/g, " ").slice(0, 40)}"`;
  };

  // Text kept for screen readers alone, such as the skip link, is clipped to one pixel.
  const isSeen = (control) =>
    control.checkVisibility({ visibilityProperty: true }) &&
    !control.closest("[inert], .visually-hidden") &&
    control.getBoundingClientRect().width > 1;

  // WCAG exempts a link that is part of a sentence.
  const isInSentence = (control) => {
    let block = control;
    while (getComputedStyle(block).display === "inline") block = block.parentElement;
    const words = block.cloneNode(true);
    for (const link of words.querySelectorAll("a")) link.remove();
    return block !== control && /\p{L}/u.test(words.textContent);
  };

  const takesTap = (target, x, y) => target.contains(document.elementFromPoint(x, y));

  // It looks no further once it has found one that is wide enough.
  const widestStrip = (card, box) => {
    let widest = 0;
    for (const height of [0.15, 0.3, 0.5]) {
      let run = 0;
      for (let x = Math.floor(box.left); x < box.right; x++) {
        run = takesTap(card, x, box.top + box.height * height) ? run + 1 : 0;
        widest = Math.max(widest, run);
        if (widest >= STRIP) return widest;
      }
    }
    return widest;
  };

  const inspect = (control) => {
    const target = control.closest("label") ?? control;
    target.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
    const box = target.getBoundingClientRect();
    if (fanned && control.matches(fanned)) {
      const strip = widestStrip(control, box);
      if (strip < STRIP) faults.push(`${name(control)} shows a strip of ${strip} px`);
    } else {
      // A link that wraps has a box for each line.
      const line = target.getClientRects()[0];
      const [x, y] = [line.left + line.width / 2, line.top + line.height / 2];
      if (!takesTap(target, x, y)) {
        const cover = document.elementFromPoint(x, y);
        const by = cover ? `${cover.localName}.${cover.classList}` : "the edge of the screen";
        faults.push(`${name(control)} is covered by ${by}`);
      }
    }
    const [width, height] = [Math.round(box.width), Math.round(box.height)];
    if (Math.min(width, height) < TAP && !isInSentence(control)) {
      faults.push(`${name(control)} is only ${width}×${height}`);
    }
  };

  // A name may have to break. A number must not, nor a word of a field's label.
  const inspectWords = (text) => {
    const range = new Range();
    const isOnOneLine = () => new Set([...range.getClientRects()].map((box) => box.top)).size < 2;
    range.selectNode(text);
    if (isOnOneLine() || !isSeen(text.parentElement)) return;
    const isLabel = text.parentElement.closest("legend, .option > label");
    for (const { 0: word, index } of text.data.matchAll(isLabel ? WORD : NUMBER)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (!isOnOneLine()) faults.push(`"${word}" is broken across lines`);
    }
  };

  if (root.scrollWidth > root.clientWidth) {
    faults.push(`the page scrolls sideways by ${root.scrollWidth - root.clientWidth} px`);
  }
  if (!mayScroll && root.scrollHeight > root.clientHeight) {
    faults.push(`the page scrolls down by ${root.scrollHeight - root.clientHeight} px`);
  }
  const scrolled = [...document.querySelectorAll("*")].map((one) => [
    one,
    one.scrollLeft,
    one.scrollTop,
  ]);
  const reachable = [...document.querySelectorAll(":modal")].at(-1) ?? document;
  for (const control of reachable.querySelectorAll(CONTROLS)) if (isSeen(control)) inspect(control);
  const texts = document.createTreeWalker(reachable, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) inspectWords(texts.currentNode);
  for (const [one, left, top] of scrolled) {
    const moved = one.scrollLeft !== left || one.scrollTop !== top;
    if (moved) one.scrollTo({ left, top, behavior: "instant" });
  }
  return faults;
};
