import { api } from "../app/account.js";

export { isMe, rename, session, signIn } from "../app/account.js";
export const get = (path) => api.get(path);
export const post = (path, body) => api.post(path, { body });
export const getAll = (path) => api.all(path);
