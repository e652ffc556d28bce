// Every screen but the start page, by the name that `show` takes.
export { ClubScreen as form } from "../club/screen.js";
export { HistoryScreen as history } from "../start/history.js";
export { MatchScreen as match } from "./match.js";
