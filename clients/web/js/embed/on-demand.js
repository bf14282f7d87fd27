// @ts-check
// All that an element fetches only when its reader asks for something. It comes together, before any game is started.
export { attemptEnding } from "../daily/ending.js";
export { openPastDays } from "../daily/past-days.js";
export { openPlaceCheck } from "../daily/place.js";
export { practiceDeal } from "../table/lesson.js";
export { help } from "../table/rules.js";
export { GameScreen } from "../table/screen.js";
export { openCodeForm, openMenu } from "./menu.js";
