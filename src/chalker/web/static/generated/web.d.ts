// Written from chalker.web by `python -m chalker.web.typescript`. Do not edit.
declare namespace Web {
  interface CompetitionSnapshot {
    view: Club.CompetitionView;
    cursor: number;
    last: Record<string, Json> | null;
    undo: string | null;
    redo: string | null;
  }

  interface DraftReport {
    findings: Web.Finding[];
    editable: Web.Editable | null;
    layout: Race.Layout | null;
    cells: string;
    seatings: number[];
  }

  interface Editable {
    fields: Race.FormField[];
    tools: Race.BoardTool[];
    routes: Race.DraftRoute[];
    seats: string[];
    parents: Record<string, string>;
  }

  interface Finding {
    severity: "error" | "warning";
    file: string | null;
    line: number | null;
    key: string | null;
    message: string;
    mended: string | null;
  }

  interface FormPage {
    form: Club.Form;
    opponents: Club.Opponent[];
  }

  interface HandicapKind {
    key: string;
    label: string;
    scratch: number;
  }

  interface MatchSnapshot {
    id: string;
    title: string;
    view: Record<string, Json>;
    result: Record<string, Json>;
    result_text: string;
    legal: string[];
    chances: Record<string, number>;
    last: Core.LoggedAction | null;
    cursor: number;
    length: number;
    can_undo: boolean;
    computer_due: boolean;
    only_computers: boolean;
    seen_keys: string[];
    people: Record<string, string>;
    fixture: Core.FixtureMark | null;
  }

  interface Offer {
    name: string;
    family: string;
    base: string;
    is_file: boolean;
    preset: string | null;
    settings: Record<string, Json>;
    title: string;
    summary: string;
    fewest_players: number;
    most_players: number;
    options: Core.Option[];
    seats: string[];
    group: string;
    rules: string[];
    handicap: Web.OfferedHandicap | null;
    seatings?: Web.OfferedSeat[][];
  }

  interface OfferedHandicap {
    key: string;
    option: string;
  }

  interface OfferedSeat {
    name: string;
    color: string;
  }

  interface RosterPerson {
    id: string;
    name: string;
    other_names: string[];
    merged: string[];
    handicaps: Record<string, number>;
  }

  interface SeasonOutline {
    players: Club.PlayerRow[];
    games: Club.GamePlayed[];
    competitions: Club.CompetitionPlayed[];
  }

  interface SeasonPart {
    game?: string | null;
    since?: number | string | null;
    until?: number | string | null;
    competition?: string | null;
    practice?: boolean | null;
  }
}
