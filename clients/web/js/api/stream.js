import { follow as followEvents } from "../app/server.js";

export const follow = (path, _, listener) => followEvents(`${path}/events`, {}, listener);
