const SVG = "http://www.w3.org/2000/svg";

// Strokes on a grid of 24.
const PATHS = {
  undo: "M8 5 3.5 9.5 8 14M4 9.5h10.5a5.25 5.25 0 0 1 0 10.5H10",
  hint: "M9.5 21h5M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
  peek: "M2.5 12S6 5.5 12 5.5 21.5 12 21.5 12 18 18.5 12 18.5 2.5 12 2.5 12zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
  plus: "M12 5v14M5 12h14",
  share: "M12 15V3.5M8 7l4-4 4 4M5 12v8h14v-8",
  flag: "M6 21V4h13l-3 4.5 3 4.5H6",
  help: "M8.5 8.5a3.5 3.5 0 1 1 5.5 3c-1.5 1-2 1.5-2 3.5M12 19v.1",
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6 6 18",
  check: "M5 12.5l5 5L19 7",
  first: "M6 6v12M18 6l-6 6 6 6",
  previous: "M15 6l-6 6 6 6",
  next: "M9 6l6 6-6 6",
  last: "M18 6v12M6 6l6 6-6 6",
};

export function icon(name) {
  const svg = document.createElementNS(SVG, "svg");
  svg.classList.add("icon");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", PATHS[name]);
  return svg;
}
