// Written from chalker.club by `python -m chalker.web.typescript`. Do not edit.
declare namespace Club {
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

  interface PartView {
    label: string;
    game: string;
    summary: string;
    players: number | null;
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
