/**
 * @param {string} id A symbol in the page.
 * @param {string} className
 */
export function drawing(id, className) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const use = document.createElementNS(svg.namespaceURI, "use");
  use.setAttribute("href", `#${id}`);
  svg.setAttribute("class", className);
  svg.setAttribute("aria-hidden", "true");
  svg.append(use);
  return svg;
}

/** @param {string} name One of the symbols in templates/tables/icons.html. */
export const icon = (name) => drawing(`table-icon-${name}`, "table-icon");
