// What lists keep of a competition.

/** @typedef {import("../storage/journals.js").Head & ReturnType<typeof outlineOf>} Summary */

/** The matches in play. @param {Club.CompetitionView} view */
export const playingIn = (view) =>
  view.fixtures
    .flatMap((fixture) =>
      (fixture.card.length ? fixture.card : [{ ...fixture, part: null }]).map((each) => ({ ...each, id: fixture.id })),
    )
    .filter(({ state }) => state === "playing")
    .map(({ id, part, match }) => ({ fixture: id, part, match }));

/** @param {Web.CompetitionSnapshot} snapshot */
export const outlineOf = ({ view }) => ({
  title: view.name,
  competitionId: view.id,
  format: view.format,
  game: view.game,
  done: view.done,
  fixtures: view.fixtures.length,
  winners: view.winners,
  playing: playingIn(view).map(({ match }) => match),
});
