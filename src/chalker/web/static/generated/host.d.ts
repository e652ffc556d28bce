// Written from chalker.host by `python -m chalker.web.typescript`. Do not edit.
declare namespace Host {
  interface BoardChoice {
    id: string;
    name: string;
    free: boolean;
  }

  interface BoardUpdate {
    type: "board";
    id: string;
    name: string;
    kind: "board" | "table";
    number: number;
    taken: boolean;
    online: boolean;
    match: Host.LiveMatch | null;
  }

  interface Call {
    competition: string;
    name: string;
    fixture: string;
    part: number | null;
    label: string;
    sides: string[];
    marker: string | null;
    busy: string[];
    document: string;
  }

  interface Claim {
    key: string;
    board: string;
    name: string;
  }

  interface ClubUpdate {
    type: "club";
    name: string;
    boards: string[];
    competitions: string[];
  }

  interface CompetitionChanges {
    type: "changes";
    id: string;
    view: Record<string, Json>;
    fixtures: Record<string, Club.FixtureView>;
  }

  interface CompetitionRow {
    id: string;
    name: string;
    on: boolean;
    records: number;
  }

  interface CompetitionUpdate {
    type: "competition";
    kind: "board" | "table";
    view: Club.CompetitionView;
  }

  interface DeskUpdate {
    type: "desk";
    competitions: Host.CompetitionRow[];
    matches: Host.MatchRow[];
  }

  interface DutyUpdate {
    type: "duty";
    board: string;
    name: string;
    match: string | null;
    records: number;
    sides: string[];
    handed_away: string[];
    calls: Host.Call[];
  }

  interface FinishedMatch {
    id: string;
    actions: number;
    result_text: string;
  }

  interface HighlightsUpdate {
    type: "highlights";
    highlights: Club.Highlight[];
  }

  interface LinkCard {
    link: "desk" | "board" | "screen";
    address: string;
    qr: string[];
  }

  interface LiveMatch {
    card: Core.Scorecard;
    changed: number;
  }

  interface MatchCopy {
    id: string;
    lines: string[];
  }

  interface MatchRow {
    id: string;
    title: string;
    sides: string[];
    result_text: string;
    over: boolean;
    board: string | null;
    fixture: Record<string, string> | null;
    note: string | null;
    changed: number;
  }

  interface Receipt {
    records: number;
    note: string | null;
  }

  interface Refusal {
    reason: string;
    message: string;
    records?: number;
  }

  interface RosterUpdate {
    type: "roster";
    text: string | null;
    people: Web.RosterPerson[];
  }
}
