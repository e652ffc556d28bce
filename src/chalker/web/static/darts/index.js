export { Edit } from "./edit.js";
export { FormPicture } from "./form-picture.js";
export { Main } from "./main.js";
export { Stats } from "./stats.js";
