// Written from chalker.core by `python -m chalker.web.typescript`. Do not edit.
declare namespace Core {
  interface Choice {
    label: string;
    action: string;
    then?: Core.Question;
  }

  interface Fact {
    label: string;
    text: string;
  }

  interface Feat {
    label: string;
    name: string;
    value: number;
    pool: "total" | "highest";
  }

  interface FixtureMark {
    competition: string;
    name: string;
    fixture: string;
  }

  interface LoggedAction {
    action: string;
    player: number | null;
    at: number | null;
  }

  interface Option {
    name: string;
    label: string;
    kind: "switch" | "number" | "choice" | "numbers" | "texts";
    default: boolean | number | string | number[] | string[] | null;
    lowest: number;
    highest: number;
    choices: string[];
    per_player: boolean;
    help: string;
  }

  interface Picture {
    background: string;
    line: string;
    cells: [number, number, boolean, string][];
    edges: [number, number, number, number][];
    jumps: [number, number, number, number, boolean][];
    pieces: [number, number, string, string, number][];
  }

  interface PlayerView {
    name: string;
  }

  interface Question {
    prompt: string;
    choices: Core.Choice[];
    skip: string | null;
  }

  interface Result {
    ending: "playing" | "won" | "drawn" | "lost" | "abandoned";
    unit: string;
    sides: Core.Side[];
    conceded: boolean;
  }

  interface Scorecard {
    length: string;
    score_label: string;
    sides: Core.SideScore[];
    situation: Core.Fact[];
    latest: string;
    cheer: boolean;
    feats: Core.Feat[];
    targets?: string[];
    picture?: Core.Picture;
    id: string;
    title: string;
    competition: string | null;
    over: boolean;
    result_text: string;
    cursor: number;
  }

  interface Scores {
    length: string;
    score_label: string;
    sides: Core.SideScore[];
    situation: Core.Fact[];
    latest: string;
    cheer: boolean;
    feats: Core.Feat[];
    targets?: string[];
    picture?: Core.Picture;
  }

  interface Side {
    name: string;
    players: number[];
    rank: number | null;
    score: number;
    points: number | null;
  }

  interface SideScore {
    name: string;
    player: number;
    colour?: string;
    state: "turn" | "winner" | "out" | null;
    score: string;
    tallies: Core.Fact[];
    note: string;
    figures: Core.Fact[];
    marks?: number[];
    progress?: number;
  }

  interface Snapshot {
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
  }

  interface Stat {
    key: string;
    label: string;
    pool: "total" | "highest" | "lowest" | "mean" | "rate";
    count: string;
    per: string;
    scale: number;
    format: "whole" | "decimal" | "percent";
    more_is_better: boolean;
    charted: boolean;
    ranked: boolean;
  }

  interface StatGroup {
    key: string;
    title: string;
    stats: Core.Stat[];
    own_section: boolean;
    practice: boolean;
  }

  interface View {
    game: string;
    turn: number | null;
    over: boolean;
    winners: number[];
    notice?: string;
  }
}
