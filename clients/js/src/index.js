export { Fairdeal } from "./client.js";
export { NotVerified, Problem, Unreachable } from "./errors.js";
export { GameSession } from "./session.js";

// Most pages verify nothing, so the verifier is loaded when it is first used.
const verifier = () => import("./verifier/index.js");
export const verifyBundle = async (...given) => (await verifier()).verifyBundle(...given);
export const verifyCertificate = async (...given) => (await verifier()).verifyCertificate(...given);
export const verifyFile = async (...given) => (await verifier()).verifyFile(...given);
export const verifyPlace = async (...given) => (await verifier()).verifyPlace(...given);
export const verifyRecord = async (...given) => (await verifier()).verifyRecord(...given);
export const verifyTable = async (...given) => (await verifier()).verifyTable(...given);

export const fingerprint = (root) => root.slice(0, 32).replace(/(.{4})(?=.)/g, "$1 ");
