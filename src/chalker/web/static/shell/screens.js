// Every screen but the start page, by the name that `show` takes.
export { ClubScreen as form } from "../club/screen.js";
export { CompetitionsScreen as competitions } from "../competition/list.js";
export { CompetitionScreen as competition } from "../competition/screen.js";
export { NewCompetitionScreen as newCompetition } from "../competition/setup/screen.js";
export { DeskScreen as desk } from "../desk/screen.js";
export { DraftsScreen as drafts } from "../editor/list.js";
export { EditorScreen as editor } from "../editor/screen.js";
export { HistoryScreen as history } from "../start/history.js";
export { MatchScreen as match } from "./match.js";
