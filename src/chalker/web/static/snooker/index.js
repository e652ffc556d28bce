export { Edit } from "./edit.js";
export { Main } from "./main.js";
export { Stats } from "./stats.js";
