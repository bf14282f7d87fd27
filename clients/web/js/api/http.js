import { stranger } from "../app/server.js";

export { API, Problem } from "../app/server.js";
export const request = (method, path, { body } = {}) => stranger.request(method, path, { body });
