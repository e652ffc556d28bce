// Written from chalker.club by `python -m chalker.web.typescript`. Do not edit.
declare namespace Club {
  interface Bar {
    label: string;
    value: number;
    text: string;
  }

  interface Bars {
    title: string;
    rows: Club.Bar[];
  }

  interface BoardView {
    number: number;
    fixture: string | null;
  }

  interface BracketView {
    title: string;
    rounds: string[];
    rows: number;
    cells: Club.CellView[];
  }

  interface CardMatchView {
    part: number;
    players: (string[] | null)[];
    state: "waiting" | "ready" | "playing" | "done";
    score: number[] | null;
    winner: string | null;
    how: "match" | "typed" | "card" | "walkover" | "forfeit" | null;
    match: string | null;
  }

  interface CellView {
    fixture: string;
    column: number;
    row: number;
    next: string | null;
  }

  interface CompetitionPlayed {
    id: string;
    name: string;
  }

  interface CompetitionView {
    id: string;
    name: string;
    format: "knockout" | "double" | "league" | "groups";
    game: string;
    unit: string;
    over: boolean;
    winners: string[];
    done: number;
    entrants: Club.EntrantView[];
    card: Club.PartView[];
    rounds: Club.RoundView[];
    fixtures: Club.FixtureView[];
    tables: Club.TableView[];
    brackets: Club.BracketView[];
    boards: Club.BoardView[];
    places: Record<string, number>;
    byes: (string | null)[];
  }

  interface EntrantView {
    name: string;
    seed: number;
    players: string[];
    squad: string[];
    options: Record<string, Json>;
    withdrawn: boolean;
  }

  interface FixtureView {
    id: string;
    stage: "league" | "group" | "main" | "third" | "losers" | "final" | "plate";
    group: string | null;
    round: number;
    round_id: string;
    sides: (string | null)[];
    awaiting: (string | null)[];
    state: "waiting" | "ready" | "playing" | "done";
    score: number[] | null;
    winner: string | null;
    how: "match" | "typed" | "card" | "walkover" | "forfeit" | null;
    match: string | null;
    board: number | null;
    marker: string | null;
    date: string | null;
    card: Club.CardMatchView[];
    card_score: number[] | null;
  }

  interface Form {
    person: string;
    player: string;
    matches: number;
    sections: Club.FormSection[];
  }

  interface FormSection {
    key: string;
    family: string;
    title: string;
    practice: boolean;
    figures: Record<string, number | null>;
    shown: Record<string, string>;
    labels: Record<string, string>;
    charted: string[];
    progress: Club.Progress | null;
    history: Club.MatchRow[];
    bars: Club.Bars | null;
    board: Club.Picture | null;
    note: string | null;
  }

  interface GamePlayed {
    key: string;
    title: string;
    practice: boolean;
    matches: number;
  }

  interface Highlight {
    label: string;
    rows: Club.Honour[];
  }

  interface Honour {
    name: string;
    value: number;
  }

  interface Leader {
    place: number;
    person: string;
    name: string;
    value: number;
    shown: string;
    matches: number;
  }

  interface Leaderboard {
    key: string;
    label: string;
    rows: Club.Leader[];
  }

  interface Leaderboards {
    key: string;
    title: string;
    matches: number;
    boards: Club.Leaderboard[];
  }

  interface MatchRow {
    id: string;
    at: number | null;
    game: string;
    title: string;
    opponents: string[];
    result: "won" | "drawn" | "lost" | "unfinished" | "practice";
    figures: Record<string, number | null>;
  }

  interface Opponent {
    person: string;
    name: string;
    played: number;
    won: number;
    drawn: number;
    lost: number;
    for: number | null;
    against: number | null;
  }

  interface PartView {
    label: string;
    game: string;
    summary: string;
    players: number | null;
  }

  interface Picture {
    title: string;
    beds: Record<string, Record<string, number>>;
  }

  interface PlayerRow {
    person: string;
    name: string;
    matches: number;
    last_played: number | null;
  }

  interface Progress {
    key: string;
    label: string;
    best: number;
    latest: number;
    shown: Record<string, string>;
    span: number;
    change: number | null;
    trend: "better" | "worse" | "level" | null;
  }

  interface Rated {
    place: number;
    person: string;
    name: string;
    rating: number;
    margin: number;
    matches: number;
    provisional: boolean;
  }

  interface RatingTable {
    key: string;
    title: string;
    rows: Club.Rated[];
  }

  interface RoundView {
    id: string;
    title: string;
    date: string | null;
    summary: string;
  }

  interface RowView {
    name: string;
    place: number;
    played: number;
    won: number;
    drawn: number;
    lost: number;
    for: number;
    against: number;
    points: number;
    adjustment: number;
    figures: string[];
    withdrawn: boolean;
    advances: boolean;
  }

  interface TableView {
    title: string;
    rows: Club.RowView[];
    figures: string[];
    finished: boolean;
    level: string[];
    chosen: boolean;
  }
}
