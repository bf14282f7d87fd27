export * from "../app/catalogue.js";
