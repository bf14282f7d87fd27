// @ts-check
// What this site keeps in the browser.
import { stranger } from "./server.js";

export const { recall, recallAll, remember } = stranger.store;
