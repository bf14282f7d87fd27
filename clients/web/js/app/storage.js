// @ts-check
// What this site keeps in the browser.
import { API } from "./server.js";
import { Store } from "./store.js";

export const { recall, recallAll, remember } = new Store(API);
