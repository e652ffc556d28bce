// Written from chalker.darts by `python -m chalker.web.typescript`. Do not edit.
declare namespace Darts {
  interface Advice {
    text: string;
    action?: string;
    route?: string[];
    x?: number;
    y?: number;
  }

  interface Announcement {
    kind: "match" | "set" | "leg" | "out" | "call";
    label: string;
    text: string;
  }

  interface Can {
    total: boolean;
    left: boolean;
    bust: boolean;
    end: boolean;
    start: boolean;
    bull: boolean;
    concede: boolean;
    abandon: boolean;
    mend: boolean;
  }

  interface Card {
    columns: Darts.CardColumn[];
    rows: ((number | null)[])[];
  }

  interface CardColumn {
    label: string;
    current: boolean;
  }

  interface Chart {
    title: string;
    x_label: string;
    y_label: string;
    series: Darts.Series[];
  }

  interface DartsDetails {
    rules: string[];
  }

  interface DartsPlayer {
    name: string;
    side: number;
    score: number;
    legs: number;
    sets: number;
    leg_darts: number;
    out: boolean;
    computer: number | null;
    win_chance: number | null;
    stats: Record<string, Json>;
    figures: Darts.Figure[];
    checkout?: string[] | null;
    note?: string | null;
    target?: number | string | null;
    progress?: number;
    marks?: Record<string, number>;
    dead?: string[];
  }

  interface DartsReport {
    log: Darts.LogRow[];
    chart: Darts.Chart;
    visits: Darts.ReportedVisit[];
    figures: Darts.FigureRow[];
  }

  interface DartsSide {
    name: string;
    players: number[];
    lives: Darts.Lives | null;
    badge: string | null;
    number: string | null;
    done: boolean;
  }

  interface DartsView {
    game: string;
    turn: number | null;
    over: boolean;
    winners: number[];
    notice?: string;
    family: "darts";
    rule_set: string;
    title: string;
    format: string;
    one_leg: boolean;
    ending: "won" | "drawn" | "lost" | "abandoned" | null;
    result: string | null;
    phase: "set-up" | "play" | "bull" | "over";
    set: number | null;
    leg: number;
    round: number;
    rounds: number | null;
    round_label: string;
    opener: number;
    sides: Darts.DartsSide[];
    players: Darts.DartsPlayer[];
    darts_left: number;
    task: Darts.Task | null;
    finish: number | null;
    checkout: string[] | null;
    advice: Darts.Advice | null;
    help_hidden: boolean;
    pad: Darts.PadKey[];
    splits_singles: boolean;
    last_dart_counts: boolean;
    asks: string[];
    card: Darts.Card | null;
    mark_rows: Darts.MarkRow[] | null;
    announcement: Darts.Announcement | null;
    visit: Darts.DartsVisit | null;
    last_visit: Darts.DartsVisit | null;
    visits: Darts.DartsVisit[];
    mended: string[];
    mend_warnings: string[];
    can: Darts.Can;
    entry: "darts" | "totals" | "left" | null;
    questions: Darts.TotalQuestion[];
    score_label: string;
    stat_labels: Record<string, string>;
  }

  interface DartsVisit {
    number: number;
    player: number;
    set: number | null;
    leg: number;
    round: number;
    darts: string[];
    set_aside: string[];
    thrown: number;
    at_double: number | null;
    points: number;
    marks: number | null;
    score: number | null;
    worth: string;
    call: string;
    bust: boolean;
    won: number[];
    mended: boolean;
  }

  interface Figure {
    label: string;
    text: string;
  }

  interface FigureRow {
    label: string;
    values: string[] | null;
  }

  interface Lives {
    left: number;
    start: number;
  }

  interface LogRow {
    section: string;
    player: number | null;
    text: string;
    visit: number | null;
  }

  interface MarkRow {
    key: string;
    label: string;
    dead: boolean;
  }

  interface PadKey {
    action: string;
    hint: string | null;
  }

  interface ReportedVisit {
    number: number;
    player: number;
    set: number | null;
    leg: number;
    round: number;
    darts: string[];
    set_aside: string[];
    thrown: number;
    at_double: number | null;
    points: number;
    marks: number | null;
    score: number | null;
    worth: string;
    call: string;
    bust: boolean;
    won: number[];
    mended: boolean;
    section: string;
  }

  interface Series {
    player: number;
    points: number[][];
  }

  interface Task {
    label: string;
    value: string;
  }

  interface TotalAnswer {
    darts: number;
    at_double: number | null;
    suffix: string;
  }

  interface TotalQuestion {
    lowest: number | null;
    highest: number | null;
    answers: Darts.TotalAnswer[];
  }
}
