// A competition's view in words. Like all in this folder, it needs only the view: no engine and no storage.

export const FORMATS = {
  knockout: "Knockout",
  double: "Double elimination",
  league: "League",
  groups: "Groups and knockout",
};

/** @template {{id: string}} T @param {T[]} items */
export const byId = (items) => new Map(items.map((item) => [item.id, item]));

/** @param {Club.FixtureView} fixture @param {number} side */
export const sideName = (fixture, side) => fixture.sides[side] ?? fixture.awaiting[side] ?? "";

/** @param {Club.FixtureView} fixture */
export const versus = (fixture) => `${sideName(fixture, 0)} v ${sideName(fixture, 1)}`;

/** As `Mon 5 Jan 2026, 19:30`. @param {string | null} date */
export function dateText(date) {
  if (!date) return "";
  const [day, time] = date.split(" ");
  const [weekday, month, number, year] = new Date(`${day}T12:00`).toDateString().split(" ");
  return `${weekday} ${Number(number)} ${month} ${year}${time ? `, ${time}` : ""}`;
}

/** @param {Club.CompetitionView} view @param {Club.FixtureView} fixture */
export function roundOf(view, fixture) {
  if (fixture.group) return `Group ${fixture.group}, round ${fixture.round}`;
  return view.rounds.find((round) => round.id === fixture.round_id)?.title ?? "";
}

/** @param {Club.CompetitionView} view */
export const boardWord = (view) => (view.unit === "frames" ? "Table" : "Board");

/** @param {unknown[]} parts */
export const dotted = (...parts) => parts.filter(Boolean).join(" · ");

/** @param {number} place */
export function ordinal(place) {
  const teen = place % 100 > 10 && place % 100 < 14;
  return `${place}${(!teen && ["", "st", "nd", "rd"][place % 10]) || "th"}`;
}
