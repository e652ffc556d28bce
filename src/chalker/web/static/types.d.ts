// The shapes that cross between Python and the pages.

/** JSON whose keys belong to a family; docs/ describes each family's view. */
// biome-ignore lint/suspicious/noExplicitAny: the engine's JSON is checked by the engine's tests
type Json = any;

interface View {
  game: string;
  family: string;
  turn: number | null;
  over: boolean;
  winners: number[];
  players: { name: string; [key: string]: Json }[];
  /** Set on a save that no longer replays as it was played. */
  notice?: string;
  [key: string]: Json;
}

interface Entry {
  action: string;
  player: number | null;
  at: number | null;
}

interface Snapshot {
  view: View;
  legal: string[];
  chances: Record<string, number>;
  last: Entry | null;
  cursor: number;
  length: number;
  can_undo: boolean;
  computer_due: boolean;
  only_computers: boolean;
  seen_keys: string[];
}

interface LogRow {
  section: string;
  player: number | null;
  text: string;
  [key: string]: Json;
}

interface ChartData {
  title: string;
  x_label: string;
  y_label: string;
  series: { player: number | null; label?: string; points: [number, number][] }[];
}

interface MatchReport {
  log: LogRow[];
  chart: ChartData;
  [key: string]: Json;
}

type PageName = "Main" | "Stats" | "Edit";
type Cause = "open" | "play" | "computer" | "undo" | "redo";

/** What a family's Main, Stats and Edit pages are given. */
interface PageProps {
  view: View;
  /** Empty while a computer is to play. */
  legal: Set<string>;
  chances: Record<string, number>;
  details: Json;
  /** How many actions are in effect, the last of them, and what brought this view about. */
  cursor: number;
  last: Entry | null;
  cause: Cause;
  computerDue: boolean;
  /** Resolves to true once the action is saved and shown. A refusal is shown for you, as it is on Main while a computer is
   * to play, unless the action is `outOfTurn`, such as conceding. */
  play(action: string, how?: { outOfTurn?: boolean }): Promise<boolean>;
  /** The view that an action would lead to, or why it would be refused. */
  preview(action: string): Promise<{ view?: View; error?: string }>;
  go(page: PageName): void;
  /** Keep the computer from acting for this many milliseconds, as during an animation. A later call wins. */
  hold(milliseconds: number): void;
}

type FamilyPages = Record<PageName, import("preact").ComponentType<PageProps>>;

interface GameOption {
  name: string;
  label: string;
  kind: "switch" | "number" | "choice";
  default: OptionValue;
  lowest: number;
  highest: number;
  choices: string[];
  per_player: boolean;
  help: string;
}

type OptionValue = boolean | number | string | null;

/** A game on the start page. */
interface Offer {
  name: string;
  family: string;
  title: string;
  summary: string;
  preset: string | null;
  settings: Json;
  fewest_players: number;
  most_players: number;
  options: GameOption[];
  seats: string[];
}

type FileSet = Record<string, Uint8Array>;

declare module "chalker:build" {
  export const build: {
    version: string;
    release: string;
    python: string;
    families: string[];
    offers: Offer[];
    ownFiles: string[];
  };
}
