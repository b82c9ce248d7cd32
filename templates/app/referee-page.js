// The app's referee. Its positions outlast a reload.
import { post } from "./forms.js";
import { GENERALS_ALONE, Referee } from "./referee.js";

const KEPT = "referee";
const positions = JSON.parse(sessionStorage.getItem(KEPT) ?? "null") ?? [GENERALS_ALONE];
const referee = new Referee(positions, (question) => post("/referee", question));
referee.onJudged = () => sessionStorage.setItem(KEPT, JSON.stringify(positions.slice(-50)));
referee.judge();
