// How far a competition has got.

/** A team night is one fixture, so the matches of its card are counted. @param {Club.CompetitionView} view */
export function progressOf({ fixtures, done }) {
  const card = fixtures.length === 1 ? fixtures[0].card : [];
  const played = card.length ? card.filter(({ state }) => state === "done").length : done;
  return `${played} of ${card.length || fixtures.length} played`;
}
