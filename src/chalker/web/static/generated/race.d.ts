// Written from chalker.race by `python -m chalker.web.typescript`. Do not edit.
declare namespace Race {
  interface BoardTool {
    key: string;
    label: string;
    help: string;
    kind: "route" | "start" | "cells" | "record";
    taps: number;
    may_end_off: boolean;
    asks: Record<string, "number" | "route">;
    entries: string[][];
  }

  interface Caption {
    lines: string[];
    x: number;
    y: number;
    size: number;
    anchor: "start" | "middle";
    color: string;
    halo: string;
  }

  interface CellLayout {
    label: string;
    name: string;
    caption: Race.Caption | null;
    x: number;
    y: number;
    shape: "circle" | "square";
    used: boolean;
    mark: string | null;
    fill: string;
    ink: string;
  }

  interface DraftRoute {
    name: string;
    seats: number[];
  }

  interface FormField {
    key: string;
    group: string;
    label: string;
    help: string;
    control: "switch" | "number" | "choice" | "words" | "yaml";
    value: boolean | number | string;
    choices: string[];
    lowest: number;
    highest: number;
    example: string;
    is_own: boolean;
  }

  interface Layout {
    title: string;
    kind: "grid" | "cross" | "graph";
    width: number;
    height: number;
    background: string;
    ink: string;
    line: string;
    cells: Race.CellLayout[];
    numbered: boolean;
    finish: Race.CellLayout | null;
    edges: string[][];
    lanes: Race.Shape[];
    walls: Race.Shape[];
    links: Race.LinkLayout[];
    marks: Record<string, string>;
    legend: Race.LegendEntry[];
    routes: Race.RouteLayout[];
    seats: Race.SeatLayout[];
    yards: Race.YardLayout[];
    lots: string;
    rules: string[];
    needs_capture: boolean;
    may_pass: boolean;
  }

  interface LegView {
    kind: "forward" | "back" | "bounce" | "repeat" | "jump" | "leap";
    path: string[];
  }

  interface LegendEntry {
    name: string;
    text: string;
    mark: string;
    fill: string;
    ink: string;
    cells: string[];
  }

  interface LinkLayout {
    kind: "jump" | "leap";
    source: string;
    target: string;
    forward: boolean;
    text: string;
    look: "snake" | "ladder" | "arrow";
    way: number[][];
    shapes: Race.Shape[];
  }

  interface MoveView {
    seat: number;
    action: string;
    kind: "enter" | "advance" | "off" | "back";
    piece: (string | number)[];
    target: (string | number)[];
    count: number;
    from: string;
    to: string;
    path: string[];
    legs: Race.LegView[];
    spent: number[];
    effects: ("capture" | "swap" | "sent_back" | "home" | "again" | "skip" | "trap")[];
    victim: Race.VictimView | null;
    sent_to: string | null;
    text: string;
    caption: string;
    same_as: string | null;
  }

  interface PlaceView {
    cell: string;
    piece: (string | number)[];
    text: string | null;
  }

  interface RaceDetails {
    layout: Race.Layout;
    text: string;
    places: Race.PlaceView[][];
  }

  interface RaceView {
    game: string;
    turn: number | null;
    over: boolean;
    winners: number[];
    notice?: string;
    family: "race";
    title: string;
    draw: boolean;
    phase: "throw" | "move";
    message: string;
    note: string;
    hand: number[];
    owed: boolean;
    can_pass: boolean;
    skips: number[];
    skipped: number[];
    tries: number;
    players: Race.SeatView[];
    board: Race.StackView[];
    moves: Race.MoveView[];
    last_throw: Race.ThrowView | null;
    last_move: Race.MoveView | null;
    throw_with: Race.ThrowWith;
  }

  interface RouteLayout {
    name: string;
    cells: string[];
  }

  interface SeatLayout {
    name: string;
    color: string;
    ink: string;
    on_dark: string;
    emblem: string;
    arrows: number[][];
  }

  interface SeatView {
    name: string;
    seat: string;
    computer: string | null;
    team: number | null;
    pieces: ((string | number)[])[];
    homes: string[];
    reserve: number;
    off: number;
    home: number;
    trapped: number;
    steps_left: number;
    captured: boolean;
    hopeless: boolean;
  }

  interface Shape {
    path: string;
    fill: string;
    stroke: string;
    width: number;
  }

  interface StackView {
    cell: string;
    seat: number;
    count: number;
    piece: (string | number)[];
  }

  interface ThrowView {
    seat: number;
    action: string;
    score: number;
    lots: boolean[] | null;
    dice: number[] | null;
    again: boolean;
    result: "move" | "bank" | "blocked" | "forfeit";
    text: string;
  }

  interface ThrowWith {
    lots: number;
    scores: number[];
    signed: number | null;
    dice: number[][];
  }

  interface TrayLayout {
    shown: boolean;
    outline: number[][];
    slots: number[][];
    size: number;
    fill: string;
    ink: string;
    rim: string;
    rim_width: number;
  }

  interface TrialFigures {
    games: number;
    draws: number;
    capped: number;
    sides: Race.TrialSide[];
    throws: Race.TrialLength | null;
    captures: number;
    choices: number;
  }

  interface TrialLength {
    mean: number;
    interval: [number, number];
    usual: [number, number];
    bars: [number, number][];
  }

  interface TrialSide {
    seats: number[];
    name: string;
    share: number;
    interval: [number, number];
    stands_out: boolean;
  }

  interface VictimView {
    seat: number;
    count: number;
  }

  interface YardLayout {
    seat: number;
    route: string;
    reserve: Race.TrayLayout;
    home: Race.TrayLayout;
  }
}
