export { Fairdeal } from "./client.js";
export { Problem, Unreachable } from "./errors.js";
export { GameSession } from "./session.js";
